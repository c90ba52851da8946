package hexfleet.rules.scenario;

import java.util.OptionalInt;

/** A table's terms or a fleet break §2.7. The message says how. */
public final class IllegalMuster extends Exception {
  private static final long serialVersionUID = 1;

  private final int ship;

  IllegalMuster(String message) {
    this(-1, message);
  }

  IllegalMuster(int ship, String message) {
    super(message, null, false, false);
    this.ship = ship;
  }

  /** The index in the fleet of the ship at fault. */
  public OptionalInt ship() {
    return ship < 0 ? OptionalInt.empty() : OptionalInt.of(ship);
  }
}
