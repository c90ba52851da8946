package hexfleet.app.bench;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;

/** One table of timings, with a row for each feature and a column for each size. */
final class Sheet {
  static final int FOR_A_TAIL = 100;

  private final Set<String> sizes = new LinkedHashSet<>();
  private final Map<String, Map<String, Object>> rows = new LinkedHashMap<>();

  interface Chore {
    void run() throws Exception;
  }

  /** The cells of one size. */
  final class Column {
    private final String size;

    private Column(String size) {
      this.size = size;
    }

    <T> T get(String what, Callable<T> work) throws Exception {
      long start = System.nanoTime();
      T result = work.call();
      ((Samples) row(what).computeIfAbsent(size, same -> new Samples())).since(start);
      return result;
    }

    void time(String what, Chore work) throws Exception {
      var unused =
          get(
              what,
              () -> {
                work.run();
                return true;
              });
    }

    /** For a figure that is not a time. */
    void note(String what, double figure) {
      row(what).put(size, "%,.0f".formatted(figure));
    }
  }

  /** What it times is thrown away. */
  static Column warmUp() {
    return new Sheet().column("");
  }

  /** A benchmark that did not get what it asked for has timed the wrong thing. */
  static void require(boolean holds, Object otherwise) {
    if (!holds) {
      throw new IllegalStateException(String.valueOf(otherwise));
    }
  }

  Column column(String size) {
    sizes.add(size);
    return new Column(size);
  }

  /** In Markdown. */
  @Override
  public String toString() {
    var text = new StringBuilder("| | " + String.join(" | ", sizes) + " |\n");
    text.append("|---".repeat(sizes.size() + 1)).append("|\n");
    rows.forEach(
        (what, cells) -> {
          text.append("| ").append(what);
          for (var size : sizes) {
            var cell = cells.getOrDefault(size, "");
            text.append(" | ")
                .append(cell instanceof Samples times ? times.cell(FOR_A_TAIL) : cell);
          }
          text.append(" |\n");
        });
    return text.toString();
  }

  private Map<String, Object> row(String what) {
    return rows.computeIfAbsent(what, same -> new HashMap<>());
  }
}
