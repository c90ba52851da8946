package hexfleet.rules.odds;

import java.util.Arrays;
import java.util.List;

/**
 * The exact odds of one firing.
 *
 * @param hits the chance of 0, 1, 2 and more hits
 * @param shield mean shield points lost
 * @param hull mean hull boxes lost, or a piece of ordnance's strength
 */
public record Odds(List<Double> hits, double shield, double hull, List<String> factors) {
  public static final Odds NONE = new Odds(List.of(1.0), 0, 0, List.of());

  /** The odds of something that either works or does not. */
  public static Odds of(double chance, double hull, List<String> factors) {
    return new Odds(List.of(1 - chance, chance), 0, hull, factors);
  }

  /** The chance of at least one hit. */
  public double hit() {
    return hits.stream().skip(1).mapToDouble(Double::doubleValue).sum();
  }

  /** Both firings together, each against the target as it stands. */
  public Odds and(Odds other) {
    double[] both = new double[hits.size() + other.hits.size() - 1];
    for (int i = 0; i < hits.size(); i++) {
      for (int j = 0; j < other.hits.size(); j++) {
        both[i + j] += hits.get(i) * other.hits.get(j);
      }
    }
    return new Odds(
        Arrays.stream(both).boxed().toList(), shield + other.shield, hull + other.hull, factors);
  }
}
