package hexfleet.app;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;

/** A share of decided battles, with its 95% Wilson score interval. */
record WinRate(int won, int decided) {
  private static final double Z = 1.959964;

  /** Where nothing was decided, there is no rate and the interval is all of 0 to 1. */
  ObjectNode json() {
    return Output.object()
        .put("won", won)
        .put("decided", decided)
        .put("rate", decided == 0 ? null : Double.valueOf((double) won / decided))
        .put("low", bound(-1))
        .put("high", bound(1));
  }

  String percent() {
    return decided == 0 ? "     -" : String.format(Locale.ROOT, "%5.1f%%", 100.0 * won / decided);
  }

  String interval() {
    return String.format(Locale.ROOT, "%.1f%% to %.1f%%", 100 * bound(-1), 100 * bound(1));
  }

  private double bound(int sign) {
    double spread = (double) won * (decided - won) / Math.max(1, decided);
    double bound = (won + Z * Z / 2 + sign * Z * Math.sqrt(spread + Z * Z / 4)) / (decided + Z * Z);
    return Math.max(0, Math.min(1, bound));
  }
}
