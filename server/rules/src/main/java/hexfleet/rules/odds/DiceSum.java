package hexfleet.rules.odds;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The exact distribution of the lowest {@code kept} of {@code rolled} d6, added up. */
public record DiceSum(int rolled, int kept) {
  private static final Map<DiceSum, double[]> MEANS = new ConcurrentHashMap<>();

  /** The mean of the total, where any total above the cap counts as the cap. */
  public double mean(int cap) {
    double[] means = MEANS.get(this);
    means = means != null ? means : MEANS.computeIfAbsent(this, DiceSum::meansByCap);
    return means[Math.min(cap, means.length - 1)];
  }

  public double chanceOfAtLeast(int total) {
    return Arrays.stream(chances()).skip(total).sum();
  }

  private double[] meansByCap() {
    double[] chances = chances();
    double[] means = new double[chances.length];
    for (int cap = 0; cap < means.length; cap++) {
      for (int total = 0; total < chances.length; total++) {
        means[cap] += chances[total] * Math.min(total, cap);
      }
    }
    return means;
  }

  // Decides how many dice show each face, lowest first, since those are the ones kept.
  private double[] chances() {
    double[][] ways = new double[rolled + 1][6 * kept + 1];
    ways[0][0] = 1;
    for (int face = 1; face <= 6; face++) {
      double[][] next = new double[rolled + 1][6 * kept + 1];
      for (int placed = 0; placed <= rolled; placed++) {
        double weight = 1;
        for (int showing = 0; placed + showing <= rolled; showing++) {
          int added = face * Math.max(0, Math.min(showing, kept - placed));
          for (int total = 0; total + added <= 6 * kept; total++) {
            next[placed + showing][total + added] += ways[placed][total] * weight;
          }
          weight *= (rolled - placed - showing) / (6.0 * (showing + 1));
        }
      }
      ways = next;
    }
    return ways[rolled];
  }
}
