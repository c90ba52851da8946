package hexfleet.rules.ship;

import hexfleet.rules.map.Moment;

/** The state of one system: whether it is broken, and its shots used this round. */
public record Marker(boolean broken, int used, Moment lastUsed) {
  public static final Marker FRESH = new Marker(false, 0, Moment.NEVER);

  public Marker withBroken(boolean isBroken) {
    return new Marker(isBroken, used, lastUsed);
  }

  public Marker using(int shots, Moment now) {
    return new Marker(broken, used + shots, now);
  }

  public Marker cleared() {
    return used == 0 ? this : new Marker(broken, 0, lastUsed);
  }
}
