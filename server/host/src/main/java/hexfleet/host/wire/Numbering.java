package hexfleet.host.wire;

import hexfleet.protocol.messages.AudienceRecord;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.view.View;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * One audience's ids. They count up in the order that it learns of things, so they tell nothing of
 * what it has not seen.
 */
final class Numbering {
  /** An id that no unit has, so a made-up number is refused just as an unseen unit is. */
  private static final int UNKNOWN = Integer.MIN_VALUE;

  private final Map<Integer, Integer> numbers = new HashMap<>();
  private final Map<Integer, Integer> ids = new HashMap<>();
  private int last;
  private int saved;

  int numberOf(int id) {
    if (id == Unit.NONE) {
      return 0;
    }
    Integer number = numbers.get(id);
    if (number == null) {
      number = ++last;
      numbers.put(id, number);
      ids.put(number, id);
    }
    return number;
  }

  /** 0 for a unit that it does not know of. */
  int numberIfAny(int id) {
    return numbers.getOrDefault(id, 0);
  }

  int idOf(int number) {
    return number == 0 ? Unit.NONE : ids.getOrDefault(number, UNKNOWN);
  }

  /** Ordnance that comes back into sight is numbered anew. */
  void keepOnly(View view) {
    if (numbers.size() > view.known().size() + view.ordnance().size()) {
      Set<Integer> kept = new HashSet<>();
      view.known().forEach(known -> kept.add(known.ship().id()));
      view.ordnance().forEach(ordnance -> kept.add(ordnance.id()));
      numbers.keySet().retainAll(kept);
      ids.values().retainAll(kept);
    }
  }

  /** Those given since it was last saved. */
  void save(AudienceRecord.Builder record) {
    for (int number = saved + 1; number <= last; number++) {
      if (ids.containsKey(number)) {
        record.addNumbering(idOf(number)).addNumbering(number);
      }
    }
    record.setLastNumber(last);
    saved = last;
  }

  void restore(AudienceRecord record) {
    for (int i = 0; i < record.getNumberingCount(); i += 2) {
      // It may have had another number before it was lost from sight.
      ids.remove(numbers.put(record.getNumbering(i), record.getNumbering(i + 1)));
      ids.put(record.getNumbering(i + 1), record.getNumbering(i));
    }
    last = record.getLastNumber();
    saved = last;
  }
}
