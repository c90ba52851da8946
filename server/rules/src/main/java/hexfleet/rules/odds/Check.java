package hexfleet.rules.odds;

import hexfleet.rules.dice.Dice;
import hexfleet.rules.dice.Roll;
import java.util.List;

/** 2d6 plus a bonus against a difficulty (§5.4). */
public record Check(int bonus, int difficulty) implements HitTest {
  /** Both dice are marked if it passes. */
  public Roll roll(Dice dice) {
    List<Integer> faces = dice.d6(2);
    boolean passes = faces.get(0) + faces.get(1) >= needs();
    return new Roll(Roll.Purpose.CHECK, faces, passes ? 0b11 : 0, needs());
  }

  @Override
  public int[] roll(int attempts, Dice dice, List<Roll> shown) {
    int[] scores = new int[attempts];
    for (int i = 0; i < attempts; i++) {
      Roll roll = roll(dice);
      shown.add(roll);
      scores[i] = Integer.signum(roll.successes());
    }
    return scores;
  }

  @Override
  public double chanceOfOne() {
    int ways = 0;
    for (int total = needs(); total <= 12; total++) {
      ways += 6 - Math.abs(total - 7);
    }
    return ways / 36.0;
  }

  @Override
  public List<String> factors() {
    return List.of("2d6 + " + bonus + " against difficulty " + difficulty);
  }

  private int needs() {
    return Math.max(2, difficulty - bonus);
  }
}
