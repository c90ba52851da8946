package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Die;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Shot;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Part;

/** A macro gun. It hits when the die is greater than the armour struck (§7.3). */
public record MacroGun(CardMount mount) implements CardWeapon, Gun {
  public static Part read(Fields fields, House.Numbers numbers) {
    return new Part("Macro battery", new MacroGun(CardMount.read(fields, 1)), 0);
  }

  /** A 6 also hits armour 6. Nothing hits higher armour. */
  static Die dieAgainst(int armour, boolean rerollsOnes) {
    return Die.hittingOn(armour == 6 ? 6 : armour + 1, rerollsOnes);
  }

  @Override
  public String type() {
    return "macro";
  }

  @Override
  public String rule() {
    return "7.1";
  }

  @Override
  public Attack against(Shot shot) {
    Die die = dieAgainst(shot.armour(), shot.gunners().rerollsOnes());
    return new Attack(mount.strength(), die, shot.evasion(), LEVEL_OR_HP);
  }
}
