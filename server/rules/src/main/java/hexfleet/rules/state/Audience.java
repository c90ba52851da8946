package hexfleet.rules.state;

import hexfleet.rules.ship.Unit;

/** Who is looking: one side, or the public. A set of audiences is a mask of their bits. */
public record Audience(int index) {
  public static final int MAX_SIDES = 6;
  public static final Audience PUBLIC = new Audience(MAX_SIDES);

  /** Sees all, for replays. Nothing is sent to it while a battle lasts. */
  public static final Audience ALL_SEEING = new Audience(MAX_SIDES + 1);

  /** Sees every ship from outside, for spectators who are shown the battle late (§4.7). */
  public static final Audience LATE = new Audience(MAX_SIDES + 2);

  public static final int EVERYONE = (1 << (MAX_SIDES + 1)) - 1;

  public static Audience side(int side) {
    return new Audience(side);
  }

  public int bit() {
    return 1 << index;
  }

  public boolean isIn(int mask) {
    return (mask & bit()) != 0;
  }

  public boolean owns(Unit unit) {
    return unit.side() == index;
  }
}
