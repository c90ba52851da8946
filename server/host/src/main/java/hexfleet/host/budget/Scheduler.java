package hexfleet.host.budget;

import static java.util.Objects.requireNonNull;

import hexfleet.host.wire.Rejected;
import java.lang.management.ManagementFactory;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs all costly work, away from the network threads, and charges its time to whoever asked. Work
 * that does run on a network thread is charged here too, and only a {@link #isQuiet quiet} address
 * may do any without waiting its turn. For any thread.
 */
public final class Scheduler implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Scheduler.class);

  /** The part of the cores that an address may take straight from the network threads. */
  private static final double QUIET = 0.1;

  /** More than an address's connections can be waiting for, unless they keep hanging up. */
  private static final int MAX_WAITING = 1_000;

  /** How often tasks that wait only for a load to fall are looked at again. */
  private static final long RECHECK_MILLIS = 4;

  /**
   * Work on a network thread is timed by the wall, which is cheaper to read. It is brief, so any
   * more than this was a pause of the whole process, and not its payer's doing.
   */
  private static final long LONGEST_HERE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

  private static final int FIRST_SWEEP = 1_000;

  /** A running task's hold on its lane. */
  public interface Turn {
    /** Lets the next task start, for when this one is stuck. Its time is still charged. */
    void giveUp();
  }

  private record Task(Payer charged, Consumer<Turn> work) {}

  private final int cores;
  private final double scale;
  private final LongSupplier nanoTime;
  private final LongSupplier threadTime;
  private final Map<Lane, FairQueue<Task>> lanes = new EnumMap<>(Lane.class);

  /** A visitor's by its {@link Payer}, and an address's by its text. */
  private final Map<Object, Usage> usages = new HashMap<>();

  private final ExecutorService threads = Executors.newCachedThreadPool(daemons("worker"));
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(daemons("scheduler"));
  private int sweepAt = FIRST_SWEEP;
  private boolean recheckDue;
  private boolean closed;

  /**
   * @param cores about the most that one address can keep busy
   * @param scale how many times the usual share each address has
   */
  public Scheduler(int cores, double scale) {
    // The management classes load when first used, and not while the server starts.
    this(
        cores,
        scale,
        System::nanoTime,
        () -> ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
  }

  Scheduler(int cores, double scale, LongSupplier nanoTime, LongSupplier threadTime) {
    this.threadTime = threadTime;
    this.cores = cores;
    this.scale = scale;
    this.nanoTime = nanoTime;
    for (Lane lane : Lane.values()) {
      lanes.put(lane, new FairQueue<>(lane, cores, scale));
    }
  }

  /** For a request. It fails with just what the task throws, or as busy if too many are waiting. */
  public synchronized <T> CompletableFuture<T> call(Payer payer, Lane lane, Callable<T> task) {
    long now = nanoTime.getAsLong();
    if (usage(payer.address(), now).waiting >= MAX_WAITING * scale
        && usage(payer, now).unfinished > 0) {
      return CompletableFuture.failedFuture(Rejected.askingTooMuch());
    }
    CompletableFuture<T> result = new CompletableFuture<>();
    execute(
        payer,
        payer,
        lane,
        turn -> {
          try {
            result.complete(task.call());
          } catch (Exception | Error e) {
            result.completeExceptionally(e);
          }
        });
    return result;
  }

  /**
   * For work that cannot be refused, of which the caller keeps only a bounded amount waiting. It
   * takes one payer's turn, and may be charged to another.
   */
  public synchronized void execute(Payer turnOf, Payer charged, Lane lane, Consumer<Turn> work) {
    long now = nanoTime.getAsLong();
    sweep(now);
    Usage address = usage(turnOf.address(), now);
    Usage visitor = usage(turnOf, now);
    address.unfinished++;
    visitor.unfinished++;
    queueOf(lane).add(address, visitor, new Task(charged, work));
    dispatch();
  }

  public synchronized boolean isQuiet(Payer payer) {
    Usage address = usages.get(payer.address());
    return address == null || address.load(Lane.PLAY, nanoTime.getAsLong()) < QUIET * cores * scale;
  }

  /** Runs it at once on this thread, as {@link Lane#PLAY}. */
  public void runHere(Payer payer, Runnable work) {
    long start = nanoTime.getAsLong();
    try {
      work.run();
    } finally {
      charge(payer, Lane.PLAY, Math.min(nanoTime.getAsLong() - start, LONGEST_HERE_NANOS));
    }
  }

  public synchronized int waiting(Lane lane) {
    return queueOf(lane).size();
  }

  /** What is waiting is dropped. */
  @Override
  public synchronized void close() {
    closed = true;
    timer.shutdownNow();
    threads.shutdownNow();
  }

  private synchronized void charge(Payer payer, Lane lane, long nanos) {
    long now = nanoTime.getAsLong();
    sweep(now);
    usage(payer.address(), now).charge(lane, nanos, now);
    usage(payer, now).charge(lane, nanos, now);
  }

  private void dispatch() {
    if (closed) {
      return;
    }
    long now = nanoTime.getAsLong();
    boolean someWait = false;
    for (Map.Entry<Lane, FairQueue<Task>> lane : lanes.entrySet()) {
      FairQueue.Started<Task> next;
      while ((next = lane.getValue().start(now)) != null) {
        threads.execute(new Running(lane.getKey(), next));
      }
      someWait |= lane.getValue().size() > 0;
    }
    if (someWait && !recheckDue) {
      recheckDue = true;
      var unused = timer.schedule(this::recheck, RECHECK_MILLIS, TimeUnit.MILLISECONDS);
    }
  }

  private synchronized void recheck() {
    recheckDue = false;
    dispatch();
  }

  private Usage usage(Object key, long now) {
    return usages.computeIfAbsent(key, same -> new Usage(now));
  }

  private void sweep(long now) {
    if (usages.size() >= sweepAt) {
      usages.values().removeIf(usage -> usage.canBeForgotten(now));
      sweepAt = Math.max(FIRST_SWEEP, 2 * usages.size());
    }
  }

  private FairQueue<Task> queueOf(Lane lane) {
    return requireNonNull(lanes.get(lane));
  }

  // A bot that never returns must not keep the process alive.
  private static ThreadFactory daemons(String name) {
    return task -> {
      Thread thread = new Thread(task, name);
      thread.setDaemon(true);
      return thread;
    };
  }

  private final class Running implements Runnable, Turn {
    private final Lane lane;
    private final FairQueue.Started<Task> started;
    private boolean over;

    Running(Lane lane, FairQueue.Started<Task> started) {
      this.lane = lane;
      this.started = started;
    }

    @Override
    public void run() {
      long start = threadTime.getAsLong();
      try {
        started.task().work.accept(this);
      } catch (RuntimeException | Error fault) {
        LOG.error("A task failed", fault);
      } finally {
        charge(started.task().charged, lane, threadTime.getAsLong() - start);
        giveUp();
      }
    }

    @Override
    public void giveUp() {
      synchronized (Scheduler.this) {
        if (!over) {
          over = true;
          started.address().unfinished--;
          started.visitor().unfinished--;
          queueOf(lane).finish(started);
          dispatch();
        }
      }
    }
  }
}
