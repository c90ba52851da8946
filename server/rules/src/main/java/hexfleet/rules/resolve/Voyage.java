package hexfleet.rules.resolve;

import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Setup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Where a ship will go under its standing orders if nothing interferes, worked out on demand. */
public final class Voyage {
  /** One phase's movement, and the ship after it. */
  public record Leg(Moment when, List<Waypoint> path, Ship ship) {}

  private final Setup setup;
  private Leg[] legs = new Leg[Moment.PHASES + 1];
  private int plotted = 1;

  public Voyage(Setup setup, Moment now, Ship ship) {
    this.setup = setup;
    legs[0] = new Leg(now, List.of(Waypoint.at(ship.course(), now)), ship);
  }

  /** So many phases from now. Leg 0 is where it stands. */
  public Leg leg(int phases) {
    if (phases >= plotted) {
      plotTo(phases);
    }
    return legs[phases];
  }

  public List<Waypoint> path(int phases) {
    List<Waypoint> path = new ArrayList<>();
    for (int phase = 0; phase <= phases; phase++) {
      path.addAll(leg(phase).path());
    }
    return path;
  }

  private void plotTo(int phases) {
    legs = phases < legs.length ? legs : Arrays.copyOf(legs, 2 * phases - 1);
    for (; plotted <= phases; plotted++) {
      legs[plotted] = following(legs[plotted - 1]);
    }
  }

  private Leg following(Leg last) {
    Moment when = last.when().next();
    Ship ship = last.ship();
    if (!ship.isInPlay()) {
      return new Leg(when, List.of(), ship);
    }
    ship = when.phase() == 1 ? Helmsman.beginRound(ship, setup.house()) : ship;
    if (Helmsman.jumps(ship, setup.chart())) {
      return new Leg(when, List.of(), ship.with(Ship.Status.ESCAPED));
    }
    List<Waypoint> path = new ArrayList<>(2);
    ship = turning(ship, when, path);
    for (int hexes = when.hexesAt(ship.speed()); hexes > 0 && ship.isInPlay(); hexes--) {
      Helmsman.Stride stride = Helmsman.step(ship, setup.chart());
      ship = stride.ship();
      path.add(new Waypoint(ship.course(), when, 0, stride.hazard()));
    }
    return new Leg(
        when, path, ship.isInPlay() ? Helmsman.endPhase(turning(ship, when, path)) : ship);
  }

  private static Ship turning(Ship ship, Moment when, List<Waypoint> path) {
    int steps = Helmsman.dueTurn(ship);
    if (steps == 0) {
      return ship;
    }
    Ship turned = Helmsman.turn(ship, steps);
    path.add(new Waypoint(turned.course(), when, steps, Helmsman.Hazard.NONE));
    return turned;
  }
}
