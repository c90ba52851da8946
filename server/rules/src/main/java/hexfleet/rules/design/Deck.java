package hexfleet.rules.design;

import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Bearing;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Cell;
import hexfleet.rules.ship.Fitting;
import hexfleet.rules.ship.Mount;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.ship.ShipSystem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lays a ship's systems out on its deck plan (§6.1), where the file says or else where they suit.
 */
final class Deck {
  /** A system waiting for its cell, and the key that may name one. */
  record Berth(String name, ShipSystem system, List<Integer> cell, Fields fields, String key) {}

  private Deck() {}

  static List<Integer> cell(Fields fields, String key) {
    List<Integer> cell = fields.integers(key, 1, ShipClass.BATTLESHIP.length());
    if (!cell.isEmpty() && cell.size() != 2) {
      fields.error(key, key + " takes a column and a row, such as [2, 1]");
    }
    return fields.isSound(key) ? cell : List.of();
  }

  /** In the berths' order. There must be no more of them than cells. */
  static List<Mount> layOut(ShipClass shipClass, List<Berth> berths) {
    List<Cell> free = new ArrayList<>();
    for (int row = 0; row < shipClass.length(); row++) {
      for (int column = 0; column < shipClass.width(); column++) {
        free.add(new Cell(column, row));
      }
    }
    Map<Integer, Cell> cells = new HashMap<>();
    for (int i = 0; i < berths.size(); i++) {
      Cell chosen = chosen(shipClass, berths.get(i), free);
      if (chosen != null) {
        cells.put(i, chosen);
      }
    }
    List<Mount> mounts = new ArrayList<>();
    Map<String, Integer> numbered = new HashMap<>();
    for (int i = 0; i < berths.size(); i++) {
      Berth berth = berths.get(i);
      Cell cell = cells.get(i);
      if (cell == null) {
        cell =
            Collections.min(
                free, Comparator.comparingInt(suited(shipClass, berth.system())::stepsTo));
        free.remove(cell);
      }
      boolean twins =
          berths.stream().filter(other -> other.name().equals(berth.name())).count() > 1;
      String name =
          twins ? berth.name() + " " + numbered.merge(berth.name(), 1, Integer::sum) : berth.name();
      mounts.add(new Mount(name, berth.system(), cell));
    }
    return List.copyOf(mounts);
  }

  private static @Nullable Cell chosen(ShipClass shipClass, Berth berth, List<Cell> free) {
    if (berth.cell().isEmpty()) {
      return null;
    }
    Cell cell = new Cell(berth.cell().get(0) - 1, berth.cell().get(1) - 1);
    if (free.remove(cell)) {
      return cell;
    }
    boolean onDeck = cell.column() < shipClass.width() && cell.row() < shipClass.length();
    String why =
        onDeck
            ? "already holds another system"
            : "is off a deck " + shipClass.width() + " wide and " + shipClass.length() + " long";
    berth.fields().error(berth.key(), "cell " + berth.cell() + " " + why);
    return null;
  }

  /** Weapons go towards their arcs, screws astern, and the rest amidships. */
  private static Cell suited(ShipClass shipClass, ShipSystem system) {
    int across = 0;
    int along = system == Fitting.AETHER_SCREW ? 1 : 0;
    if (system instanceof Weapon weapon) {
      across = covers(weapon, 6) - covers(weapon, 18);
      along = covers(weapon, 12) - covers(weapon, 0);
    }
    return new Cell((1 + across) * (shipClass.width() / 2), (1 + along) * (shipClass.length() / 2));
  }

  private static int covers(Weapon weapon, int steps) {
    return weapon.arc().contains(Bearing.ofSteps(steps)) ? 1 : 0;
  }
}
