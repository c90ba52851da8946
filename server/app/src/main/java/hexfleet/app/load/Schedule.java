package hexfleet.app.load;

/** When everything in a run is due, as readings of {@link System#nanoTime}. */
final class Schedule {
  private static final long SECOND = 1_000_000_000;

  final long period;
  private final Plan plan;
  private final long start;
  private final long measuredFrom;

  Schedule(Plan plan, long start) {
    this.plan = plan;
    this.start = start;
    this.period = Math.round(SECOND / plan.rate());
    // By then every slot has had its first phase.
    this.measuredFrom = opens(plan.battles()) + 2 * period + plan.warmUp().toNanos();
  }

  long opens(int slot) {
    return start + slot * SECOND / plan.ramp();
  }

  /** At least a period after it opens. The slots' phases are spread evenly over each period. */
  long firstDue(int slot) {
    long offset = start + period / plan.battles() * slot;
    return offset + (Math.floorDiv(opens(slot) - offset - 1, period) + 2) * period;
  }

  long end() {
    return measuredFrom + plan.duration().toNanos();
  }

  boolean isMeasured(long due) {
    return due - measuredFrom >= 0 && !isPastEnd(due);
  }

  boolean isPastEnd(long due) {
    return due - end() >= 0;
  }

  long secondsAt(long time) {
    return (time - start) / SECOND;
  }
}
