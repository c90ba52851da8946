package hexfleet.host.room;

import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Occurrence;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What makes it too late to abort a rated battle (§12.4). */
final class Contest {
  private static final Set<Event.Kind> SHOTS =
      EnumSet.of(Event.Kind.FIRE_HIT, Event.Kind.FIRE_MISS, Event.Kind.LAUNCH);

  private Contest() {}

  static boolean hasShot(List<Occurrence> phase) {
    return phase.stream().anyMatch(occurrence -> SHOTS.contains(occurrence.event().kind()));
  }

  /** Without this, a side that is losing on points could hide until the last round and abort. */
  static boolean hasScore(Battle battle) {
    return battle.tallies().stream().anyMatch(side -> side.centreRounds() + side.zoneRounds() > 0)
        || battle.ships().stream().anyMatch(Contest::isHarmed);
  }

  private static boolean isHarmed(Ship ship) {
    return !ship.isInPlay() || ship.condition().hull() < ship.card().hull();
  }
}
