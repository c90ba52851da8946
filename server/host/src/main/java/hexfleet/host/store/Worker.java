package hexfleet.host.store;

import hexfleet.host.wire.Rejected;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** One thread for slow work, which refuses more than it may keep waiting. For any thread. */
public final class Worker {
  private final ExecutorService thread;
  private final Rejected whenFull;

  public Worker(String name, int maxWaiting, Rejected whenFull) {
    this.thread =
        new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(maxWaiting),
            task -> new Thread(task, name));
    this.whenFull = whenFull;
  }

  /** Fails with just what the task throws, not wrapped. */
  public <T> CompletableFuture<T> run(Callable<T> task) {
    CompletableFuture<T> result = new CompletableFuture<>();
    try {
      thread.execute(
          () -> {
            try {
              result.complete(task.call());
            } catch (Exception | Error e) {
              result.completeExceptionally(e);
            }
          });
    } catch (RejectedExecutionException full) {
      result.completeExceptionally(whenFull);
    }
    return result;
  }

  /** What is waiting is dropped. */
  public void stop() {
    thread.shutdownNow();
  }

  void awaitStop() throws InterruptedException {
    thread.awaitTermination(1, TimeUnit.MINUTES);
  }
}
