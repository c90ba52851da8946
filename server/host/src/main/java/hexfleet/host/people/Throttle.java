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

  private final long burst;
  private final Duration refill;
  private final TimeMeter meter;
  private final Rejected refusal;
  private final Map<String, Bucket> buckets = new HashMap<>();
  private int forgetAt = 1_000;

  /** A whole burst is earned back in the time of {@code refill}. */
  public Throttle(long burst, Duration refill, InstantSource clock, Rejected refusal) {
    this.burst = burst;
    this.refill = refill;
    this.refusal = refusal;
    this.meter = new ForwardTime(clock);
  }

  public synchronized void take(String who) throws Rejected {
    if (!bucketOf(who).tryConsume(1)) {
      throw refusal;
    }
  }

  /** For what has already been used, so it may overdraw. */
  synchronized void spend(String who, long amount) {
    bucketOf(who).consumeIgnoringRateLimits(amount);
  }

  /** How long until so much has been earned back, which is zero if it is there now. */
  synchronized Duration waitFor(String who, long amount) {
    return Duration.ofNanos(
        bucketOf(who).estimateAbilityToConsume(amount).getNanosToWaitForRefill());
  }

  /** Its refusal, saying when to come back. The time is rounded up, so that it is long enough. */
  Rejected refusalFor(Duration wait) {
    long minutes = wait.minusNanos(1).toMinutes() + 1;
    String time =
        minutes == 1
            ? "a minute"
            : minutes <= 90 ? minutes + " minutes" : (minutes + 59) / 60 + " hours";
    return new Rejected(refusal.code(), refusal.getMessage() + " Try again in " + time + ".");
  }

  synchronized void forgive(String who) {
    buckets.remove(who);
  }

  private Bucket bucketOf(String who) {
    if (buckets.size() >= forgetAt) {
      buckets.values().removeIf(bucket -> bucket.getAvailableTokens() == burst);
      forgetAt = Math.max(1_000, buckets.size() * GROWTH);
    }
    return buckets.computeIfAbsent(
        who,
        same ->
            Bucket.builder()
                .withCustomTimePrecision(meter)
                .addLimit(limit -> limit.capacity(burst).refillGreedy(burst, refill))
                .build());
  }

  /** Counts only a clock's steps forward, or one that is set back would stop all refilling. */
  private static final class ForwardTime implements TimeMeter {
    private final InstantSource clock;
    private long last = Long.MAX_VALUE;
    private long elapsed;

    ForwardTime(InstantSource clock) {
      this.clock = clock;
    }

    @Override
    public long currentTimeNanos() {
      long now = clock.millis();
      elapsed += now > last ? now - last : 0;
      last = now;
      return TimeUnit.MILLISECONDS.toNanos(elapsed);
    }

    @Override
    public boolean isWallClockBased() {
      return false;
    }
  }
}
