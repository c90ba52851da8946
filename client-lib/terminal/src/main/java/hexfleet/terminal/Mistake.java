package hexfleet.terminal;

/** What was typed cannot be done. The message says why. */
final class Mistake extends Exception {
  private static final long serialVersionUID = 1;

  Mistake(String message) {
    super(message);
  }
}
