package hexfleet.rules.view;

import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.map.Zone;
import hexfleet.rules.ship.Holofield;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Side;
import java.util.List;

/** Who sees what, with the ships standing where they are now (§4.6). */
public final class Sight {
  private final Setup setup;
  private final int round;
  private final List<Ship> observers;
  private final List<Ship> publicShips;
  private final int survivors;

  public Sight(Setup setup, Moment now, List<Ship> ships) {
    this.setup = setup;
    this.round = now.round();
    this.observers = setup.fog() ? ships.stream().filter(Ship::isInPlay).toList() : List.of();
    this.survivors = observers.stream().mapToInt(Sight::ownerOf).reduce(0, (a, b) -> a | b);
    this.publicShips = commonlySeen();
  }

  /** The audiences that see a unit in play. A side that is out sees what the public does. */
  public int seenBy(Unit unit) {
    if (unit instanceof Ordnance ordnance && ordnance.aboard()) {
      return ownerOf(unit);
    }
    if (!setup.fog() || isSeenByAll(unit, publicShips)) {
      return Audience.EVERYONE;
    }
    return sidesSeeing(unit, observers);
  }

  /** Whether a ship in plain sight at a hex would be seen from another. */
  public static boolean reaches(Setup setup, Hex from, Hex to) {
    return from.distanceTo(to) <= setup.house().sightRange()
        && !setup.chart().blocksSight(from, to);
  }

  /**
   * The largest set of ships in which every side sees each ship from within the set. Were the
   * public shown a ship that only a hidden enemy sees, its owner could learn of that enemy by
   * spectating.
   */
  private List<Ship> commonlySeen() {
    List<Ship> ships = observers;
    while (true) {
      List<Ship> among = ships;
      ships = among.stream().filter(ship -> isSeenByAll(ship, among)).toList();
      if (ships.size() == among.size()) {
        return ships;
      }
    }
  }

  private boolean isSeenByAll(Unit unit, List<Ship> from) {
    return survivors != 0 && (sidesSeeing(unit, from) & survivors) == survivors;
  }

  private int sidesSeeing(Unit unit, List<Ship> from) {
    int sides = ownerOf(unit);
    if (unit instanceof Ship && isInGoalZone(unit.hex())) {
      return sides | survivors;
    }
    for (Ship observer : from) {
      if ((sides & ownerOf(observer)) == 0 && sees(observer.hex(), unit)) {
        sides |= ownerOf(observer);
      }
    }
    return sides;
  }

  private boolean sees(Hex from, Unit unit) {
    if (!reaches(setup, from, unit.hex())) {
      return false;
    }
    int reach = setup.house().sightRange();
    if (unit instanceof Ship ship) {
      if (ship.condition().firedRound() >= round - 1) {
        return true;
      }
      reach = ship.card().defences().holofield() == Holofield.STEALTH ? cut(reach) : reach;
    }
    int range = from.distanceTo(unit.hex());
    return range <= cut(reach) || (range <= reach && !setup.chart().isInCover(unit.hex(), from));
  }

  private boolean isInGoalZone(Hex hex) {
    for (Side side : setup.sides()) {
      Zone zone = side.zone();
      if (zone != null && zone.contains(hex)) {
        return true;
      }
    }
    return false;
  }

  private static int cut(int reach) {
    return reach * (100 - Holofield.CUT) / 100;
  }

  private static int ownerOf(Unit unit) {
    return Audience.side(unit.side()).bit();
  }
}
