package hexfleet.rules.resolve;

import hexfleet.rules.state.Ordnance;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ordnance of an {@link Engagement}, in order of launch. */
final class Aloft {
  private final List<Ordnance> units;

  /** Where the last search ended. Ordnance is mostly walked in order, so the next begins there. */
  private int cursor;

  Aloft(List<Ordnance> units) {
    this.units = new ArrayList<>(units);
  }

  /** A copy. */
  List<Ordnance> all() {
    return new ArrayList<>(units);
  }

  @Nullable Ordnance get(int id) {
    return seek(id) ? units.get(cursor) : null;
  }

  void put(Ordnance unit) {
    if (seek(unit.id())) {
      units.set(cursor, unit);
    } else {
      units.add(unit);
    }
  }

  void remove(int id) {
    if (seek(id)) {
      units.remove(cursor);
    }
  }

  private boolean seek(int id) {
    for (int left = units.size(); left > 0; left--, cursor++) {
      cursor = cursor < units.size() ? cursor : 0;
      if (units.get(cursor).id() == id) {
        return true;
      }
    }
    return false;
  }
}
