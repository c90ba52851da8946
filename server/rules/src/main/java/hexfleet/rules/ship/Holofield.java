package hexfleet.rules.ship;

/** §4.5 and §4.6. */
public enum Holofield {
  NONE,
  PLAIN,
  STEALTH;

  public static final int CUT = 60;

  /** The percentage of hits that it cancels. */
  public int evasion() {
    return this == NONE ? 0 : CUT;
  }

  /** The same for a ship that is also in cover, where each cut applies to what the other leaves. */
  public int evasionInCover(House house) {
    return 100 - (100 - evasion()) * (100 - house.coverCut()) / 100;
  }
}
