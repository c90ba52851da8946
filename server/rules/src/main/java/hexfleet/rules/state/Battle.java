package hexfleet.rules.state;

import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Ship;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The whole truth of a battle, between a phase's movement and its shooting. Only the host holds
 * one: everyone else gets a view.
 *
 * @param ships in order of id, with those that have left play
 * @param contacts one for each ship
 * @param tallies one for each side
 */
public record Battle(
    Setup setup,
    Moment now,
    List<Ship> ships,
    List<Ordnance> ordnance,
    List<Contact> contacts,
    List<Tally> tallies,
    @Nullable Result result) {

  public Ship ship(int id) {
    return ships.get(id - 1);
  }

  public boolean isOver() {
    return result != null;
  }

  /** Whether a seat still has a ship to give orders to. */
  public boolean needsSheetFrom(int seat) {
    for (Ship ship : ships) {
      if (ship.seat() == seat && ship.isInPlay()) {
        return !isOver();
      }
    }
    return false;
  }
}
