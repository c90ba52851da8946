package hexfleet.rules.form;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** Single values as people type them. */
final class Scalars {
  private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,9}(\\.0{1,9})?");
  private static final int MAX_QUOTED = 40;

  private Scalars() {}

  /** A key or a choice: "Torpedo bay" is {@code torpedo-bay}. */
  static String word(String text) {
    return plain(text).toLowerCase(Locale.ROOT).replace(' ', '-').replace('_', '-');
  }

  /** Always decimal, so that a heading of 090 is 90. */
  static OptionalInt integer(String text) {
    String number = plain(text);
    return NUMBER.matcher(number).matches()
        ? OptionalInt.of(new BigDecimal(number).intValue())
        : OptionalInt.empty();
  }

  /** An East Asian keyboard may type letters and digits at full width. */
  private static String plain(String text) {
    return Words.tidy(Normalizer.normalize(text, Normalizer.Form.NFKC));
  }

  /** For a message that begins "armour is". */
  static String describe(Node node) {
    return switch (node.shape()) {
      case EMPTY -> "empty";
      case LIST -> "a list";
      case MAPPING -> "a set of keys";
      case TEXT -> quote(node.text());
    };
  }

  static String quote(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= MAX_QUOTED;
    return "\""
        + (fits ? text : text.substring(0, text.offsetByCodePoints(0, MAX_QUOTED)) + "…")
        + "\"";
  }
}
