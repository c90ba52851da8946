package hexfleet.rules.weapon;

import hexfleet.rules.dice.Roll;
import hexfleet.rules.odds.DiceSum;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.resolve.Attacks;
import hexfleet.rules.resolve.Engagement;
import hexfleet.rules.resolve.Unguided;
import hexfleet.rules.resolve.Wound;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Ordnance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A torpedo in flight (§10.4). */
public record Torpedo(int range) implements Unguided {
  private static final Warhead WARHEAD = new Warhead(4, true);
  private static final int DICE_IN_HEX = 2;
  private static final int DICE_AROUND = 1;

  @Override
  public String kind() {
    return "torpedo";
  }

  @Override
  public List<Integer> figures() {
    return List.of(range);
  }

  @Override
  public Odds odds(Ordnance ordnance, Ship victim) {
    return WARHEAD.odds(ordnance.course(), victim, DICE_IN_HEX);
  }

  @Override
  public double meanHull(Ordnance ordnance, Ship victim) {
    return WARHEAD.meanHull(ordnance.course(), victim, DICE_IN_HEX);
  }

  // The ship has only so much hull to lose, however many of them hit.
  @Override
  public Odds together(List<Odds> strikes, Ship victim) {
    Odds all = Unguided.super.together(strikes, victim);
    double hull = 0;
    for (int hits = 0; hits <= strikes.size(); hits++) {
      int dice = hits * WARHEAD.dice() + (strikes.size() - hits) * DICE_IN_HEX;
      hull += all.hits().get(hits) * new DiceSum(dice, dice).mean(victim.condition().hull());
    }
    return new Odds(all.hits(), 0, hull, all.factors());
  }

  @Override
  public void detonate(Engagement engagement, Ordnance torpedo, @Nullable Ship victim) {
    int spared =
        victim != null && WARHEAD.strike(engagement, torpedo, victim) ? victim.id() : Unit.NONE;
    // Each object rolls from its own dice, so one that is unseen shifts no roll that is seen.
    String purpose = "blast " + torpedo.id();
    for (Ship ship : engagement.shipsInPlay()) {
      if (ship.id() != spared && torpedo.rangeTo(ship) <= 1) {
        new Wound(engagement, ship, engagement.dice(ship, purpose))
            .toHull(blastDice(torpedo.rangeTo(ship)), "blast");
      }
    }
    for (Ordnance other : engagement.ordnance()) {
      if (!other.aboard() && torpedo.rangeTo(other) <= 1) {
        Roll roll =
            Roll.of(
                Roll.Purpose.DAMAGE,
                engagement.dice(other, purpose).d6(blastDice(torpedo.rangeTo(other))));
        Attacks.shootDown(engagement, other, roll.total(), List.of(roll));
      }
    }
  }

  @Override
  public int blastDice(int range) {
    return range == 0 ? DICE_IN_HEX : range == 1 ? DICE_AROUND : 0;
  }
}
