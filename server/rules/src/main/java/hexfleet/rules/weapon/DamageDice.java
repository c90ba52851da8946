package hexfleet.rules.weapon;

import hexfleet.rules.dice.Dice;
import hexfleet.rules.dice.Roll;
import hexfleet.rules.odds.DiceSum;
import hexfleet.rules.odds.Harm;
import hexfleet.rules.ship.Card;
import java.util.Collections;
import java.util.List;

/**
 * A module's damage. Against shields at level S it rolls S more dice and drops the S highest
 * (§10.1).
 *
 * @param diceALevel further dice that it keeps for each shield level
 */
record DamageDice(int dice, int diceALevel, boolean drains) implements Harm {
  @Override
  public Blow deal(int hits, int shield, Dice source) {
    DiceSum sum = sum(shield);
    List<Integer> faces = source.d6(sum.rolled());
    Collections.sort(faces);
    Roll roll = new Roll(Roll.Purpose.DAMAGE, faces, (1 << sum.kept()) - 1, 0);
    return new Blow(
        drained(shield), Roll.of(Roll.Purpose.DAMAGE, roll.markedFaces()).total(), roll);
  }

  @Override
  public Mean mean(int hits, int shield, int hull) {
    return new Mean(drained(shield), sum(shield).mean(hull));
  }

  private DiceSum sum(int shield) {
    int level = Card.sixths(shield);
    int kept = dice + diceALevel * level;
    return new DiceSum(kept + level, kept);
  }

  private int drained(int shield) {
    return drains ? Math.min(shield, Card.BOXES) : 0;
  }
}
