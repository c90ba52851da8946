package hexfleet.app.soak;

import java.util.List;

/**
 * Whether a series of readings is flat. The first third is warm-up. Queues fill and empty all the
 * while, so the other two are compared by their medians.
 */
record Trend(double middle, double last) {
  private static final double SHARE_ALLOWED = 0.10;
  private static final double MEGABYTES_ALLOWED = 2;

  static Trend of(List<Double> megabytes) {
    int count = megabytes.size();
    return new Trend(
        median(megabytes.subList(count / 3, 2 * count / 3)),
        median(megabytes.subList(2 * count / 3, count)));
  }

  boolean isFlat() {
    return last - middle <= Math.max(MEGABYTES_ALLOWED, SHARE_ALLOWED * middle);
  }

  @Override
  public String toString() {
    return "median %.1f MB in the middle third and %.1f MB in the last".formatted(middle, last);
  }

  private static double median(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }
}
