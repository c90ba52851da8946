package hexfleet.host.cluster;

import java.util.HashMap;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/**
 * Who should take a battle that is nobody's. The first node to hear of a death would otherwise take
 * all that it left. For one thread.
 */
final class Shares {
  /** Counting reads every owner's row, so between counts it adds its own choices. */
  private static final long RECOUNT_MILLIS = 250;

  /** A node that has not been able to play for this long may be the next to go. */
  private static final long FRESH_MILLIS = 1_000;

  /** A battle costs less on its player's own node, which may be this far ahead, and a tenth. */
  private static final int LEEWAY = 3;

  private final int node;
  private final Map<Integer, Integer> battles = new HashMap<>();
  private long countedAt;

  Shares(int node) {
    this.node = node;
  }

  /** This node, unless another has far fewer. */
  int next(Handle db) {
    if (battles.isEmpty() || Run.steadyMillis() - countedAt > RECOUNT_MILLIS) {
      count(db);
    }
    int own = battles.getOrDefault(node, 0);
    int taker =
        battles.entrySet().stream()
            .min(Map.Entry.comparingByValue())
            .filter(least -> own > least.getValue() + least.getValue() / 10 + LEEWAY)
            .map(Map.Entry::getKey)
            .orElse(node);
    battles.merge(taker, 1, Integer::sum);
    return taker;
  }

  private void count(Handle db) {
    battles.clear();
    db.select(
            "SELECT id, COUNT(battle) FROM nodes LEFT JOIN owners ON node = id WHERE id = ? OR able > millis_now() - ? GROUP BY id",
            node,
            FRESH_MILLIS)
        .map((row, context) -> Map.entry(row.getInt(1), row.getInt(2)))
        .forEach(share -> battles.put(share.getKey(), share.getValue()));
    countedAt = Run.steadyMillis();
  }
}
