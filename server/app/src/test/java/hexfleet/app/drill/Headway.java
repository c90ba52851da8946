package hexfleet.app.drill;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * How far each client of one battle has come. After a fault, play has resumed once a sheet that was
 * written since has resolved its phase, and every client has seen that. For any thread.
 */
final class Headway {
  private final Map<String, Step> reached = new HashMap<>();
  private final int clients;
  private CompletableFuture<Long> resumed = CompletableFuture.completedFuture(0L);

  /** That of the first sheet since the fault. */
  private Step tested;

  private boolean hurried;

  Headway(int clients) {
    this.clients = clients;
  }

  /** Call it once the fault has struck. Gives System.nanoTime, or nothing if it is not in play. */
  synchronized Optional<CompletableFuture<Long>> timeResumption() {
    if (!allArePast(Step.MUSTER) || allHaveEnded()) {
      return Optional.empty();
    }
    tested = null;
    resumed = new CompletableFuture<>();
    notifyAll();
    return Optional.of(resumed);
  }

  /** Nobody thinks any more. */
  synchronized void hurry() {
    hurried = true;
    notifyAll();
  }

  /** Before each sheet. It is cut short for the phase that is timed, or it would be counted. */
  synchronized void think(Step step, long millis) throws InterruptedException {
    long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
    while (!hurried && !isTimed(step) && end - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
    }
    if (tested == null) {
      tested = step;
    }
  }

  synchronized void saw(String client, Step step) {
    reached.put(client, step);
    if (allHaveEnded() || (tested != null && allArePast(tested))) {
      resumed.complete(System.nanoTime());
    }
  }

  private boolean isTimed(Step step) {
    return !resumed.isDone() && (tested == null || step.compareTo(tested) <= 0);
  }

  private boolean allHaveEnded() {
    return reached.size() == clients && reached.values().stream().allMatch(Step.END::equals);
  }

  private boolean allArePast(Step step) {
    return reached.size() == clients
        && reached.values().stream().allMatch(each -> each.compareTo(step) > 0);
  }
}
