package hexfleet.bots;

import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Helmsman;
import hexfleet.rules.ship.Handling;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.ship.Turn;
import hexfleet.rules.view.View;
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
  private static final int RIGHT_ANGLE = 6;

  /** A turn of no steps is left out. The second follows as soon as it may. */
  private record Plan(Turn first, int second, int speed, Special special) {
    Plan turning(int steps, int afterHexes, int then) {
      return new Plan(new Turn(steps, afterHexes), then, speed, special);
    }
  }

  private final View view;
  private final Ship ship;
  private final Handling handling;
  private final Appraisal appraisal;
  private final int budget;
  private final Set<Standing> tried = new HashSet<>();
  private Plan best;
  private double merit = Double.NEGATIVE_INFINITY;

  /**
   * @param budget the most courses that it may appraise
   */
  Navigator(View view, Ship ship, Appraisal appraisal, int budget) {
    this.view = view;
    this.ship = ship;
    this.handling = ship.card().handling();
    this.appraisal = appraisal;
    this.budget = budget;
    List<Turn> turns = ship.standing().turns();
    best =
        new Plan(
            turns.isEmpty() ? STRAIGHT : turns.get(0),
            turns.size() < 2 ? 0 : turns.get(1).steps(),
            Math.max(ship.leastSpeed(), Math.min(ship.topSpeed(), ship.standing().speed())),
            ship.standing().special());
  }

  /** Whether a new order could change its course before the next round's sheet. */
  static boolean hasChoice(View view, Ship ship) {
    return Situation.beginsRound(view) || Helmsman.turnsLeft(ship) > 0;
  }

  /** The best of the likeliest few dozen courses. */
  Standing helm() {
    consider(best);
    firstTurns(true);
    if (Situation.beginsRound(view)) {
      Plan before = best;
      speedsAndSpecials();
      if (!best.equals(before)) {
        firstTurns(false);
      }
    }
    secondTurns();
    Plan from = best;
    for (int steps : List.of(from.first.steps() - 1, from.first.steps() + 1)) {
      consider(from.turning(steps, from.first.afterHexes(), from.second));
    }
    return standing(best);
  }

  /** The same, then every speed with every turn, as far as the budget goes. */
  Standing thoroughHelm() {
    var unused = helm();
    Plan from = best;
    for (int speed = ship.topSpeed(); speed >= ship.leastSpeed(); speed--) {
      if (Situation.beginsRound(view) || speed == from.speed) {
        everyTurn(new Plan(from.first, from.second, speed, Special.NONE));
        consider(new Plan(STRAIGHT, 0, speed, Special.LOCK_ON));
      } else {
        consider(new Plan(best.first, best.second, speed, Special.NONE));
      }
    }
    secondTurns();
    return standing(best);
  }

  private void firstTurns(boolean delayed) {
    Plan from = best;
    if (from.special.forbidsTurning() && Situation.beginsRound(view)) {
      return;
    }
    int hexes = hexesLeft(from);
    int run = Situation.beginsRound(view) ? handling.straightRun() : Helmsman.hexesBeforeTurn(ship);
    consider(from.turning(0, 0, 0));
    for (int steps : turns()) {
      // For a slow turner, a hard turn is often the first half of coming round.
      int again =
          Math.abs(steps) == handling.turnSteps() && Math.abs(steps) < RIGHT_ANGLE ? steps : 0;
      consider(from.turning(steps, 0, 0));
      consider(from.turning(steps, 0, again));
      if (delayed && hexes > run) {
        consider(from.turning(steps, hexes, again));
        consider(from.turning(steps, (hexes + run + 1) / 2, again));
      }
    }
  }

  private void speedsAndSpecials() {
    Plan from = best;
    int least = ship.leastSpeed();
    int top = ship.topSpeed();
    for (int speed : List.of(top, (top + least) / 2, least)) {
      Turn first = new Turn(from.first.steps(), Math.min(speed, from.first.afterHexes()));
      consider(new Plan(first, from.second, speed, Special.NONE));
      consider(new Plan(STRAIGHT, 0, speed, Special.LOCK_ON));
    }
    consider(new Plan(STRAIGHT, 0, top, Special.FULL_AHEAD));
    for (int steps : List.of(handling.turnSteps(), -handling.turnSteps())) {
      Turn hard = new Turn(steps, 0);
      consider(new Plan(hard, steps, least, Special.NONE));
      if (handling.turnsARound() == 1) {
        consider(new Plan(hard, steps, top, Special.COME_ABOUT));
        consider(new Plan(hard, steps, Math.max(least, Math.min(top, 2)), Special.COME_ABOUT));
      }
    }
  }

  private void secondTurns() {
    Plan from = best;
    int nextRound =
        from.special.forbidsTurning() && Situation.beginsRound(view) ? 0 : hexesLeft(from) + 1;
    for (int steps : turns()) {
      consider(
          from.first.steps() == 0
              ? from.turning(steps, nextRound, 0)
              : from.turning(from.first.steps(), from.first.afterHexes(), steps));
    }
  }

  private void everyTurn(Plan from) {
    int widest = handling.turnSteps();
    int hexes = hexesLeft(from);
    for (int steps = -widest; steps <= widest; steps += widest > RIGHT_ANGLE ? 2 : 1) {
      for (int delay = 0; delay <= hexes; delay += hexes > 4 ? 2 : 1) {
        consider(from.turning(steps, delay, steps * from.first.steps() > 0 ? from.second : 0));
      }
    }
  }

  /** Sizes of turn each way, some 30° apart. */
  private List<Integer> turns() {
    List<Integer> turns = new ArrayList<>();
    int widest = handling.turnSteps();
    for (int steps = widest; steps > 0; steps -= widest > RIGHT_ANGLE ? 3 : 2) {
      turns.add(steps);
      turns.add(-steps);
    }
    return turns;
  }

  /** What it will run before the first planned round ends. */
  private int hexesLeft(Plan plan) {
    return Situation.beginsRound(view)
        ? plan.speed
        : ship.speed() - view.now().phase() * ship.speed() / Moment.PHASES;
  }

  private void consider(Plan plan) {
    if (tried.size() < budget && Math.abs(plan.first.steps()) <= handling.turnSteps()) {
      Standing standing = standing(plan);
      double found = tried.add(standing) ? appraisal.merit(standing) : merit;
      if (found > merit) {
        best = plan;
        merit = found;
      }
    }
  }

  private Standing standing(Plan plan) {
    List<Turn> turns =
        plan.first.steps() == 0
            ? List.of()
            : plan.second == 0
                ? List.of(plan.first)
                : List.of(plan.first, new Turn(plan.second, 0));
    return ship.standing().withTurns(turns).withNextRound(plan.speed, plan.special);
  }
}
