package hexfleet.rules.resolve;

import hexfleet.rules.odds.Odds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an order is likely to do.
 *
 * @param odds absent if nothing is expected to be rolled
 * @param warning empty, or a danger to the player's own side
 */
public record Forecast(@Nullable Odds odds, List<Track> tracks, String warning) {
  public static final Forecast NONE = new Forecast(null, List.of(), "");

  public static Forecast of(Odds odds) {
    return new Forecast(odds, List.of(), "");
  }
}
