package hexfleet.rules.ship;

/** A special order for one round (§3.5). */
public enum Special {
  NONE,
  FULL_AHEAD,
  LOCK_ON,
  COME_ABOUT;

  public boolean forbidsTurning() {
    return this == FULL_AHEAD || this == LOCK_ON;
  }
}
