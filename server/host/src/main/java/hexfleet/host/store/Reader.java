package hexfleet.host.store;

import hexfleet.host.wire.Rejected;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** One thread that reads, with a connection of its own. */
final class Reader {
  private static final int MAX_WAITING = 20_000;

  private final Handle db;
  private final ExecutorService thread;

  Reader(Database database, String name) {
    db = Jdbi.create(database::connect).open();
    thread =
        new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(MAX_WAITING),
            task -> new Thread(task, name));
  }

  <T> CompletableFuture<T> read(Work<T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    try {
      thread.execute(
          () -> {
            try {
              result.complete(work.on(db));
            } catch (Rejected | Damaged | RuntimeException | Error e) {
              result.completeExceptionally(e);
            }
          });
    } catch (RejectedExecutionException full) {
      result.completeExceptionally(Rejected.busy());
    }
    return result;
  }

  void stop() throws InterruptedException {
    thread.shutdownNow();
    thread.awaitTermination(1, TimeUnit.MINUTES);
    db.close();
  }
}
