package hexfleet.bots;

import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Side;
import hexfleet.rules.view.Known;
import hexfleet.rules.view.View;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a ship is trying to do besides shooting.
 *
 * @param destination where it heads when nothing bears
 * @param pull how much a hex nearer to that is worth, in hull boxes
 * @param quarry the enemy that its side must destroy, if in sight
 * @param escaping whether it is the ship that must jump out
 */
record Errand(Hex destination, double pull, int quarry, boolean escaping) {
  private static final double HUNTING = 0.4;
  private static final double ON_A_MISSION = 1.5;
  private static final int BEYOND_ANY_RANGE = 1_000_000;

  static Errand of(View view, Ship ship) {
    Goal goal = view.setup().sides().get(ship.side()).goal();
    if (goal instanceof Goal.Escape escape && escape.ship() == ship.id()) {
      return new Errand(ship.course().ahead(), HUNTING, Unit.NONE, true);
    }
    if (goal instanceof Goal.Hold hold && !hold.zone().contains(ship.hex())) {
      return new Errand(hold.zone().centre(), ON_A_MISSION, Unit.NONE, false);
    }
    Ship quarry = quarry(view, ship.side());
    return quarry != null
        ? new Errand(quarry.hex(), HUNTING, quarry.id(), false)
        : new Errand(nearestEnemy(view, ship), HUNTING, Unit.NONE, false);
  }

  /** The ship that it must destroy, or that another side must get away. */
  private static @Nullable Ship quarry(View view, int side) {
    List<Side> sides = view.setup().sides();
    for (int other = 0; other < sides.size(); other++) {
      Goal goal = sides.get(other).goal();
      if (other == side && goal instanceof Goal.Destroy destroy) {
        return view.ship(destroy.ship());
      }
      if (other != side && goal instanceof Goal.Escape escape) {
        return view.ship(escape.ship());
      }
    }
    return null;
  }

  /** In sight, or else lately seen. With neither, the fleets will meet in the middle. */
  private static Hex nearestEnemy(View view, Ship ship) {
    Hex nearest = view.setup().chart().centre();
    int least = Integer.MAX_VALUE;
    for (Known known : view.known()) {
      Ship other = known.ship();
      if (other.side() != ship.side()
          && other.isInPlay()
          && known.when().round() >= view.now().round() - 1) {
        int rank = ship.rangeTo(other) + (known.isInSight() ? 0 : BEYOND_ANY_RANGE);
        nearest = rank < least ? other.hex() : nearest;
        least = Math.min(least, rank);
      }
    }
    return nearest;
  }
}
