package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Die;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Shot;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Part;

/** A lance or a laser. It hits on 4 or more, whatever the armour (§7.2). */
public record Beam(CardMount mount, int accuracy) implements CardWeapon, Gun {
  public static Part read(Fields fields, House.Numbers numbers) {
    return new Part(
        "Lance", new Beam(CardMount.read(fields, 1), fields.integer("accuracy", 0, 50, 0)), 0);
  }

  @Override
  public String type() {
    return "beam";
  }

  @Override
  public String rule() {
    return "7.1";
  }

  // Half the dice miss, so saving twice the accuracy in percent of those adds the accuracy.
  @Override
  public Attack against(Shot shot) {
    Die die = new Die(4, 1, 2 * accuracy, shot.gunners().rerollsOnes());
    return new Attack(mount.strength(), die, shot.evasion(), LEVEL_OR_HP);
  }
}
