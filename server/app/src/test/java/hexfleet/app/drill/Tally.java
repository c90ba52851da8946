package hexfleet.app.drill;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** What a drill has done and found so far. For any thread. */
final class Tally {
  final List<String> faults = new CopyOnWriteArrayList<>();
  final AtomicInteger kills = new AtomicInteger();
  final AtomicInteger killsWhileStarting = new AtomicInteger();
  final AtomicInteger sheets = new AtomicInteger();
  final AtomicInteger sheetsAcrossAKill = new AtomicInteger();
  final AtomicInteger rejoins = new AtomicInteger();
  final AtomicInteger phases = new AtomicInteger();
  final AtomicInteger replays = new AtomicInteger();
  private final Set<Integer> playing = new HashSet<>();

  synchronized void fault(String what) {
    faults.add(what);
    notifyAll();
  }

  synchronized void acknowledged(int table) {
    sheets.incrementAndGet();
    playing.add(table);
    notifyAll();
  }

  /** Waits until so many tables have each had a further sheet acknowledged, or for a fault. */
  synchronized void awaitPlayAt(int tables, Duration patience) throws InterruptedException {
    playing.clear();
    await(
        () -> playing.size() >= tables,
        () -> "Play went on at only " + playing.size() + " of " + tables + " tables",
        patience);
  }

  /** Waits for that, or for a fault. */
  synchronized void await(CompletableFuture<?> event, String otherwise, Duration patience)
      throws InterruptedException {
    event.thenRunAsync(this::wake);
    await(event::isDone, () -> otherwise, patience);
  }

  /** Prints the verdict, and gives the exit status. */
  int report() {
    faults.forEach(System.out::println);
    System.out.println((faults.isEmpty() ? "Passed: " : "FAILED: ") + this);
    return faults.isEmpty() ? 0 : 1;
  }

  private synchronized void wake() {
    notifyAll();
  }

  private void await(BooleanSupplier done, Supplier<String> otherwise, Duration patience)
      throws InterruptedException {
    long deadline = System.nanoTime() + patience.toNanos();
    while (!done.getAsBoolean() && faults.isEmpty()) {
      long left = deadline - System.nanoTime();
      if (left <= 0) {
        fault(otherwise.get());
      }
      TimeUnit.NANOSECONDS.timedWait(this, left);
    }
  }

  @Override
  public String toString() {
    return ("%s kills (%s while starting), %s sheets acknowledged (%s were in flight at a"
            + " kill), %s rejoins, %s battles of %s phases in all verified, %s faults")
        .formatted(
            kills,
            killsWhileStarting,
            sheets,
            sheetsAcrossAKill,
            rejoins,
            replays,
            phases,
            faults.size());
  }
}
