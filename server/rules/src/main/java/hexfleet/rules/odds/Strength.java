package hexfleet.rules.odds;

import hexfleet.rules.dice.Dice;
import hexfleet.rules.dice.Roll;
import hexfleet.rules.form.Words;
import java.util.List;

/** How many attempts an attack makes: a number, plus a die of so many sides if not 0 (§7.1). */
public record Strength(int base, int die) {
  public static Strength of(int base) {
    return new Strength(base, 0);
  }

  public int roll(Dice dice, List<Roll> shown) {
    if (die == 0) {
      return base;
    }
    int face = dice.roll(die);
    shown.add(Roll.of(Roll.Purpose.STRENGTH, List.of(face)));
    return base + face;
  }

  int least() {
    return base + Integer.signum(die);
  }

  int most() {
    return base + die;
  }

  /** Such as "12" or "D3+1". */
  public String label() {
    return die == 0 ? Integer.toString(base) : "D" + die + (base > 0 ? "+" + base : "");
  }

  public String asDice() {
    return die == 0 ? Words.dice(base) : label() + " dice";
  }
}
