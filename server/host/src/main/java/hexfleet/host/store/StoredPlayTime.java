package hexfleet.host.store;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The play time of a server that is alone. It carries on after a restart from where it was stored.
 */
public final class StoredPlayTime implements PlayTime {
  /** Given back at each start, for clients to reconnect in. */
  private static final long GRACE_MILLIS = 10_000;

  private final Store store;
  private final InstantSource uptime;
  private final AtomicBoolean saving = new AtomicBoolean();
  private long millis;
  private long lastLook;
  private volatile long saved;

  public StoredPlayTime(Store store, InstantSource uptime) {
    this.store = store;
    this.uptime = uptime;
    saved =
        store.query(db -> db.select("SELECT millis FROM play_time").mapTo(Long.class).one()).join();
    millis = Math.max(0, saved - GRACE_MILLIS);
    lastLook = uptime.millis();
  }

  /**
   * A clock that ignores changes to the system's, and a process that is suspended. It must be read
   * several times a second.
   */
  public static InstantSource steadyClock() {
    return new InstantSource() {
      private static final long LONGEST_STEP = TimeUnit.SECONDS.toNanos(1);
      private long last = System.nanoTime();
      private Instant now = Instant.EPOCH;

      @Override
      public synchronized Instant instant() {
        long nanos = System.nanoTime();
        now = now.plusNanos(Math.min(nanos - last, LONGEST_STEP));
        last = nanos;
        return now;
      }
    };
  }

  @Override
  public synchronized long now() {
    long look = uptime.millis();
    millis += store.isHeldUp() ? 0 : Math.max(0, look - lastLook);
    lastLook = look;
    return millis;
  }

  @Override
  public void saveIfOlderThan(Duration age) {
    long now = now();
    if (now - saved >= age.toMillis() && saving.compareAndSet(false, true)) {
      saved = now;
      var unused =
          store
              .change(db -> db.execute("UPDATE play_time SET millis = ?", now))
              .whenComplete((rows, failure) -> saving.set(false));
    }
  }
}
