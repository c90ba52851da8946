package hexfleet.rules.weapon;

import hexfleet.rules.dice.Dice;
import hexfleet.rules.dice.Roll;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Quarter;
import hexfleet.rules.odds.DiceSum;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.resolve.Engagement;
import hexfleet.rules.resolve.Wound;
import hexfleet.rules.ship.Cell;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Ordnance;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * What a torpedo or a missile does to the ship it reaches: a roll for the silhouette, then
 * expanding damage (§10.4).
 */
record Warhead(int dice, boolean rerolls) {
  /** Of the 216 falls of three dice, those that hit: without and with the reroll, by lanes. */
  private static final int[][] WAYS = {new Warhead(0, false).ways(), new Warhead(0, true).ways()};

  /** Whether it hit. */
  boolean strike(Engagement engagement, Ordnance ordnance, Ship victim) {
    Dice source = engagement.dice(ordnance, "strike");
    Quarter struck = victim.quarterStruckBy(ordnance.course());
    int lanes = victim.card().shipClass().lanesEachSide(struck);
    List<Roll> rolls = new ArrayList<>();
    int total = silhouette(lanes, source, rolls);
    boolean hit = isOn(total, lanes);
    int evasion = victim.card().defences().holofield().evasion();
    if (hit && evasion > 0) {
      Roll evade = Roll.percentile(Roll.Purpose.EVASION, List.of(source.d100()), evasion);
      rolls.add(evade);
      hit = evade.successes() == 0;
    }
    engagement
        .report(hit ? Event.Kind.STRIKE_HIT : Event.Kind.STRIKE_MISS, ordnance)
        .target(victim)
        .rolls(rolls)
        .amount(hit ? 1 : 0)
        .expecting(chance(ordnance.course(), victim))
        .send();
    if (hit) {
      Cell impact = victim.card().shipClass().lane(struck, total).get(0);
      int breakOn = engagement.setup().house().breakOn();
      Roll damage = Roll.marking(Roll.Purpose.DAMAGE, source.d6(dice), face -> face >= breakOn);
      // Each step away loses the highest die, so the high dice reach as many steps as there are of
      // them.
      new Wound(engagement, victim, source)
          .expanding(damage, cell -> cell.stepsTo(impact) < damage.successes());
    }
    return hit;
  }

  /** Arriving on a course, with so many dice of damage even if it misses. */
  Odds odds(Course arrival, Ship victim, int diceIfMissed) {
    int lanes = lanes(arrival, victim);
    List<String> factors =
        new ArrayList<>(List.of("2d6 from " + (7 - lanes) + " to " + (7 + lanes)));
    if (rerolls) {
      factors.add("one die rerolled");
    }
    int evasion = victim.card().defences().holofield().evasion();
    if (evasion > 0) {
      factors.add("evasion cancels " + evasion + "%");
    }
    return Odds.of(chance(arrival, victim), meanHull(arrival, victim, diceIfMissed), factors);
  }

  double meanHull(Course arrival, Ship victim, int diceIfMissed) {
    double hit = chance(arrival, victim);
    int hull = victim.condition().hull();
    return hit * new DiceSum(dice, dice).mean(hull)
        + (1 - hit) * new DiceSum(diceIfMissed, diceIfMissed).mean(hull);
  }

  private double chance(Course arrival, Ship victim) {
    int evasion = victim.card().defences().holofield().evasion();
    return WAYS[rerolls ? 1 : 0][lanes(arrival, victim)] / 216.0 * (100 - evasion) / 100;
  }

  private static int lanes(Course arrival, Ship victim) {
    return victim.card().shipClass().lanesEachSide(victim.quarterStruckBy(arrival));
  }

  private int[] ways() {
    int[] ways = new int[ShipClass.BATTLESHIP.lanesEachSide(Quarter.PORT) + 1];
    for (int lanes = 0; lanes < ways.length; lanes++) {
      for (int faces = 0; faces < 216; faces++) {
        Iterator<Integer> falls =
            List.of(faces % 6 + 1, faces / 6 % 6 + 1, faces / 36 + 1).iterator();
        ways[lanes] +=
            isOn(silhouette(lanes, sides -> falls.next(), new ArrayList<>()), lanes) ? 1 : 0;
      }
    }
    return ways;
  }

  /** The total that stands. On a miss it keeps the die that leaves the better chance. */
  private int silhouette(int lanes, Dice source, List<Roll> shown) {
    Roll first = Roll.of(Roll.Purpose.LANE, source.d6(2));
    shown.add(first);
    if (!rerolls || isOn(first.total(), lanes)) {
      return first.total();
    }
    int one = first.faces().get(0);
    int other = first.faces().get(1);
    int kept = waysWith(one, lanes) >= waysWith(other, lanes) ? one : other;
    Roll second = Roll.of(Roll.Purpose.LANE, List.of(kept, source.d6()));
    shown.add(second);
    return second.total();
  }

  private static int waysWith(int kept, int lanes) {
    return Math.min(6, 7 + lanes - kept) - Math.max(1, 7 - lanes - kept) + 1;
  }

  private static boolean isOn(int total, int lanes) {
    return Math.abs(total - 7) <= lanes;
  }
}
