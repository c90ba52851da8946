package hexfleet.rules.dice;

import hexfleet.rules.map.Moment;

/** Where a battle's dice come from. Each address has its own run, so no roll shifts another's. */
@FunctionalInterface
public interface Chance {
  /** The actor is the id of a ship or a piece of ordnance. */
  record Address(Moment when, int actor, String purpose) {}

  Dice at(Address address);
}
