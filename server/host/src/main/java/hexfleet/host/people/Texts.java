package hexfleet.host.people;

import hexfleet.host.wire.Rejected;
import hexfleet.rules.form.Words;
import java.util.regex.Pattern;

/** What people type for others to read. */
public final class Texts {
  public static final int MAX_LINE = 300;

  /** The longest emoji take about this many UTF-16 units, and real text far fewer on average. */
  private static final int UNITS_A_CHARACTER = 15;

  private static final Pattern CHARACTER = Pattern.compile("\\X");

  /** Enough for any script. More would spill over the lines around. */
  private static final Pattern PILED_MARKS = Pattern.compile("(\\p{M}{4})\\p{M}+");

  private Texts() {}

  /** One line of plain text, which may be empty. */
  public static String line(String typed) throws Rejected {
    if (typed.length() > 4 * MAX_LINE || !fits(Words.tidy(typed), MAX_LINE)) {
      throw new Rejected("bad-text", "That is longer than " + MAX_LINE + " characters.");
    }
    return unpiled(Words.printable(Words.tidy(typed)));
  }

  /** Characters are counted as a reader would, so an emoji is one. */
  static boolean fits(String text, int characters) {
    return text.length() <= characters * UNITS_A_CHARACTER
        && CHARACTER.matcher(text).results().count() <= characters;
  }

  static String unpiled(String text) {
    return PILED_MARKS.matcher(text).replaceAll("$1");
  }
}
