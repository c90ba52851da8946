package hexfleet.rules.weapon;

import hexfleet.rules.map.Arc;
import hexfleet.rules.odds.Harm;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Card;

/** A weapon from a ship card (§7). It has no mass, so no design may carry one. */
public interface CardWeapon extends Weapon {
  /** Each hit drains a shield level if there is one, and otherwise costs 1 HP (§7.4). */
  Harm.Fixed LEVEL_OR_HP =
      (hits, shield) -> {
        int drained = Math.min(hits, Card.sixths(shield));
        return new Harm.Blow(
            Math.min(shield, drained * Card.BOXES), (hits - drained) * Card.BOXES, null);
      };

  /** Each hit costs 1 HP, whatever the shields. */
  Harm.Fixed HP_TO_HULL = (hits, shield) -> new Harm.Blow(0, hits * Card.BOXES, null);

  CardMount mount();

  @Override
  default Arc arc() {
    return mount().arc();
  }

  @Override
  default int reach(Gunners gunners) {
    return mount().range();
  }

  @Override
  default String summary() {
    return mount().summary();
  }
}
