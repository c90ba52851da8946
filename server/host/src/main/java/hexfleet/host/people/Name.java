package hexfleet.host.people;

import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.SpoofChecker;
import com.ibm.icu.text.UnicodeSet;
import hexfleet.bots.Bot;
import hexfleet.host.wire.Rejected;
import hexfleet.rules.form.Words;
import java.util.List;
import java.util.stream.Stream;

/**
 * A player's name, and two forms of what it looks like (Unicode's skeletons). Names that share
 * either are too alike: folding case first catches "ALICE", and folding it last catches "AIice".
 */
public record Name(String text, String key, String shape) {
  private static final int MAX = 24;
  private static final SpoofChecker SKELETONS = new SpoofChecker.Builder().build();
  private static final Normalizer2 FOLD = Normalizer2.getNFKCCasefoldInstance();

  /** But for the joiners, selectors and tags that emoji and some scripts need. */
  private static final UnicodeSet INVISIBLE =
      new UnicodeSet(
              "[[[:DI:][:Cf:][:Co:][:Cn:]\\u2800]-[\\u200C\\u200D\\uFE0E\\uFE0F\\U000E0020-\\U000E007F\\U000E0100-\\U000E01EF]]")
          .freeze();

  private static final UnicodeSet SUBSTANTIAL = new UnicodeSet("[[:L:][:N:][:So:]]").freeze();
  private static final List<Name> RESERVED =
      Stream.concat(
              Stream.of("Admin", "Host", "Hexfleet", "You", Account.MUTED_NAME),
              Bot.STOCK.keySet().stream().map(Bot::title))
          .map(Name::like)
          .toList();

  /** One that someone may take. */
  static Name chosen(String typed) throws Rejected {
    if (!Texts.fits(typed.strip(), 2 * MAX) || !Texts.fits(Words.tidy(typed), MAX)) {
      throw new Rejected("bad-name", "A name has at most " + MAX + " characters.");
    }
    Name name = like(typed);
    if (!Words.isPrintable(name.text)
        || INVISIBLE.containsSome(name.text)
        || !Texts.unpiled(name.text).equals(name.text)) {
      throw new Rejected(
          "bad-name", "A name cannot hold invisible or control characters, or piled-up accents.");
    }
    if (SUBSTANTIAL.containsNone(name.text)) {
      throw new Rejected("bad-name", "A name needs a letter, a digit or a symbol.");
    }
    if (RESERVED.stream()
        .anyMatch(other -> other.key.equals(name.key) || other.shape.equals(name.shape))) {
      throw taken();
    }
    return name;
  }

  /** One to look for. */
  public static Name like(String typed) {
    String text = Words.tidy(typed.substring(0, Math.min(typed.length(), 1_000)));
    return new Name(
        text,
        Words.tidy(SKELETONS.getSkeleton(FOLD.normalize(text))),
        Words.tidy(SKELETONS.getSkeleton(FOLD.normalize(SKELETONS.getSkeleton(text)))));
  }

  static Rejected taken() {
    return new Rejected("name-taken", "Someone has that name, or one that looks like it.");
  }
}
