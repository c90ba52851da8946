package hexfleet.host.lobby;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;

/** Loads battles for their deadlines, one at a time and only as they fit. For any thread. */
public final class Waker {
  private CompletableFuture<Integer> last = CompletableFuture.completedFuture(0);

  /**
   * Begins once its last round is over, and gives how many it woke. Those after the first that does
   * not fit wait for the next round.
   *
   * @param wakeOne gives whether the battle fitted
   */
  public synchronized CompletableFuture<Integer> wake(
      Supplier<CompletableFuture<List<String>>> due,
      Function<String, CompletableFuture<Boolean>> wakeOne) {
    last =
        last.exceptionally(failure -> 0)
            .thenCompose(before -> due.get())
            .thenCompose(battles -> inTurn(battles, wakeOne));
    return last;
  }

  private static CompletableFuture<Integer> inTurn(
      List<String> due, Function<String, CompletableFuture<Boolean>> wakeOne) {
    List<String> battles = new ArrayList<>(due);
    // Or one that never fits would keep all those behind it asleep.
    Collections.shuffle(battles);
    AtomicInteger woken = new AtomicInteger();
    CompletableFuture<Boolean> fitted = CompletableFuture.completedFuture(true);
    for (String battle : battles) {
      fitted =
          fitted.thenCompose(
              goOn ->
                  goOn
                      ? wakeOne
                          .apply(battle)
                          .whenComplete(
                              (fits, failure) -> woken.addAndGet(Boolean.TRUE.equals(fits) ? 1 : 0))
                      : CompletableFuture.completedFuture(false));
    }
    return fitted.thenApply(all -> woken.get());
  }
}
