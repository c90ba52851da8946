package hexfleet.rules.weapon;

import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Check;
import hexfleet.rules.odds.Strength;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Shot;

/** A gun that hits on a check against speed and range, and rolls dice for damage (§10.1). */
interface ModuleGun extends Gun {
  DamageDice damage();

  /** What it adds to a check against ordnance (§11.3). */
  int interceptBonus();

  /** How many times the range counts in the difficulty. */
  default int rangeFactor() {
    return 1;
  }

  /** As far as a double 6 hits a ship at rest. */
  @Override
  default int reach(Gunners gunners) {
    return (12 + gunners.checkBonus()) / rangeFactor();
  }

  @Override
  default Attack against(Shot shot) {
    return new Attack(Strength.of(1), check(shot, 0), shot.evasion(), damage());
  }

  @Override
  default Attack intercept(Shot shot) {
    return Attack.onOrdnance(Strength.of(1), check(shot, interceptBonus()));
  }

  private Check check(Shot shot, int bonus) {
    return new Check(
        shot.gunners().checkBonus() + bonus, shot.speed() + rangeFactor() * shot.range());
  }
}
