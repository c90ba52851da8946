package hexfleet.rules.design;

import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Heading;
import hexfleet.rules.ship.Armour;
import hexfleet.rules.ship.Handling;
import hexfleet.rules.ship.Holofield;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.weapon.CardMount;
import java.util.List;

/**
 * The figures of a ship that do not come from its systems: a standard hull's (§14), or a card's own
 * (§13).
 *
 * @param capacity the mass it carries, or 0 for a card
 */
record Hull(
    int hp,
    int points,
    int capacity,
    int screwPower,
    Handling handling,
    Armour armour,
    int armourUpTo,
    Holofield holofield) {
  static final int MAX_CARD_ARMOUR = 20;
  private static final String SPECIAL = "special";

  static Hull standard(ShipClass shipClass, int armour, House house) {
    House.Numbers numbers = house.hull(shipClass);
    return new Hull(
        numbers.get("hp"),
        numbers.get("points"),
        numbers.get("mass"),
        house.part("aether-screw").get("power"),
        handling(numbers.get("speed"), numbers.get("turn"), numbers),
        Armour.allRound(armour),
        0,
        Holofield.NONE);
  }

  /** A ship file's {@code card} section. */
  static Hull card(Fields fields, ShipClass shipClass, int armour, House house) {
    House.Numbers numbers = house.hull(shipClass);
    int speed = CardMount.hexes(fields.integer("speed", 5, 40));
    String turn = fields.choice("turn", List.of("45", "90", SPECIAL));
    return new Hull(
        fields.integer("hp", 1, 10_000),
        fields.integer("points", 1, 100_000),
        0,
        numbers.get("card-power"),
        turn.equals(SPECIAL)
            ? Handling.special(speed, numbers.get("jump-marks"))
            : handling(speed, Integer.parseInt(turn), numbers),
        new Armour(
            fields.integer("front-armour", 0, MAX_CARD_ARMOUR, armour),
            armour,
            fields.integer("rear-armour", 0, MAX_CARD_ARMOUR, armour)),
        fields.integer("armour-up-to", 0, MAX_CARD_ARMOUR, 0),
        fields.choice("holofield", Holofield.NONE));
  }

  boolean isCard() {
    return capacity == 0;
  }

  private static Handling handling(int speed, int turnDegrees, House.Numbers numbers) {
    return new Handling(
        speed,
        turnDegrees / Heading.DEGREES_A_STEP,
        1,
        numbers.get("straight-run"),
        numbers.get("jump-marks"));
  }
}
