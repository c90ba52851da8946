package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Arc;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Part;

/** §10.5. */
public record Cannon(Arc arc, int dice, int power, int interceptBonus) implements ModuleGun {
  public static Part read(Fields fields, House.Numbers numbers) {
    Facing facing = fields.choice("facing", Facing.FORE);
    return new Part(facing.naming("cannon"), facing(facing, numbers), numbers.get("mass"));
  }

  public static Cannon facing(Facing facing, House.Numbers numbers) {
    return new Cannon(
        facing.gunArc(), numbers.get("dice"), numbers.get("power"), numbers.get("intercept-bonus"));
  }

  @Override
  public String type() {
    return "cannon";
  }

  @Override
  public String summary() {
    return dice + "d6 · " + power + " power";
  }

  @Override
  public String rule() {
    return "10.5";
  }

  @Override
  public DamageDice damage() {
    return new DamageDice(dice, 0, true);
  }
}
