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

  /** Until the next change. */
  private @Nullable List<Ordnance> copy;

  Aloft(List<Ordnance> units) {
    this.units = new ArrayList<>(units);
    this.copy = List.copyOf(units);
  }

  /** Later changes do not show in it. */
  List<Ordnance> all() {
    if (copy == null) {
      copy = List.copyOf(units);
    }
    return copy;
  }

  @Nullable Ordnance get(int id) {
    return seek(id) ? units.get(cursor) : null;
  }

  void put(Ordnance unit) {
    copy = null;
    if (seek(unit.id())) {
      units.set(cursor, unit);
    } else {
      units.add(unit);
    }
  }

  void remove(int id) {
    copy = null;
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
