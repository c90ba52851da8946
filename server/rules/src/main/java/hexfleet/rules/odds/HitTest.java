package hexfleet.rules.odds;

import hexfleet.rules.dice.Dice;
import hexfleet.rules.dice.Roll;
import java.util.List;

/** How one die, check or shot of an attack is rolled, and the exact chances of that roll. */
public interface HitTest {
  /** The score of each attempt, where 0 is a miss. The dice are added to {@code shown}. */
  int[] roll(int attempts, Dice dice, List<Roll> shown);

  /** The chance that one attempt scores exactly 1. */
  double chanceOfOne();

  default double chanceOfTwo() {
    return 0;
  }

  /** What makes the chances, in a few words each. */
  List<String> factors();
}
