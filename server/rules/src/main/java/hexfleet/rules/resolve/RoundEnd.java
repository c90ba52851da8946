package hexfleet.rules.resolve;

import hexfleet.rules.dice.Roll;
import hexfleet.rules.map.Zone;
import hexfleet.rules.ship.Condition;
import hexfleet.rules.ship.Fitting;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Tally;
import java.util.List;

/** The end of a round (§2.4). */
final class RoundEnd {
  private RoundEnd() {}

  static void resolve(Engagement engagement) {
    for (Ship ship : engagement.shipsInPlay()) {
      Ship mended = repaired(engagement, recharged(engagement, ship));
      engagement.put(
          mended.with(
              mended.condition().forNewRound(), mended.stores().forNewRound(mended.fullPower())));
    }
    for (int side = 0; side < engagement.tallies().size(); side++) {
      tally(engagement, side);
    }
  }

  /** §5.3. */
  private static Ship recharged(Engagement engagement, Ship ship) {
    Condition condition = ship.condition();
    int spare = Math.min(ship.stores().power(), engagement.setup().house().maxRecharge());
    int points = Math.min(ship.card().shieldPoints(), condition.shield() + spare);
    if (points == condition.shield()
        || condition.harmed()
        || ship.working(Fitting.SHIELD_GENERATOR) == 0
        || engagement.setup().chart().isCorona(ship.hex())) {
      return ship;
    }
    Ship recharged = ship.with(condition.withShield(points));
    engagement.report(Event.Kind.RECHARGED, ship).damage(ship, recharged).send();
    return recharged;
  }

  /** §6.4. */
  private static Ship repaired(Engagement engagement, Ship ship) {
    Condition condition = ship.condition();
    int repairOn = engagement.setup().house().repairOn();
    for (int system = 0; system < condition.markers().size(); system++) {
      if (ship.marker(system).broken()) {
        List<Integer> die = engagement.dice(ship, "repair").d6(1);
        Roll roll = Roll.marking(Roll.Purpose.REPAIR, die, face -> face >= repairOn);
        if (roll.successes() > 0) {
          condition = condition.withMarker(system, ship.marker(system).withBroken(false));
          engagement.report(Event.Kind.REPAIRED, ship).system(system).rolls(List.of(roll)).send();
        }
      }
    }
    return ship.with(condition);
  }

  /**
   * §12.2. Holding the centre is not announced, since that would tell where unseen ships are not.
   */
  private static void tally(Engagement engagement, int side) {
    Tally tally = engagement.tallies().get(side);
    Zone zone = engagement.setup().sides().get(side).zone();
    int centreRounds =
        tally.centreRounds() + (holdsAlone(engagement, side, engagement.setup().centre()) ? 1 : 0);
    int zoneRounds = tally.zoneRounds();
    if (zone != null && holdsAlone(engagement, side, zone)) {
      zoneRounds++;
      engagement.announce(Event.Kind.ZONE_HELD).side(side).amount(zoneRounds).send();
    }
    engagement.tallies().set(side, new Tally(centreRounds, zoneRounds));
  }

  private static boolean holdsAlone(Engagement engagement, int side, Zone zone) {
    int present = 0;
    for (Ship ship : engagement.ships()) {
      present |= ship.isInPlay() && zone.contains(ship.hex()) ? 1 << ship.side() : 0;
    }
    return present == 1 << side;
  }
}
