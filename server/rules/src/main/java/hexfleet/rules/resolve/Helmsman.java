package hexfleet.rules.resolve;

import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Fitting;
import hexfleet.rules.ship.Helm;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.ship.Turn;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One ship's movement, a step at a time (§3). Both real moves and plotted courses are made of
 * these.
 */
public final class Helmsman {
  private Helmsman() {}

  public enum Hazard {
    NONE,
    ASTEROIDS,
    COLLISION,
    EDGE;

    boolean entersHex() {
      return this == NONE || this == ASTEROIDS;
    }
  }

  /** A ship after one step, and what it ran into. */
  record Stride(Ship ship, Hazard hazard) {
    boolean moved(Ship other) {
      return other.id() == ship.id() && hazard.entersHex();
    }
  }

  /** Sets the round's speed and special order (§3.1, §3.5). */
  static Ship beginRound(Ship ship, House house) {
    Standing standing = ship.standing();
    int top = ship.topSpeed();
    int speed =
        standing.special() == Special.FULL_AHEAD
            ? fullAheadSpeed(ship, house)
            : Math.max(ship.card().shipClass().leastSpeed(top), Math.min(top, standing.speed()));
    return ship.with(
        ship.course(),
        new Helm(speed, standing.special(), 0, 0, ship.helm().held()),
        standing.withNextRound(standing.speed(), Special.NONE));
  }

  /** §3.5. */
  public static int fullAheadSpeed(Ship ship, House house) {
    return ship.topSpeed() * house.fullAheadPercent() / 100;
  }

  /** §10.6. */
  static boolean jumps(Ship ship, Chart chart) {
    return ship.standing().jump()
        && ship.helm().held() == 0
        && ship.stores().jumpMarks() >= ship.card().handling().jumpMarks()
        && !chart.hasGravity(ship.hex())
        && hasWorkingDrive(ship);
  }

  /** How many more turns it may make this round (§3.3 to §3.5). */
  public static int turnsLeft(Ship ship) {
    Helm helm = ship.helm();
    int extra = helm.special() == Special.COME_ABOUT ? 1 : 0;
    int allowed =
        helm.special().forbidsTurning() ? 0 : ship.card().handling().turnsARound() + extra;
    return allowed - helm.turnsMade();
  }

  public static int hexesBeforeTurn(Ship ship) {
    return Math.max(0, ship.card().handling().straightRun() - ship.helm().straightRun());
  }

  /** The steps of the plotted turn that it makes now, or 0. */
  static int dueTurn(Ship ship) {
    List<Turn> turns = ship.standing().turns();
    boolean due =
        !turns.isEmpty()
            && turns.get(0).afterHexes() == 0
            && turnsLeft(ship) > 0
            && hexesBeforeTurn(ship) == 0
            && ship.helm().held() == 0
            && ship.working(Fitting.HELM) > 0;
    return due ? turns.get(0).steps() : 0;
  }

  static Ship turn(Ship ship, int steps) {
    List<Turn> turns = ship.standing().turns();
    List<Turn> later = turns.size() == 1 ? List.of() : List.copyOf(turns.subList(1, turns.size()));
    return ship.with(
        ship.course().turned(steps), ship.helm().afterTurn(), ship.standing().withTurns(later));
  }

  /** §3.2, §3.7 and §4.2 to §4.4. */
  static Stride step(Ship ship, Chart chart) {
    Course course = chart.advance(ship.course());
    Hex next = course.hex();
    if (!chart.contains(next)) {
      return new Stride(ship.with(Ship.Status.FLED), Hazard.EDGE);
    }
    if (chart.isSolid(next)) {
      return new Stride(ship.with(swungClear(ship.course(), chart)), Hazard.COLLISION);
    }
    Ship moved = ship.with(course, ship.helm().afterStep(), countedDown(ship.standing()));
    return new Stride(moved, chart.hasAsteroids(next) ? Hazard.ASTEROIDS : Hazard.NONE);
  }

  /** A Claw's hold loosens by a phase (§7.6). */
  static Ship endPhase(Ship ship) {
    int held = ship.helm().held();
    return held == 0 ? ship : ship.with(ship.helm().withHeld(held - 1));
  }

  private static Standing countedDown(Standing standing) {
    List<Turn> turns = standing.turns();
    if (turns.isEmpty() || turns.get(0).afterHexes() == 0) {
      return standing;
    }
    Turn[] nearer = turns.toArray(new Turn[turns.size()]);
    nearer[0] = new Turn(nearer[0].steps(), nearer[0].afterHexes() - 1);
    return standing.withTurns(List.of(nearer));
  }

  private static Course swungClear(Course course, Chart chart) {
    for (int steps = 1; steps <= Heading.COUNT / 2; steps++) {
      for (Course swung : List.of(course.swung(steps), course.swung(-steps))) {
        if (!chart.isSolid(swung.ahead())) {
          return swung;
        }
      }
    }
    return course;
  }

  private static boolean hasWorkingDrive(Ship ship) {
    return IntStream.range(0, ship.card().mounts().size())
        .anyMatch(system -> ship.card().system(system).jumps() && !ship.marker(system).broken());
  }
}
