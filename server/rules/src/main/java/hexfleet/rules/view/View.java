package hexfleet.rules.view;

import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Fleet;
import hexfleet.rules.state.Location;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Result;
import hexfleet.rules.state.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A battle as one audience may know it.
 *
 * @param known every ship it knows of, in order of id
 * @param ships those of them that are in play and in sight
 * @param located where its hyperdrives found ships that it has not seen since
 */
public record View(
    Setup setup,
    Moment now,
    Audience audience,
    List<Known> known,
    List<Ship> ships,
    List<Ordnance> ordnance,
    List<Location> located,
    List<Fleet> fleets,
    @Nullable Result result) {

  /** A ship in sight. */
  public @Nullable Ship ship(int id) {
    int index = indexOf(id);
    return index < 0 ? null : ships.get(index);
  }

  /** A ship's place among those in sight, or -1. */
  public int indexOf(int id) {
    return search(ships, Ship::id, id);
  }

  public @Nullable Known known(int id) {
    int index = search(known, entry -> entry.ship().id(), id);
    return index < 0 ? null : known.get(index);
  }

  /** A ship or a piece of ordnance in sight. */
  public @Nullable Unit unit(int id) {
    Ship ship = ship(id);
    if (ship != null || id == Unit.NONE) {
      return ship;
    }
    for (Ordnance unit : ordnance) {
      if (unit.id() == id) {
        return unit;
      }
    }
    return null;
  }

  public List<Ship> enemies() {
    return shipsOwned(false);
  }

  public List<Ship> friends() {
    return shipsOwned(true);
  }

  /** Whether a ship's orders and stores are real, not stand-ins. */
  public boolean isOpen(Ship ship) {
    return audience.owns(ship) || result != null || audience.equals(Audience.ALL_SEEING);
  }

  private List<Ship> shipsOwned(boolean owned) {
    List<Ship> found = new ArrayList<>(ships.size());
    for (Ship ship : ships) {
      if (audience.owns(ship) == owned) {
        found.add(ship);
      }
    }
    return found;
  }

  // Ids rise from 1, so a ship stands before its id by as many as are missing from the list.
  private static <T> int search(List<T> list, ToIntFunction<T> idOf, int id) {
    int low = 0;
    int high = id < 1 ? -1 : Math.min(id, list.size()) - 1;
    for (int index = high; low <= high; index = (low + high) >>> 1) {
      int found = idOf.applyAsInt(list.get(index));
      if (found == id) {
        return index;
      }
      low = found < id ? index + 1 : low;
      high = found < id ? high : index - 1;
    }
    return -1;
  }
}
