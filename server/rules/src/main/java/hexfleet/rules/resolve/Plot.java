package hexfleet.rules.resolve;

import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A view with one sheet's standing orders laid over it, and the courses that follow. All planning
 * works from one, so it can use nothing that the player cannot see (§2.3).
 */
public final class Plot {
  private final View view;
  private final List<Ship> ships;
  private final List<Ship> enemies;
  private final Map<Integer, Voyage> voyages = new HashMap<>();

  public Plot(View view, Sheet sheet) {
    this.view = view;
    this.ships = new ArrayList<>(view.ships());
    this.enemies = view.enemies();
    for (Sheet.Orders orders : sheet.ships()) {
      Standing standing = orders.standing();
      if (standing != null) {
        ships.replaceAll(ship -> ship.id() == orders.ship() ? ship.with(standing) : ship);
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

  /** Another side's ship is taken to hold its course and speed. */
  public Voyage voyage(Ship ship) {
    return voyages.computeIfAbsent(ship.id(), id -> new Voyage(view.setup(), view.now(), ship));
  }
}
