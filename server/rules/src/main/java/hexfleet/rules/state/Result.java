package hexfleet.rules.state;

import java.util.List;
import java.util.OptionalInt;

/**
 * How a battle ended.
 *
 * @param winner a side, or empty for a draw or no result
 * @param lossShares by side, in percentage points (§12.2)
 * @param centreBonuses by side, what holding the centre took off its share
 */
public record Result(
    OptionalInt winner, Reason reason, List<Double> lossShares, List<Double> centreBonuses) {
  public enum Reason {
    LAST_FLEET,
    GOAL,
    ROUND_LIMIT,
    RESIGNATION,
    FORFEIT,
    AGREEMENT,
    ABANDONED,
    CLOSED_BY_HOST,
    ABORTED;

    /** Whether a battle that ends so with no winner is a draw, and not left without a result. */
    public boolean draws() {
      return this != ABANDONED && this != CLOSED_BY_HOST && this != ABORTED;
    }
  }
}
