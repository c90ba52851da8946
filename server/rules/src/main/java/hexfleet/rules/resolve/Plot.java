package hexfleet.rules.resolve;

import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A view with one sheet's standing orders laid over it, and the courses that follow. All planning
 * works from one, so it can use nothing that the player cannot see (§2.3).
 */
public final class Plot {
  private final View view;
  private final List<Ship> ships;
  private final List<Ship> enemies;

  /** Both in the order of the ships. */
  private final Hex[] hexes;

  private final @Nullable Voyage[] voyages;

  public Plot(View view, Sheet sheet) {
    this.view = view;
    this.ships = new ArrayList<>(view.ships());
    this.enemies = view.enemies();
    this.voyages = new Voyage[ships.size()];
    this.hexes = new Hex[ships.size()];
    for (int index = 0; index < hexes.length; index++) {
      hexes[index] = ships.get(index).hex();
    }
    for (Sheet.Orders orders : sheet.ships()) {
      Standing standing = orders.standing();
      int index = view.indexOf(orders.ship());
      if (standing != null && index >= 0 && !standing.equals(ships.get(index).standing())) {
        ships.set(index, ships.get(index).with(standing));
      }
    }
  }

  public View view() {
    return view;
  }

  /** Every ship in sight. */
  public List<Ship> ships() {
    return ships;
  }

  public List<Ship> enemies() {
    return enemies;
  }

  /** Those of {@link #ships} that are so near a hex. */
  public List<Ship> shipsWithin(int range, Hex hex) {
    return within(range, hex, ships, true);
  }

  /** Those of {@link #enemies} that are so near a hex. */
  public List<Ship> enemiesWithin(int range, Hex hex) {
    return within(range, hex, view.ships(), false);
  }

  private List<Ship> within(int range, Hex hex, List<Ship> among, boolean friendsToo) {
    List<Ship> near = new ArrayList<>();
    for (int index = 0; index < hexes.length; index++) {
      if (hexes[index].distanceTo(hex) <= range
          && (friendsToo || !view.audience().owns(among.get(index)))) {
        near.add(among.get(index));
      }
    }
    return near;
  }

  /** Of a ship in sight. Another side's is taken to hold its course and speed. */
  public Voyage voyage(Ship ship) {
    int index = view.indexOf(ship.id());
    Voyage voyage = voyages[index];
    if (voyage == null) {
      voyage = new Voyage(view.setup(), view.now(), ship);
      voyages[index] = voyage;
    }
    return voyage;
  }
}
