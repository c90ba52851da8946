package hexfleet.rules.view;

import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Fleet;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Result;
import hexfleet.rules.state.Setup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A battle as one audience may know it.
 *
 * @param known every ship it knows of, in order of id
 * @param ships those of them that are in play and in sight
 */
public record View(
    Setup setup,
    Moment now,
    Audience audience,
    List<Known> known,
    List<Ship> ships,
    List<Ordnance> ordnance,
    List<Fleet> fleets,
    @Nullable Result result) {

  /** A ship in sight. */
  public @Nullable Ship ship(int id) {
    return find(ships, id);
  }

  /** A ship or a piece of ordnance in sight. */
  public @Nullable Unit unit(int id) {
    Ship ship = ship(id);
    return ship != null ? ship : find(ordnance, id);
  }

  public List<Ship> enemies() {
    return ships.stream().filter(ship -> !audience.owns(ship)).toList();
  }

  public List<Ship> friends() {
    return ships.stream().filter(audience::owns).toList();
  }

  /** Whether a ship's orders and stores are real, not stand-ins. */
  public boolean isOpen(Ship ship) {
    return audience.owns(ship) || result != null || audience.equals(Audience.ALL_SEEING);
  }

  private static <T extends Unit> @Nullable T find(List<T> units, int id) {
    for (T unit : units) {
      if (unit.id() == id) {
        return unit;
      }
    }
    return null;
  }
}
