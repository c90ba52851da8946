package hexfleet.rules.resolve;

import java.util.OptionalInt;

/** A sheet is illegal, and is refused whole. */
public final class Refused extends Exception {
  private static final long serialVersionUID = 1;

  private final String code;
  private final String rule;
  private final int ship;
  private final int action;

  /**
   * @param action an index into the ship's fire orders, or -1 if the fault is in none of them
   */
  Refused(Objection objection, int ship, int action) {
    super(objection.sentence().get(), null, false, false);
    this.code = objection.code();
    this.rule = objection.rule();
    this.ship = ship;
    this.action = action;
  }

  public String code() {
    return code;
  }

  public String rule() {
    return rule;
  }

  public int ship() {
    return ship;
  }

  public OptionalInt action() {
    return action < 0 ? OptionalInt.empty() : OptionalInt.of(action);
  }
}
