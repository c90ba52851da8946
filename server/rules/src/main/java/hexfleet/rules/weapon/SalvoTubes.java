package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Bearing;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.resolve.Leads;
import hexfleet.rules.resolve.Objection;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Part;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Ordnance;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A card's torpedoes, launched as one salvo along any heading in their arc (§7.5). */
public record SalvoTubes(CardMount mount) implements CardWeapon, Launcher {
  private static final int ANY_HEADING = (1 << Heading.COUNT) - 1;
  private static final int LEAD_REACH = Leads.reach(AT_WILL_PHASES);

  /** By a hex's offset from the ship, a bit for each heading whose salvo crosses it. */
  private static final int[][] HEADINGS_THROUGH = headingsThrough();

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
  public int mostInFlight() {
    return 2;
  }

  @Override
  public Control control() {
    return Control.HEADING;
  }

  @Override
  public List<Action> actions(Station station) {
    return along(station, ANY_HEADING);
  }

  @Override
  public List<Action> actionsThrough(Station station, List<Hex> leads) {
    Hex from = station.ship().hex();
    int headings = 0;
    for (Hex lead : leads) {
      headings |=
          HEADINGS_THROUGH[LEAD_REACH + lead.q() - from.q()][LEAD_REACH + lead.r() - from.r()];
    }
    return along(station, headings);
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

  /**
   * Those of some headings that are in its arc: nearest the bow first, and port before starboard.
   */
  private List<Action> along(Station station, int headings) {
    Heading bow = station.ship().course().heading();
    List<Action> actions = new ArrayList<>();
    for (int place = 0; place < Heading.COUNT; place++) {
      int steps = place % 2 == 0 ? place / 2 : -(place + 1) / 2;
      Heading heading = bow.turned(steps);
      if ((headings & (1 << heading.steps())) != 0 && arc().contains(Bearing.ofSteps(steps))) {
        actions.add(Action.along(station.system(), heading));
      }
    }
    return actions;
  }

  private static int[][] headingsThrough() {
    int[][] headings = new int[2 * LEAD_REACH + 1][2 * LEAD_REACH + 1];
    for (int steps = 0; steps < Heading.COUNT; steps++) {
      Course course = Course.starting(new Hex(LEAD_REACH, LEAD_REACH), new Heading(steps));
      for (int out = 1; out <= LEAD_REACH; out++) {
        course = course.advanced();
        headings[course.hex().q()][course.hex().r()] |= 1 << steps;
      }
    }
    return headings;
  }
}
