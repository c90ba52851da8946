package hexfleet.rules.ship;

/** What a weapon does without an order (§2.6). */
public enum Mode {
  HOLD,
  AT_WILL,
  GUARD
}
