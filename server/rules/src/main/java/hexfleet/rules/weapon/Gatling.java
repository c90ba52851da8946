package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Arc;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Part;
import hexfleet.rules.ship.Rate;
import hexfleet.rules.ship.ShipSystem;
import java.util.List;

/** It fires every phase for no power, and is meant mainly for ordnance (§10.2). */
public record Gatling(Arc arc, int rangeFactor, int interceptBonus) implements ModuleGun {
  public static Part read(Fields fields, House.Numbers numbers) {
    Facing facing = fields.choice("facing", Facing.FORE);
    return new Part(facing.naming("gatling"), facing(facing, numbers), numbers.get("mass"));
  }

  public static Gatling facing(Facing facing, House.Numbers numbers) {
    return new Gatling(facing.gunArc(), 2, numbers.get("intercept-bonus"));
  }

  @Override
  public String type() {
    return "gatling";
  }

  @Override
  public String summary() {
    return "1d6 · every phase";
  }

  @Override
  public String rule() {
    return "10.2";
  }

  @Override
  public DamageDice damage() {
    return new DamageDice(1, 0, false);
  }

  @Override
  public Rate rate() {
    return Rate.EVERY_PHASE;
  }

  @Override
  public List<Mode> modes() {
    return List.of(Mode.GUARD, Mode.AT_WILL, Mode.HOLD);
  }

  @Override
  public ShipSystem under(GameOption option, House house) {
    return option == GameOption.GATLING_TRIPLE_RANGE ? new Gatling(arc, 3, interceptBonus) : this;
  }
}
