package hexfleet.rules.ship;

import hexfleet.rules.map.Moment;

/**
 * How often a system can be used (§2.5).
 *
 * @param together whether a round's shots may fall in one phase
 * @param restRounds the rounds it must sit out after one in which it fired
 */
public record Rate(int shotsARound, boolean together, int restRounds) {
  public static final Rate ONCE_A_ROUND = new Rate(1, true, 0);
  public static final Rate EVERY_PHASE = new Rate(Moment.PHASES, false, 0);

  /** The shots it has for this phase. */
  public int shotsLeft(Marker marker, Moment now) {
    if (restRounds > 0 && now.round() <= marker.lastUsed().round() + restRounds) {
      return 0;
    }
    if (together) {
      return shotsARound - marker.used();
    }
    return marker.lastUsed().equals(now) ? 0 : 1;
  }
}
