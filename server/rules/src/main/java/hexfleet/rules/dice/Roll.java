package hexfleet.rules.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Dice as they fell, for the readouts (§12.3).
 *
 * @param marked bit n is set if die n counted
 * @param needs the least total that passes a check, or the highest d100 that succeeds, or 0
 */
public record Roll(Purpose purpose, List<Integer> faces, int marked, int needs) {

  public enum Purpose {
    TO_HIT,
    STRENGTH,
    REROLL,
    ACCURACY,
    CHECK,
    PERCENTILE,
    EVASION,
    LANE,
    DAMAGE,
    CRITICAL,
    REPAIR
  }

  public static Roll of(Purpose purpose, List<Integer> faces) {
    return new Roll(purpose, faces, 0, 0);
  }

  public static Roll marking(Purpose purpose, List<Integer> faces, IntPredicate counts) {
    int marked = 0;
    for (int i = 0; i < faces.size(); i++) {
      marked |= counts.test(faces.get(i)) ? 1 << i : 0;
    }
    return new Roll(purpose, faces, marked, 0);
  }

  /** Each d100 succeeds when it is at most {@code needs}. */
  public static Roll percentile(Purpose purpose, List<Integer> faces, int needs) {
    return new Roll(purpose, faces, marking(purpose, faces, face -> face <= needs).marked, needs);
  }

  public int successes() {
    return Integer.bitCount(marked);
  }

  public int total() {
    int total = 0;
    for (int face : faces) {
      total += face;
    }
    return total;
  }

  public List<Integer> markedFaces() {
    List<Integer> counted = new ArrayList<>(successes());
    for (int i = 0; i < faces.size(); i++) {
      if ((marked & 1 << i) != 0) {
        counted.add(faces.get(i));
      }
    }
    return counted;
  }
}
