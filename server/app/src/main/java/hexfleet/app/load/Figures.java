package hexfleet.app.load;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;

/** What a run has measured. Times are in nanoseconds, and of the measured phases alone. */
public final class Figures {
  private static final int DIGITS = 3;

  /** From when a phase was due until the last of its battle's clients had the diff. */
  public final Histogram fromDue = new Histogram(DIGITS);

  /** The same, from when its last sheet was sent. */
  public final Histogram fromLastSheet = new Histogram(DIGITS);

  /** How late the generator itself was with sheets that it was free to send. */
  public final Histogram lag = new Histogram(DIGITS);

  private final Histogram lately = new Histogram(DIGITS);
  private final Map<String, Long> faults = new TreeMap<>();
  private long diffs;
  private long corrections;
  private long finishedBattles;

  /** Of the whole run, like the other counts. */
  public long diffs() {
    return diffs;
  }

  /** Sheets that were sent again without a ship that had been lost. */
  public long corrections() {
    return corrections;
  }

  public long finishedBattles() {
    return finishedBattles;
  }

  /** How often each kind of thing went wrong. */
  public Map<String, Long> faults() {
    return Collections.unmodifiableMap(faults);
  }

  void recordPhase(long sinceDue, long sinceLastSheet, boolean measured) {
    lately.recordValue(sinceDue);
    if (measured) {
      fromDue.recordValue(sinceDue);
      fromLastSheet.recordValue(sinceLastSheet);
    }
  }

  /** Its wait so far is recorded, or leaving it out would flatter the server. */
  void recordUnplayed(long sinceDue) {
    fromDue.recordValue(sinceDue);
    countFault("a phase was never played");
  }

  void recordLag(long nanos) {
    lag.recordValue(nanos);
  }

  void countDiff() {
    diffs++;
  }

  void countCorrection() {
    corrections++;
  }

  void countFinishedBattle() {
    finishedBattles++;
  }

  void countFault(String fault) {
    faults.merge(fault, 1L, Long::sum);
  }

  /** A line about the phases since it was last asked. */
  String progress() {
    String line =
        String.format(
            Locale.ROOT,
            "%,d phases, median %.1f ms, 99th percentile %.1f ms, %,d faults so far",
            lately.getTotalCount(),
            lately.getValueAtPercentile(50) / 1e6,
            lately.getValueAtPercentile(99) / 1e6,
            faults.values().stream().mapToLong(Long::longValue).sum());
    lately.reset();
    return line;
  }
}
