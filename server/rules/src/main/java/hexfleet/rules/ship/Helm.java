package hexfleet.rules.ship;

import java.util.List;
import java.util.stream.IntStream;

/**
 * How a ship is being handled this round.
 *
 * @param straightRun hexes run since the round began or it last turned
 * @param held phases for which a Claw still holds it (§7.6)
 */
public record Helm(int speed, Special special, int turnsMade, int straightRun, int held) {
  static final int USUAL_SPEEDS = 32;

  /** Shared, so that what has not changed in a view is the same object. */
  private static final List<Helm> STEADY =
      IntStream.range(0, USUAL_SPEEDS).mapToObj(Helm::steady).toList();

  public static Helm at(int speed) {
    return speed < STEADY.size() ? STEADY.get(speed) : steady(speed);
  }

  private static Helm steady(int speed) {
    return new Helm(speed, Special.NONE, 0, 0, 0);
  }

  public Helm afterTurn() {
    return new Helm(speed, special, turnsMade + 1, 0, held);
  }

  public Helm afterStep() {
    return new Helm(speed, special, turnsMade, straightRun + 1, held);
  }

  public Helm withHeld(int phases) {
    return phases == held ? this : new Helm(speed, special, turnsMade, straightRun, phases);
  }
}
