package hexfleet.rules.odds;

import hexfleet.rules.dice.Dice;
import hexfleet.rules.dice.Roll;
import java.util.ArrayList;
import java.util.List;

/** A d100 that hits when it is at most the chance (§9.3). */
public record Percentile(int chance, String grade) implements HitTest {
  public Percentile {
    chance = Math.max(0, chance);
  }

  @Override
  public int[] roll(int attempts, Dice dice, List<Roll> shown) {
    List<Integer> faces = new ArrayList<>(attempts);
    int[] scores = new int[attempts];
    for (int i = 0; i < attempts; i++) {
      faces.add(dice.d100());
      scores[i] = faces.get(i) <= chance ? 1 : 0;
    }
    shown.add(Roll.percentile(Roll.Purpose.PERCENTILE, faces, chance));
    return scores;
  }

  @Override
  public double chanceOfOne() {
    return chance / 100.0;
  }

  @Override
  public List<String> factors() {
    return List.of(grade + " shot", "hit on " + chance + " or less on d100");
  }
}
