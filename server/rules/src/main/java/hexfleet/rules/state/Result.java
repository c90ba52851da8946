package hexfleet.rules.state;

import java.util.List;
import java.util.OptionalInt;

/**
 * How a battle ended.
 *
 * @param winner a side, or empty for a draw
 * @param lossShares by side, in percentage points (§12.2)
 */
public record Result(OptionalInt winner, Reason reason, List<Double> lossShares) {
  public enum Reason {
    LAST_FLEET,
    GOAL,
    ROUND_LIMIT,
    RESIGNATION,
    FORFEIT,
    AGREEMENT,
    ABANDONED,
    CLOSED_BY_HOST,
    ABORTED
  }
}
