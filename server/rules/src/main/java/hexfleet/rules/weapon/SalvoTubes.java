package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Bearing;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Heading;
import hexfleet.rules.resolve.Objection;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Part;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Ordnance;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A card's torpedoes, launched as one salvo along any heading in their arc (§7.5). */
public record SalvoTubes(CardMount mount) implements CardWeapon, Launcher {
  public static Part read(Fields fields, House.Numbers numbers) {
    CardMount mount = CardMount.read(fields, 2 * CardMount.CM_A_HEX);
    if (mount.strength().die() > 0) {
      fields.error("strength", "a salvo's strength is a number, not a roll");
    }
    return new Part("Torpedoes", new SalvoTubes(mount), 0);
  }

  @Override
  public String type() {
    return "salvo";
  }

  @Override
  public Control control() {
    return Control.HEADING;
  }

  @Override
  public List<Action> actions(Station station) {
    Heading bow = station.ship().course().heading();
    return IntStream.range(-Heading.COUNT / 2, Heading.COUNT / 2)
        .filter(steps -> arc().contains(Bearing.ofSteps(steps)))
        .boxed()
        .sorted(Comparator.comparingInt(Math::abs))
        .map(steps -> Action.along(station.system(), bow.turned(steps)))
        .toList();
  }

  @Override
  public @Nullable Objection objection(Station station, Action action) {
    return actions(station).stream().anyMatch(legal -> legal.heading() == action.heading())
        ? null
        : new Objection(
            "out-of-arc",
            "7.5",
            () -> "That heading is outside the arc of " + station.name() + ".");
  }

  @Override
  public String label(Station station, Action action) {
    return String.format(Locale.ROOT, "Launch at %03d°", new Heading(action.heading()).degrees());
  }

  @Override
  public List<Ordnance> placed(Station station, Action action) {
    Course course = Course.starting(station.ship().hex(), new Heading(action.heading())).advanced();

    return List.of(station.ordnance(course).withStrength(mount.strength().base()));
  }

  @Override
  public Arming arming(Action action) {
    return Arming.ENEMIES;
  }

  @Override
  public String launched(Action action) {
    return "salvo";
  }

  // Its range counts the hex where it is placed.
  @Override
  public Salvo munition() {
    return new Salvo(mount.range() - 1);
  }
}
