package hexfleet.rules.odds;

import hexfleet.rules.dice.Dice;
import hexfleet.rules.dice.Roll;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A d6 that scores by its face (§7.2, §7.3, §8.2).
 *
 * @param hitsOn the lowest face that scores; 7 never does
 * @param sixScores what a 6 scores: 1 or 2
 * @param accuracy a miss becomes a hit when a d100 is at most this
 * @param rerollsOnes under Lock on (§3.5)
 */
public record Die(int hitsOn, int sixScores, int accuracy, boolean rerollsOnes) implements HitTest {
  /** The plain dice, without and with the reroll, by the face that hits. */
  private static final Die[][] PLAIN = {plain(false), plain(true)};

  public static Die hittingOn(int face, boolean rerollsOnes) {
    return face >= 0 && face <= 6
        ? PLAIN[rerollsOnes ? 1 : 0][face]
        : new Die(face, 1, 0, rerollsOnes);
  }

  private static Die[] plain(boolean rerollsOnes) {
    return IntStream.rangeClosed(0, 6)
        .mapToObj(face -> new Die(face, 1, 0, rerollsOnes))
        .toArray(Die[]::new);
  }

  @Override
  public int[] roll(int attempts, Dice dice, List<Roll> shown) {
    List<Integer> faces = dice.d6(attempts);
    List<Integer> rerolls = new ArrayList<>();
    List<Integer> saves = new ArrayList<>();
    int[] scores = new int[attempts];
    for (int i = 0; i < attempts; i++) {
      int face = faces.get(i);
      if (face == 1 && rerollsOnes) {
        face = dice.d6();
        rerolls.add(face);
      }
      scores[i] = score(face);
    }
    for (int i = 0; i < attempts && accuracy > 0; i++) {
      if (scores[i] == 0) {
        int save = dice.d100();
        saves.add(save);
        scores[i] = save <= accuracy ? 1 : 0;
      }
    }
    shown.add(Roll.marking(Roll.Purpose.TO_HIT, faces, face -> face >= hitsOn));
    if (!rerolls.isEmpty()) {
      shown.add(Roll.marking(Roll.Purpose.REROLL, rerolls, face -> face >= hitsOn));
    }
    if (!saves.isEmpty()) {
      shown.add(Roll.percentile(Roll.Purpose.ACCURACY, saves, accuracy));
    }
    return scores;
  }

  @Override
  public double chanceOfOne() {
    double unaided = chanceOfFaces(hitsOn, sixScores == 1 ? 6 : 5);
    return accuracy == 0 ? unaided : unaided + chanceOfFaces(1, hitsOn - 1) * accuracy / 100;
  }

  @Override
  public double chanceOfTwo() {
    return sixScores == 2 && hitsOn <= 6 ? chanceOfFaces(6, 6) : 0;
  }

  @Override
  public List<String> factors() {
    List<String> factors = new ArrayList<>();
    factors.add(hitsOn > 6 ? "cannot hit" : "hit on " + hitsOn + (hitsOn < 6 ? "+" : ""));
    if (sixScores > 1) {
      factors.add("a 6 scores " + sixScores);
    }
    if (accuracy > 0) {
      factors.add("accuracy saves " + accuracy + "% of misses");
    }
    if (rerollsOnes) {
      factors.add("Lock on rerolls 1s");
    }
    return factors;
  }

  private int score(int face) {
    return face < hitsOn ? 0 : face == 6 ? sixScores : 1;
  }

  private double chanceOfFaces(int lowest, int highest) {
    double chance = 0;
    for (int face = Math.max(1, lowest); face <= Math.min(6, highest); face++) {
      chance += !rerollsOnes ? 1 / 6.0 : face == 1 ? 1 / 36.0 : 7 / 36.0;
    }
    return chance;
  }
}
