package hexfleet.rules.odds;

import hexfleet.rules.dice.Dice;
import hexfleet.rules.dice.Roll;
import java.util.List;
import java.util.stream.IntStream;

/** A d100 that hits when it is at most the chance (§9.3). */
public record Percentile(int chance, String grade) implements HitTest {
  public Percentile {
    chance = Math.max(0, chance);
  }

  @Override
  public int[] roll(int attempts, Dice dice, List<Roll> shown) {
    List<Integer> faces = IntStream.range(0, attempts).mapToObj(i -> dice.d100()).toList();
    shown.add(Roll.percentile(Roll.Purpose.PERCENTILE, faces, chance));
    return faces.stream().mapToInt(face -> face <= chance ? 1 : 0).toArray();
  }

  @Override
  public double[] chances() {
    return new double[] {(100 - chance) / 100.0, chance / 100.0, 0};
  }

  @Override
  public List<String> factors() {
    return List.of(grade + " shot", "hit on " + chance + " or less on d100");
  }
}
