package hexfleet.rules.resolve;

import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Ship;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a launch could meet an enemy. Ordnance that runs straight out from its ship is a known
 * distance away at each step, so only the hexes where an enemy is that far off just then matter.
 */
public final class Leads {
  private Leads() {}

  /** How far from its ship ordnance is after so many phases. It is placed one hex out. */
  public static int reach(int phases) {
    return 1 + Unguided.HEXES_A_PHASE * phases;
  }

  /** Every such hex within so many phases, whatever may be in the way. */
  public static List<Hex> of(Station station, int phases) {
    Hex from = station.ship().hex();
    List<Hex> leads = new ArrayList<>();
    int range = reach(phases) + Track.SHIP_HEXES_A_PHASE * phases;
    for (Ship ship : station.plot().shipsWithin(range, from)) {
      if (ship.side() == station.ship().side()) {
        continue;
      }
      if (from.distanceTo(ship.hex()) == reach(0)) {
        leads.add(ship.hex());
      }
      Voyage voyage = station.plot().voyage(ship);
      for (int phase = 1; phase <= phases; phase++) {
        add(leads, from, voyage.leg(phase), reach(phase - 1));
      }
    }
    return leads;
  }

  /** Ships move while the ordnance waits so far out, and then it moves. */
  private static void add(List<Hex> leads, Hex from, Voyage.Leg leg, int waiting) {
    for (Waypoint point : leg.path()) {
      if (from.distanceTo(point.course().hex()) == waiting) {
        leads.add(point.course().hex());
      }
    }
    int beyond = from.distanceTo(leg.ship().hex()) - waiting;
    if (beyond > 0 && beyond <= Unguided.HEXES_A_PHASE) {
      leads.add(leg.ship().hex());
    }
  }
}
