package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.map.Arc;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Objection;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Part;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Ordnance;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** It launches three torpedoes in one of four spreads (§10.4). */
public record TorpedoBay(Facing facing, int spreads, Torpedo munition) implements Launcher {
  /**
   * A torpedo of a spread, in hexsides clockwise from "out": its hex from the ship, and its
   * heading.
   */
  private record Place(int hex, int heading) {
    Course course(Hex from, Action action) {
      int out = action.heading() / 4;
      return new Course(
          from.neighbour(out + hex), Heading.ofHexside(out + heading), 0, false, from);
    }
  }

  private static final List<List<Place>> SPREADS =
      List.of(
          List.of(new Place(0, 0), new Place(0, 0), new Place(0, 0)),
          List.of(new Place(-1, 0), new Place(0, 0), new Place(1, 0)),
          List.of(new Place(0, -1), new Place(0, 0), new Place(0, 1)),
          List.of(new Place(-1, -1), new Place(0, 0), new Place(1, 1)));

  public static Part read(Fields fields, House.Numbers numbers) {
    Facing facing = fields.choice("facing", Facing.FORE);
    TorpedoBay bay =
        new TorpedoBay(facing, numbers.get("spreads"), new Torpedo(numbers.get("range")));
    return new Part(facing.naming("torpedo bay"), bay, numbers.get("mass"));
  }

  @Override
  public String type() {
    return "torpedo-bay";
  }

  @Override
  public String summary() {
    return "3 torpedoes · 4d6 each";
  }

  @Override
  public int mostInFlight() {
    return spreads * SPREADS.get(0).size();
  }

  @Override
  public Control control() {
    return Control.SPREAD;
  }

  @Override
  public Arc arc() {
    return facing.standardArc();
  }

  @Override
  public int reach(Gunners gunners) {
    return 1;
  }

  // With so few spreads, the player chooses the moment.
  @Override
  public List<Mode> modes() {
    return List.of(Mode.HOLD, Mode.AT_WILL);
  }

  @Override
  public Map<String, Integer> load() {
    return Map.of(ammunition(), spreads);
  }

  @Override
  public String ammunition() {
    return "spreads";
  }

  @Override
  public String ammunitionRule() {
    return "10.4";
  }

  @Override
  public List<Action> actions(Station station) {
    List<Action> actions = new ArrayList<>();
    for (boolean armed : List.of(false, true)) {
      for (int out : hexsides(station.ship().course().heading())) {
        for (int spread = 1; spread <= SPREADS.size(); spread++) {
          actions.add(Action.spread(station.system(), Heading.ofHexside(out), spread, armed));
        }
      }
    }
    return actions;
  }

  @Override
  public List<Action> actionsThrough(Station station, List<Hex> leads) {
    List<Action> actions = actions(station);
    actions.removeIf(action -> !crosses(station.ship().hex(), action, leads));
    return actions;
  }

  @Override
  public @Nullable Objection objection(Station station, Action action) {
    if (actions(station).stream()
        .anyMatch(
            legal -> legal.heading() == action.heading() && legal.spread() == action.spread())) {
      return null;
    }
    List<Integer> headings = actions(station).stream().map(Action::heading).distinct().toList();
    return Objection.notAnOrderFor(
        station, "10.4", "a spread from 1 to 4, along heading " + Words.oneOf(headings));
  }

  @Override
  public String label(Station station, Action action) {
    return "Spread " + action.spread() + (action.armed() ? ", armed" : "");
  }

  @Override
  public List<Ordnance> placed(Station station, Action action) {
    List<Ordnance> torpedoes = new ArrayList<>();
    for (Place place : SPREADS.get(action.spread() - 1)) {
      torpedoes.add(station.ordnance(place.course(station.ship().hex(), action)));
    }
    return torpedoes;
  }

  @Override
  public Arming arming(Action action) {
    return action.armed() ? Arming.ANYTHING : Arming.NOTHING;
  }

  @Override
  public String launched(Action action) {
    return "spread " + action.spread();
  }

  private static boolean crosses(Hex from, Action action, List<Hex> leads) {
    for (Place place : SPREADS.get(action.spread() - 1)) {
      Course course = place.course(from, action);
      for (Hex lead : leads) {
        if (course
            .hex()
            .along(course.heading().steps() / 4, from.distanceTo(lead) - 1)
            .equals(lead)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The hexsides that it may launch across. */
  private List<Integer> hexsides(Heading bow) {
    int faces = bow.turned(facing.degrees() / Heading.DEGREES_A_STEP).steps();
    int before = faces / 4;
    int past = faces % 4;
    if (facing.isSide() && past == 0) {
      return List.of(before, before + (facing == Facing.PORT ? 1 : -1));
    }
    return facing.isSide() || past == 2 ? List.of(before, before + 1) : List.of(before + past / 2);
  }
}
