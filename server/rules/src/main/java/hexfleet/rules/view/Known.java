package hexfleet.rules.view;

import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Ship;

/**
 * A ship as an audience knows it.
 *
 * @param when for a last-seen marker, when that was
 * @param researched by this audience
 */
public record Known(Ship ship, Presence presence, Moment when, boolean researched) {
  public enum Presence {
    /** On an open fleet list, but never seen. */
    LISTED,
    /** In sight, or seen to leave play. */
    SEEN,
    LAST_SEEN
  }

  public boolean isInSight() {
    return presence == Presence.SEEN && ship.isInPlay();
  }
}
