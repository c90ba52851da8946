package hexfleet.rules.form;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Pieces of English that messages share, and the cleaning of text that people type. */
public final class Words {
  private static final Pattern GAP = Pattern.compile("[\\s\\p{Z}]+");

  /** Control characters, and those that reverse the direction of what follows. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

  private Words() {}

  public static String count(int number, String one, String many) {
    return number + " " + (number == 1 ? one : many);
  }

  public static String dice(int number) {
    return count(number, "die", "dice");
  }

  /** "a, b or c". */
  public static String oneOf(Collection<?> items) {
    List<String> words = items.stream().map(String::valueOf).toList();
    int last = words.size() - 1;
    return last < 1
        ? String.join("", words)
        : String.join(", ", words.subList(0, last)) + " or " + words.get(last);
  }

  public static String capitalised(String text) {
    return text.isEmpty()
        ? text
        : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }

  /** With accents composed and every run of white space as one space. */
  public static String tidy(String text) {
    return GAP.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)).replaceAll(" ").strip();
  }

  /** The id that was typed, or else the only one that differs from it by spaces, _ or -. */
  public static Optional<String> idAmong(Collection<String> ids, String typed) {
    if (ids.contains(typed)) {
      return Optional.of(typed);
    }
    String word = Scalars.word(typed);
    List<String> alike = ids.stream().filter(id -> Scalars.word(id).equals(word)).toList();
    return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
  }

  public static boolean isPrintable(String text) {
    return !UNPRINTABLE.matcher(text).find();
  }

  /** Safe to quote in a terminal or a log. */
  public static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll("\uFFFD");
  }
}
