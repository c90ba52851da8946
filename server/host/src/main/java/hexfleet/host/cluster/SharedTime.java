package hexfleet.host.cluster;

import hexfleet.host.store.PlayTime;
import java.time.Duration;
import org.jdbi.v3.core.Handle;

/**
 * The cluster's one play time. It counts only the moments for which every node has since vouched,
 * so it stops at a node's last word, however long it takes to notice that the node is gone. A node
 * only ever repeats the database's figure.
 */
final class SharedTime implements PlayTime {
  /** A longer wait for some node's word was an outage, and none of it counts. */
  private static final long LONGEST_STEP_MILLIS = 1_500;

  /** These two are for clients to reconnect in. */
  private static final long TAKEOVER_MILLIS = 3_000;

  private static final long START_MILLIS = 10_000;

  private volatile long millis;
  private volatile long lastMoved;

  /** How far it was behind the real time when clients were last told it. */
  private long lag;

  static void holdForTakeover(Handle db) {
    db.execute("UPDATE cluster SET counted = GREATEST(counted, millis_now() + ?)", TAKEOVER_MILLIS);
  }

  static void holdIfFirst(Handle db) {
    db.execute(
        "UPDATE cluster SET counted = millis_now() + ? WHERE EXISTS (SELECT FROM battles) AND NOT EXISTS (SELECT FROM nodes)",
        START_MILLIS);
  }

  /** For one thread. Gives whether it has just run on after standing still, unknown to clients. */
  boolean advance(Handle db) {
    long before = millis;
    millis =
        db.select(
                """
                WITH before AS (SELECT counted FROM cluster FOR UPDATE),
                moved AS (
                  UPDATE cluster SET counted = vouched FROM before, (SELECT min(able) AS vouched FROM nodes) AS all_nodes
                  WHERE vouched > before.counted RETURNING vouched - before.counted AS step)
                UPDATE play_time SET millis = millis + COALESCE((SELECT step FROM moved WHERE step <= ?), 0)
                RETURNING millis
                """,
                LONGEST_STEP_MILLIS)
            .mapTo(Long.class)
            .one();
    long real = Run.steadyMillis();
    if (before == 0) {
      lag = real - millis;
      lastMoved = real - LONGEST_STEP_MILLIS;
    } else if (millis != before) {
      lastMoved = real;
      if (Math.abs(real - millis - lag) > LONGEST_STEP_MILLIS) {
        lag = real - millis;
        return true;
      }
    }
    return false;
  }

  boolean isRunning() {
    return Run.steadyMillis() - lastMoved < LONGEST_STEP_MILLIS;
  }

  @Override
  public long now() {
    return millis;
  }

  /** It is never ahead of what is stored. */
  @Override
  public void saveIfOlderThan(Duration age) {}
}
