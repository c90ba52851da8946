package hexfleet.host.budget;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One lane's waiting tasks, and the rule for whose goes next: first the address and then its
 * visitor. Light ones take turns, ahead of the rest, of which the least loaded goes first. Guarded
 * by the scheduler.
 */
final class FairQueue<T> {
  /** How far a light visitor may take its address over a ceiling that a heavy one has reached. */
  private static final double LIGHT_MARGIN = 1.25;

  /** A task that holds a thread until it is given to {@link #finish}. */
  record Started<T>(T task, Usage address, Usage visitor, boolean heavy) {}

  private final Lane lane;
  private final int cores;
  private final double scale;
  private final int maxRunning;
  private final Map<Usage, Map<Usage, Queue<T>>> addresses = new LinkedHashMap<>();
  private int running;
  private int heavyRunning;
  private int size;

  FairQueue(Lane lane, int cores, double scale) {
    this.lane = lane;
    this.cores = cores;
    this.scale = scale;
    // More than any one address can take, so that a light visitor elsewhere finds a thread free.
    this.maxRunning = lane == Lane.PASSWORD ? 1 : 2 * cores + 2;
  }

  int size() {
    return size;
  }

  void add(Usage address, Usage visitor, T task) {
    addresses
        .computeIfAbsent(address, same -> new LinkedHashMap<>())
        .computeIfAbsent(visitor, same -> new ArrayDeque<>())
        .add(task);
    address.waiting++;
    size++;
  }

  /** Null if no waiting task may start just now. */
  @Nullable Started<T> start(long now) {
    Usage address =
        size == 0 || running >= maxRunning
            ? null
            : first(addresses, waiting -> nextOf(waiting, now) != null, now);
    Usage visitor = address == null ? null : nextOf(address, now);
    if (address == null || visitor == null) {
      return null;
    }
    Started<T> started =
        new Started<>(remove(address, visitor), address, visitor, !visitor.isLight(lane, now));
    count(started, 1);
    return started;
  }

  void finish(Started<T> started) {
    count(started, -1);
  }

  private void count(Started<T> started, int change) {
    running += change;
    heavyRunning += started.heavy ? change : 0;
    started.address.running[lane.ordinal()] += change;
    started.visitor.running[lane.ordinal()] += change;
  }

  /** The visitor whose turn it is at an address, if its task may start. */
  private @Nullable Usage nextOf(Usage address, long now) {
    Usage visitor =
        first(visitorsOf(address), waiting -> waiting.running[lane.ordinal()] < cores, now);
    if (visitor == null) {
      return null;
    }
    double share = cores * scale;
    int threads = address.running[lane.ordinal()];
    double load = address.load(lane, now);
    boolean mayStart =
        visitor.isLight(lane, now)
            ? threads <= share && load < LIGHT_MARGIN * lane.ceiling * share
            : threads < share && load < lane.ceiling * share && heavyRunning < cores;
    return mayStart ? visitor : null;
  }

  private @Nullable Usage first(Map<Usage, ?> waiting, Predicate<Usage> isReady, long now) {
    Usage least = null;
    for (Usage usage : waiting.keySet()) {
      if (isReady.test(usage)) {
        if (usage.isLight(lane, now)) {
          return usage;
        }
        least = least == null || usage.load(lane, now) < least.load(lane, now) ? usage : least;
      }
    }
    return least;
  }

  /** Both go to the back of their queues. */
  private T remove(Usage address, Usage visitor) {
    Map<Usage, Queue<T>> visitors = visitorsOf(address);
    Queue<T> tasks = requireNonNull(visitors.remove(visitor));
    T task = tasks.remove();
    addresses.remove(address);
    if (!tasks.isEmpty()) {
      visitors.put(visitor, tasks);
    }
    if (!visitors.isEmpty()) {
      addresses.put(address, visitors);
    }
    address.waiting--;
    size--;
    return task;
  }

  private Map<Usage, Queue<T>> visitorsOf(Usage address) {
    return requireNonNull(addresses.get(address));
  }
}
