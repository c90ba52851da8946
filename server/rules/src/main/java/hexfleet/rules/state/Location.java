package hexfleet.rules.state;

import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import java.util.Comparator;

/** Where and when a hyperdrive found an unseen ship (§10.6). It does not say which ship. */
public record Location(Hex hex, Moment when) {
  /** An order that tells nothing of the ships that were found. */
  public static final Comparator<Location> OLDEST_FIRST =
      Comparator.comparingInt((Location location) -> location.when.round())
          .thenComparingInt(location -> location.when.phase())
          .thenComparingInt(location -> location.hex.q())
          .thenComparingInt(location -> location.hex.r());
}
