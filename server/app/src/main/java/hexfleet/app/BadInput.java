package hexfleet.app;

import hexfleet.rules.form.Words;
import java.util.Collection;

/** A command cannot do what it was asked. The message is all that the user sees. */
final class BadInput extends Exception {
  private static final long serialVersionUID = 1;

  BadInput(String message) {
    super(Words.printable(message));
  }

  static BadInput noSuch(String what, String given, Collection<String> known) {
    return new BadInput(
        "There is no " + what + " \"" + given + "\". Choose " + Words.oneOf(known) + ".");
  }

  static void requireWithin(String option, long value, long min, long max) throws BadInput {
    if (value < min || value > max) {
      throw new BadInput(
          option + " is " + value + ", but must be from " + min + " to " + max + ".");
    }
  }
}
