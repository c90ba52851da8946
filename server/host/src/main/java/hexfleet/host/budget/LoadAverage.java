package hexfleet.host.budget;

/** The cores that something has kept busy, as an exponential average over the last seconds. */
final class LoadAverage {
  private static final double WINDOW_NANOS = 5e9;

  /** Decay is worked out no oftener than this, since the average is read for every message. */
  private static final long STEP_NANOS = 1_000_000;

  private double cores;
  private long decayedAt;

  LoadAverage(long now) {
    decayedAt = now;
  }

  double at(long now) {
    if (now - decayedAt >= STEP_NANOS) {
      cores *= Math.exp((decayedAt - now) / WINDOW_NANOS);
      decayedAt = now;
    }
    return cores;
  }

  /** Work that took so long, and has just ended. */
  void add(long nanos, long now) {
    cores = at(now) - Math.expm1(-nanos / WINDOW_NANOS);
  }
}
