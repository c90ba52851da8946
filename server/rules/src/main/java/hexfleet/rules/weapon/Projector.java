package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Arc;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Part;

/** It fires into a narrow arc, and hits harder the higher the target's shields (§10.3). */
public record Projector(Arc arc, int power, int interceptBonus) implements ModuleGun {
  public static Part read(Fields fields, House.Numbers numbers) {
    Facing facing = fields.choice("facing", Facing.FORE);
    return new Part(facing.naming("projector"), facing(facing, numbers), numbers.get("mass"));
  }

  public static Projector facing(Facing facing, House.Numbers numbers) {
    Arc arc = Arc.of(facing.degrees(), numbers.get(facing.isSide() ? "side-arc" : "end-arc"));
    return new Projector(arc, numbers.get("power"), numbers.get("intercept-bonus"));
  }

  @Override
  public String type() {
    return "projector";
  }

  @Override
  public String summary() {
    return "6d6 or more · " + power + " power";
  }

  @Override
  public String rule() {
    return "10.3";
  }

  @Override
  public DamageDice damage() {
    return new DamageDice(6, 1, true);
  }
}
