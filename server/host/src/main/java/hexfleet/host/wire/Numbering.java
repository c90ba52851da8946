package hexfleet.host.wire;

import hexfleet.protocol.messages.AudienceRecord;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.view.View;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One audience's ids. They count up in the order that it learns of things, so they tell nothing of
 * what it has not seen.
 */
final class Numbering {
  /** An id that no unit has, so a made-up number is refused just as an unseen unit is. */
  private static final int UNKNOWN = Integer.MIN_VALUE;

  // Pairs, in order of number. Every battle in memory has several of these, and maps would be the
  // larger part of it.
  private int[] ids = {};
  private int[] numbers = {};
  private int count;

  /** Units are mostly asked for in order, so a search starts after the last one found. */
  private int found;

  private int last;
  private int saved;
  private @Nullable Map<Integer, Integer> recalled;

  int numberOf(int id) {
    int number = numberIfAny(id);
    return number != 0 || id == Unit.NONE ? number : add(id, ++last);
  }

  /** 0 for a unit that it does not know of. */
  int numberIfAny(int id) {
    for (int tried = 0; tried < count; tried++) {
      found = found + 1 < count ? found + 1 : 0;
      if (ids[found] == id) {
        return numbers[found];
      }
    }
    return 0;
  }

  int idOf(int number) {
    int place = Arrays.binarySearch(numbers, 0, count, number);
    return number == 0 ? Unit.NONE : place < 0 ? UNKNOWN : ids[place];
  }

  /** Ordnance that comes back into sight is numbered anew. */
  void keepOnly(View view) {
    if (count > view.known().size() + view.ordnance().size()) {
      IntPredicate inView = unitsOf(view);
      int kept = 0;
      for (int place = 0; place < count; place++) {
        if (inView.test(ids[place])) {
          ids[kept] = ids[place];
          numbers[kept++] = numbers[place];
        }
      }
      count = kept;
    }
  }

  /** All of them, or only those given since it was last saved. */
  void save(AudienceRecord.Builder record, boolean all) {
    for (int place = 0; place < count; place++) {
      if (all || numbers[place] > saved) {
        record.addNumbering(ids[place]).addNumbering(numbers[place]);
      }
    }
    record.setLastNumber(last);
    saved = last;
  }

  /** Each record in turn, and then {@link #restore}. */
  void recall(AudienceRecord record) {
    if (recalled == null) {
      recalled = new HashMap<>();
    }
    for (int i = 0; i < record.getNumberingCount(); i += 2) {
      recalled.put(record.getNumbering(i), record.getNumbering(i + 1));
    }
    last = record.getLastNumber();
  }

  boolean hasRecalled() {
    return recalled != null;
  }

  /** For looking units up on another thread. */
  Numbering copy() {
    Numbering copy = new Numbering();
    copy.ids = Arrays.copyOf(ids, count);
    copy.numbers = Arrays.copyOf(numbers, count);
    copy.count = count;
    copy.last = last;
    return copy;
  }

  /** Carries on with the numbers that the recalled records give to a view's units. */
  void restore(View view) {
    Map<Integer, Integer> latest = Objects.requireNonNullElse(recalled, Map.of());
    recalled = null;
    saved = last;
    count = 0;
    IntPredicate inView = unitsOf(view);
    latest.entrySet().stream()
        .filter(pair -> inView.test(pair.getKey()))
        .sorted(Map.Entry.comparingByValue())
        .forEach(pair -> add(pair.getKey(), pair.getValue()));
  }

  private int add(int id, int number) {
    if (count == ids.length) {
      ids = Arrays.copyOf(ids, Math.max(8, 2 * count));
      numbers = Arrays.copyOf(numbers, ids.length);
    }
    ids[count] = id;
    numbers[count++] = number;
    return number;
  }

  private static IntPredicate unitsOf(View view) {
    Set<Integer> flying = new HashSet<>();
    view.ordnance().forEach(ordnance -> flying.add(ordnance.id()));
    return id -> view.known(id) != null || flying.contains(id);
  }
}
