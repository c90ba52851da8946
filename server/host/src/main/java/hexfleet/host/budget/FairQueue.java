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

  /** The load that an address may always put on a lane, so that its other work starves none. */
  private static final double TRICKLE = 0.05;

  /**
   * The heavy visitors of addresses with more load than this share only as many threads as there
   * are cores. Others need not wait for those tasks, which can take seconds.
   */
  private static final double GREEDY = 0.25;

  /** A task that holds a thread until it is given to {@link #finish}. */
  record Started<T>(T task, Usage address, Usage visitor, boolean greedy) {}

  private final Lane lane;
  private final int cores;
  private final double scale;
  private final int maxRunning;
  private final Map<Usage, Map<Usage, Queue<T>>> addresses = new LinkedHashMap<>();
  private int running;
  private int greedyRunning;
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
        new Started<>(remove(address, visitor), address, visitor, isGreedy(address, visitor, now));
    count(started, 1);
    return started;
  }

  void finish(Started<T> started) {
    count(started, -1);
  }

  private void count(Started<T> started, int change) {
    running += change;
    greedyRunning += started.greedy ? change : 0;
    started.address.in(lane).running += change;
    started.visitor.in(lane).running += change;
  }

  /** The visitor whose turn it is at an address, if its task may start. */
  private @Nullable Usage nextOf(Usage address, long now) {
    Usage visitor = first(visitorsOf(address), waiting -> waiting.in(lane).running < cores, now);
    if (visitor == null) {
      return null;
    }
    double share = cores * scale;
    int threads = address.in(lane).running;
    boolean light = visitor.isLight(lane, now);
    boolean hasThread =
        (light ? threads <= share : threads < share)
            && (greedyRunning < cores || !isGreedy(address, visitor, now));
    boolean hasTime =
        address.load(lane, now) < (light ? LIGHT_MARGIN : 1) * lane.ceiling * share
            || address.loadIn(lane, now) < TRICKLE * share;
    return hasThread && hasTime ? visitor : null;
  }

  private boolean isGreedy(Usage address, Usage visitor, long now) {
    return !visitor.isLight(lane, now) && address.load(lane, now) >= GREEDY;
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
