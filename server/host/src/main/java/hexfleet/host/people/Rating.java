package hexfleet.host.people;

import java.util.List;

/** A Glicko-2 rating, by Mark Glickman's method, on the scale that starts at 1500. */
public record Rating(double value, double deviation, double volatility) {
  /**
   * A rating is provisional while its deviation is over this. The leaderboard's index has it too.
   */
  static final int SETTLED = 110;

  private static final double UNRATED_DEVIATION = 350;
  private static final double SCALE = 400 / Math.log(10);
  private static final double TAU = 0.5;
  private static final double TOLERANCE = 1e-6;

  /** The score is 1 for a win, a half for a draw and 0 for a loss. */
  public record Game(Rating opponent, double score) {}

  /** Less certain, after this many rating periods with no game. */
  Rating idleFor(double periods) {
    double grown = Math.sqrt(square(deviation) + periods * square(volatility * SCALE));
    return new Rating(value, Math.min(grown, UNRATED_DEVIATION), volatility);
  }

  /** This share of the way to another, from 0 to 1. */
  Rating towards(Rating other, double share) {
    return new Rating(
        other.value + (value - other.value) * (1 - share),
        other.deviation + (deviation - other.deviation) * (1 - share),
        other.volatility + (volatility - other.volatility) * (1 - share));
  }

  /** After one rating period with these games. */
  public Rating after(List<Game> games) {
    double information = 0;
    double surprise = 0;
    for (Game game : games) {
      double weight = 1 / Math.sqrt(1 + 3 * square(game.opponent.deviation / SCALE / Math.PI));
      double expected = 1 / (1 + Math.exp(-weight * (value - game.opponent.value) / SCALE));
      information += square(weight) * expected * (1 - expected);
      surprise += weight * (game.score - expected);
    }
    double phi = deviation / SCALE;
    double sigma = nextVolatility(square(phi) + 1 / information, square(surprise / information));
    double variance = 1 / (1 / (square(phi) + square(sigma)) + information);
    return new Rating(value + SCALE * variance * surprise, SCALE * Math.sqrt(variance), sigma);
  }

  /** Bisects for the root of a function of log(volatility²), which falls through 0 once. */
  private double nextVolatility(double spread, double improvementSquared) {
    double start = Math.log(square(volatility));
    double low = start - TAU;
    double high =
        improvementSquared > spread
            ? Math.max(start, Math.log(improvementSquared - spread))
            : start;
    while (high - low > TOLERANCE) {
      double middle = (low + high) / 2;
      double grown = Math.exp(middle);
      double pull = grown * (improvementSquared - spread - grown) / (2 * square(spread + grown));
      if (pull > (middle - start) / square(TAU)) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return Math.exp((low + high) / 4);
  }

  private static double square(double number) {
    return number * number;
  }
}
