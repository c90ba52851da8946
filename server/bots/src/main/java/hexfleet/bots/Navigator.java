package hexfleet.bots;

import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Helmsman;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.ship.Turn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Searches for one ship's helm over two rounds. It starts from the orders that stand, and changes
 * one thing at a time: the first turn, the speed and special order, then the second turn.
 */
final class Navigator {
  private static final Turn STRAIGHT = new Turn(0, 0);

  /** A turn of no steps is left out. The second follows as soon as it may. */
  private record Plan(Turn first, int second, int speed, Special special) {}

  private final Situation situation;
  private final Ship ship;
  private final Appraisal appraisal;
  private final Set<Standing> tried = new HashSet<>();
  private Plan plan;
  private double merit = Double.NEGATIVE_INFINITY;

  Navigator(Situation situation, Situation.Passage own) {
    this.situation = situation;
    this.ship = own.who().ship;
    this.appraisal = new Appraisal(situation, own);
    List<Turn> turns = ship.standing().turns();
    plan =
        new Plan(
            turns.isEmpty() ? STRAIGHT : turns.get(0),
            turns.size() < 2 ? 0 : turns.get(1).steps(),
            Math.max(ship.leastSpeed(), Math.min(ship.topSpeed(), ship.standing().speed())),
            Special.NONE);
  }

  /** Whether anything that it orders now takes effect before the round ends. */
  static boolean hasChoice(Situation situation, Ship ship) {
    return situation.beginsRound() || Helmsman.turnsLeft(ship) > 0;
  }

  Standing helm() {
    consider(plan);
    firstTurns(true);
    if (situation.beginsRound()) {
      Plan before = plan;
      rounds();
      if (!plan.equals(before)) {
        firstTurns(false);
      }
    }
    secondTurns();
    nudge();
    return standing(plan);
  }

  private void firstTurns(boolean later) {
    Plan from = plan;
    if (from.special.forbidsTurning()) {
      return;
    }
    int hexes = hexesLeft(from);
    int run = situation.beginsRound() ? ship.card().handling().straightRun() : Helmsman.hexesBeforeTurn(ship);
    consider(new Plan(STRAIGHT, 0, from.speed, from.special));
    for (int steps : turns()) {
      // A hard turn is often the first half of coming round.
      int second = Math.abs(steps) == widest() && widest() < 6 ? steps : 0;
      consider(new Plan(new Turn(steps, 0), 0, from.speed, from.special));
      consider(new Plan(new Turn(steps, 0), second, from.speed, from.special));
      if (later && hexes > run) {
        consider(new Plan(new Turn(steps, hexes), second, from.speed, from.special));
        consider(new Plan(new Turn(steps, (hexes + run + 1) / 2), second, from.speed, from.special));
      }
    }
  }

  private void rounds() {
    Plan from = plan;
    int least = ship.leastSpeed();
    int top = ship.topSpeed();
    for (int speed : List.of(top, (top + least) / 2, least)) {
      Turn first = new Turn(from.first.steps(), Math.min(speed, from.first.afterHexes()));
      consider(new Plan(first, from.second, speed, Special.NONE));
      consider(new Plan(STRAIGHT, 0, speed, Special.LOCK_ON));
    }
    consider(new Plan(STRAIGHT, 0, top, Special.FULL_AHEAD));
    for (int steps : List.of(widest(), -widest())) {
      for (int speed : List.of(top, Math.max(least, 2))) {
        if (speed <= top && ship.card().handling().turnsARound() == 1) {
          consider(new Plan(new Turn(steps, 0), steps, speed, Special.COME_ABOUT));
        }
      }
      consider(new Plan(new Turn(steps, 0), steps, least, Special.NONE));
    }
  }

  private void secondTurns() {
    Plan from = plan;
    boolean turning = from.first.steps() != 0;
    for (int steps : turns()) {
      consider(
          turning
              ? new Plan(from.first, steps, from.speed, from.special)
              : new Plan(new Turn(steps, from.special.forbidsTurning() ? 0 : hexesLeft(from) + 1), 0, from.speed, from.special));
    }
  }

  /** The sizes of turn that the coarse search stepped over. */
  private void nudge() {
    Plan from = plan;
    for (int by : List.of(-1, 1)) {
      int steps = from.first.steps() + by;
      if (Math.abs(steps) <= widest()) {
        consider(new Plan(new Turn(steps, from.first.afterHexes()), from.second, from.speed, from.special));
      }
    }
  }

  private List<Integer> turns() {
    List<Integer> turns = new ArrayList<>();
    for (int steps = widest(); steps > 0; steps -= widest() > 6 ? 3 : 2) {
      turns.add(steps);
      turns.add(-steps);
    }
    return turns;
  }

  private int widest() {
    return ship.card().handling().turnSteps();
  }

  /** What it will run before the first planned round ends. */
  private int hexesLeft(Plan with) {
    return situation.beginsRound()
        ? with.speed
        : ship.speed() - situation.view.now().phase() * ship.speed() / Moment.PHASES;
  }

  private void consider(Plan candidate) {
    Standing standing = standing(candidate);
    if (tried.add(standing)) {
      double found = appraisal.merit(standing);
      if (found > merit) {
        plan = candidate;
        merit = found;
      }
    }
  }

  private Standing standing(Plan of) {
    List<Turn> turns =
        of.first.steps() == 0
            ? List.of()
            : of.second == 0 ? List.of(of.first) : List.of(of.first, new Turn(of.second, 0));
    return ship.standing().withTurns(turns).withNextRound(of.speed, of.special);
  }
}
