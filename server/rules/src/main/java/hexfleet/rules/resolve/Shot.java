package hexfleet.rules.resolve;

import hexfleet.rules.ship.Holofield;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Setup;

/**
 * All that a gun needs to know of one firing.
 *
 * @param barrels how many guns of a bank fire
 * @param speed the target's, as are the rest
 * @param armour of the quarter struck
 */
public record Shot(
    Gunners gunners, int barrels, int range, int speed, int armour, int screens, int evasion) {

  public static Shot of(Setup setup, Ship firer, int barrels, int range, Unit target) {
    return of(setup, firer, Gunners.of(firer, setup.house()), barrels, range, target);
  }

  static Shot of(Setup setup, Ship firer, Gunners gunners, int barrels, int range, Unit target) {
    if (!(target instanceof Ship ship)) {
      return new Shot(gunners, barrels, range, target.speed(), 0, 0, 0);
    }
    Holofield holofield = ship.card().defences().holofield();
    boolean cover =
        firer.helm().special() == Special.COME_ABOUT
            || setup.chart().isInCover(ship.hex(), firer.hex());
    return new Shot(
        gunners,
        barrels,
        range,
        ship.speed(),
        ship.armourAgainst(firer.course()),
        ship.screens(),
        cover ? holofield.evasionInCover(setup.house()) : holofield.evasion());
  }

  Shot withBarrels(int count) {
    return count == barrels
        ? this
        : new Shot(gunners, count, range, speed, armour, screens, evasion);
  }
}
