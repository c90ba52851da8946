package hexfleet.host.people;

import hexfleet.host.wire.Rejected;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** How often each of many may do something. For any thread. */
public final class Throttle {
  /** Those who have stopped are forgotten each time that it has grown by this factor. */
  private static final int GROWTH = 2;

  private final int burst;
  private final Duration refill;
  private final TimeMeter meter;
  private final Rejected refusal;
  private final Map<String, Bucket> buckets = new HashMap<>();
  private int forgetAt = 1_000;

  /** A whole burst is earned back in the time of {@code refill}. */
  public Throttle(int burst, Duration refill, InstantSource clock, Rejected refusal) {
    this.burst = burst;
    this.refill = refill;
    this.refusal = refusal;
    this.meter =
        new TimeMeter() {
          @Override
          public long currentTimeNanos() {
            return TimeUnit.MILLISECONDS.toNanos(clock.millis());
          }

          @Override
          public boolean isWallClockBased() {
            return true;
          }
        };
  }

  public synchronized void take(String who) throws Rejected {
    if (buckets.size() >= forgetAt) {
      buckets.values().removeIf(bucket -> bucket.getAvailableTokens() == burst);
      forgetAt = Math.max(1_000, buckets.size() * GROWTH);
    }
    Bucket bucket =
        buckets.computeIfAbsent(
            who,
            same ->
                Bucket.builder()
                    .withCustomTimePrecision(meter)
                    .addLimit(limit -> limit.capacity(burst).refillGreedy(burst, refill))
                    .build());
    if (!bucket.tryConsume(1)) {
      throw refusal;
    }
  }

  synchronized void forgive(String who) {
    buckets.remove(who);
  }
}
