package hexfleet.terminal;

import hexfleet.protocol.messages.Refusal;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Small conversions between what is sent, shown and typed. */
final class Text {
  static final int DEGREES_PER_STEP = 15;

  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}]");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Pattern OPENING = Pattern.compile("[\\p{Ps}⎡⎢⎣]");
  private static final Pattern CLOSING = Pattern.compile("[\\p{Pe}⎤⎥⎦]");

  private Text() {}

  /** With nothing that could move the cursor, change the terminal or reorder a line. */
  static String printable(String text) {
    return INVISIBLE.matcher(CONTROL.matcher(text).replaceAll("\uFFFD")).replaceAll("");
  }

  /**
   * Printable, and with round brackets for any other kind, so that it cannot pass for a readout.
   */
  static String plain(String text) {
    return CLOSING.matcher(OPENING.matcher(printable(text)).replaceAll("(")).replaceAll(")");
  }

  /** A name as one word to type, such as "last-light". */
  static String slug(String name) {
    return name.toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
        .replaceAll("^-|-$", "");
  }

  /** An enum's constant as one word to type, without the prefix that its kind shares. */
  static String word(Enum<?> constant) {
    return slug(constant.name().replaceFirst("^(WEAPON_MODE|SPECIAL_ORDER)_", ""));
  }

  static String compass(int heading) {
    return String.format(Locale.ROOT, "%03d", heading * DEGREES_PER_STEP);
  }

  /** Column and row, as the rulebook counts them. */
  static String place(int q, int r) {
    return q + "," + (r + Math.floorDiv(q, 2));
  }

  /** Never rounds a doubt up to certainty, or a chance down to none. */
  static String percent(float chance) {
    int rounded = Math.round(chance * 100);
    return (chance > 0 && chance < 1 ? Math.max(1, Math.min(99, rounded)) : rounded) + "%";
  }

  static String sentence(Refusal refusal) {
    return refusal.getMessage()
        + (refusal.getRule().isEmpty() ? "" : " (§" + refusal.getRule() + ")");
  }

  /** The parts that are not empty. */
  static String joined(String separator, String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
  }
}
