package hexfleet.rules.design;

import hexfleet.rules.form.Fields;
import hexfleet.rules.ship.Crew;
import hexfleet.rules.ship.Fitting;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Part;
import hexfleet.rules.weapon.Battery;
import hexfleet.rules.weapon.Beam;
import hexfleet.rules.weapon.Cannon;
import hexfleet.rules.weapon.Claw;
import hexfleet.rules.weapon.Gatling;
import hexfleet.rules.weapon.Hangar;
import hexfleet.rules.weapon.Hyperdrive;
import hexfleet.rules.weapon.MacroGun;
import hexfleet.rules.weapon.Magazine;
import hexfleet.rules.weapon.MissileBay;
import hexfleet.rules.weapon.Projector;
import hexfleet.rules.weapon.Railgun;
import hexfleet.rules.weapon.SalvoTubes;
import hexfleet.rules.weapon.TorpedoBay;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Every type of part that a ship file may list. A new weapon needs one line here. */
final class Parts {
  private static final int BALLISTIC_A_LEVEL = 10;
  private static final int BALLISTIC_SU_A_LEVEL = 3;
  private static final Map<String, BiFunction<Fields, House.Numbers, Part>> READERS =
      new LinkedHashMap<>();

  static {
    READERS.put("battery", Battery::read);
    READERS.put("railgun", Railgun::read);
    READERS.put("magazine", Magazine::read);
    READERS.put("gatling", Gatling::read);
    READERS.put("cannon", Cannon::read);
    READERS.put("projector", Projector::read);
    READERS.put("torpedo-bay", TorpedoBay::read);
    READERS.put("missile-bay", MissileBay::read);
    READERS.put("hangar", Hangar::read);
    READERS.put("hyperdrive", Hyperdrive::read);
    READERS.put("aether-screw", Parts::screw);
    READERS.put("fire-control", Parts::fireControl);
    READERS.put("targeting", Parts::targeting);
    READERS.put("ballistic-fire-control", Parts::ballistic);
    READERS.put("beam", Beam::read);
    READERS.put("macro", MacroGun::read);
    READERS.put("salvo", SalvoTubes::read);
    READERS.put("claw", Claw::read);
  }

  private Parts() {}

  /** A part and the type that it was listed as. */
  record Typed(String type, Part part) {}

  static Optional<Typed> read(Fields fields, House house) {
    Map<String, Function<Fields, Typed>> readers = new LinkedHashMap<>();
    READERS.forEach(
        (type, reader) ->
            readers.put(type, own -> new Typed(type, reader.apply(own, house.part(type)))));
    return fields.variant("type", readers);
  }

  private static Part screw(Fields fields, House.Numbers numbers) {
    return new Part(Fitting.AETHER_SCREW.title(), Fitting.AETHER_SCREW, numbers.get("mass"));
  }

  private static Part fireControl(Fields fields, House.Numbers numbers) {
    int count = fields.integer("count", 1, 6, 1);
    return new Part(
        "Further fire control", null, count * numbers.get("mass"), new Crew(0, 0, 0, count));
  }

  private static Part targeting(Fields fields, House.Numbers numbers) {
    int bonus = Integer.parseInt(fields.choice("bonus", List.of("5", "10")));
    return new Part(
        "Targeting +" + bonus, null, bonus / 5 * numbers.get("mass"), new Crew(0, bonus, 0, 0));
  }

  /** §9.4. */
  private static Part ballistic(Fields fields, House.Numbers numbers) {
    int level = fields.integer("level", 1, 3, 1);
    return new Part(
        "Ballistic fire control " + level,
        null,
        level * BALLISTIC_SU_A_LEVEL,
        new Crew(0, 0, level * BALLISTIC_A_LEVEL, 0));
  }
}
