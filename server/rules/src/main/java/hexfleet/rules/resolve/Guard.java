package hexfleet.rules.resolve;

import hexfleet.rules.map.Moment;
import hexfleet.rules.odds.Attack;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Ordnance;
import java.util.List;

/** A ship's weapons on guard, firing at what is about to strike it (§11.4). */
public final class Guard {
  private Guard() {}

  public static void defend(Engagement engagement, int shipId, int ordnanceId) {
    List<Mode> modes = engagement.ship(shipId).standing().modes();
    for (int system = 0; system < modes.size(); system++) {
      if (modes.get(system) == Mode.GUARD) {
        fireUntilClear(engagement, shipId, system, ordnanceId);
      }
    }
  }

  // One barrel at a time, so that a bank fires only as many as it needs.
  private static void fireUntilClear(
      Engagement engagement, int shipId, int system, int ordnanceId) {
    Moment now = engagement.now();
    Gun gun = (Gun) engagement.ship(shipId).card().system(system);
    boolean draws = !gun.ammunition().isEmpty();
    for (Ordnance threat = engagement.ordnance(ordnanceId);
        threat != null;
        threat = engagement.ordnance(ordnanceId)) {
      Ship ship = engagement.ship(shipId);
      int lock = gun.lockFor(threat);
      if (!Readiness.isReady(ship, system, now, draws)
          || Readiness.lockObjection(ship, lock) != null
          || !gun.arc().covers(ship.course(), threat.course().originFor(ship.hex()))) {
        return;
      }
      engagement.put(Readiness.paid(ship, system, now, 1, draws, lock));
      Attack attack = gun.intercept(Shot.of(engagement.setup(), ship, 1, 0, threat));
      Attacks.guard(engagement, ship, system, attack, threat);
    }
  }
}
