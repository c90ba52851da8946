package hexfleet.rules.resolve;

import hexfleet.rules.map.Hex;
import hexfleet.rules.odds.DiceSum;
import hexfleet.rules.ship.Ship;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The blast that a ship would take from ordnance going off near it, on present courses (§10.4).
 *
 * @param dice from all the ordnance together
 * @param first the first track whose blast catches the ship
 */
public record Blast(Ship ship, int dice, Track first) {
  /** Null if the ship is clear. A track that strikes the ship has that in its own odds. */
  public static @Nullable Blast on(Plot plot, Ship ship, List<Track> tracks) {
    int dice = 0;
    Track first = null;
    for (Track track : tracks) {
      int more = dice(plot, ship, track);
      dice += more;
      first = first == null && more > 0 ? track : first;
    }
    return first == null ? null : new Blast(ship, dice, first);
  }

  public double meanHull() {
    return new DiceSum(dice, dice).mean(ship.condition().hull());
  }

  public double chanceToDestroy() {
    return new DiceSum(dice, dice).chanceOfAtLeast(ship.condition().hull());
  }

  private static int dice(Plot plot, Ship ship, Track track) {
    Track.Detonation detonation = track.detonation();
    if (detonation == null
        || !track.makesBlast()
        || detonation.phase() > Track.SHIP_HORIZON
        || track.strikes(ship)) {
      return 0;
    }
    Hex centre = track.arrival().hex();
    Voyage.Leg leg = plot.voyage(ship).leg(detonation.phase());
    int range = leg.ship().isInPlay() ? leg.ship().hex().distanceTo(centre) : Integer.MAX_VALUE;
    if (detonation.asShipsMove()) {
      // The ship may be at any step of its move when another sets the ordnance off.
      for (Waypoint point : leg.path()) {
        range = point.isStep() ? Math.min(range, point.course().hex().distanceTo(centre)) : range;
      }
    }
    return track.flight().blastDice(range);
  }
}
