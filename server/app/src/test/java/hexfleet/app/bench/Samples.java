package hexfleet.app.bench;

import java.util.ArrayList;
import java.util.List;

/** Durations of one kind. For any thread. */
final class Samples {
  private final List<Long> nanos = new ArrayList<>();

  /** Adds the time since a reading of {@link System#nanoTime}. */
  synchronized void since(long start) {
    nanos.add(System.nanoTime() - start);
  }

  synchronized void clear() {
    nanos.clear();
  }

  /** A row of a Markdown table: the count, the median, and the 90th and 99th percentiles in ms. */
  synchronized String row(String what) {
    if (nanos.isEmpty()) {
      throw new IllegalStateException("Nothing was measured: " + what);
    }
    nanos.sort(null);
    return "| %s | %d | %.1f | %.1f | %.1f |"
        .formatted(what, nanos.size(), millis(0.5), millis(0.9), millis(0.99));
  }

  /** The median in ms, and the 99th percentile if there are enough for one. */
  synchronized String cell(int enough) {
    nanos.sort(null);
    return figure(millis(0.5)) + (nanos.size() < enough ? "" : " (" + figure(millis(0.99)) + ")");
  }

  private static String figure(double millis) {
    return String.format(millis < 10 ? "%.1f" : "%,.0f", millis);
  }

  private double millis(double quantile) {
    return nanos.get((int) Math.ceil(quantile * nanos.size()) - 1) / 1e6;
  }
}
