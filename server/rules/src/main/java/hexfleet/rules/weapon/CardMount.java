package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.map.Arc;
import hexfleet.rules.map.Quarter;
import hexfleet.rules.odds.Strength;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The figures on a card weapon's line (§7.1, §13). The range is in hexes. */
public record CardMount(Arc arc, int range, Strength strength) {
  public static final int CM_A_HEX = 5;
  private static final Pattern STRENGTH =
      Pattern.compile("(?i)(?:D([36])(?:\\s*\\+\\s*([1-9]))?|(\\d{1,2}))");
  private static final int MAX_STRENGTH = 24;

  static CardMount read(Fields fields, int leastRangeCm) {
    int range = hexes(fields.integer("range", leastRangeCm, 150));
    List<Arc.Span> spans =
        fields.choices("arcs", Quarter.class).stream().distinct().map(Quarter::span).toList();
    if (spans.isEmpty()) {
      fields.error(
          "arcs", "arcs must list at least one of " + Words.oneOf(Fields.words(Quarter.class)));
    }
    return new CardMount(new Arc(spans), range, strength(fields));
  }

  public static int hexes(int cm) {
    return (cm + CM_A_HEX - 1) / CM_A_HEX;
  }

  String summary() {
    return strength.asDice() + " · range " + range;
  }

  private static Strength strength(Fields fields) {
    String text = fields.text("strength", 8);
    Matcher matcher = STRENGTH.matcher(text);
    if (matcher.matches()) {
      Strength strength =
          new Strength(
              number(matcher.group(2)) + number(matcher.group(3)), number(matcher.group(1)));
      if (strength.base() + strength.die() > 0 && strength.base() <= MAX_STRENGTH) {
        return strength;
      }
    }
    fields.error(
        "strength",
        "strength is \""
            + text
            + "\", but must be 1 to "
            + MAX_STRENGTH
            + ", or a roll such as D3+1");
    return Strength.of(1);
  }

  private static int number(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt(digits);
  }
}
