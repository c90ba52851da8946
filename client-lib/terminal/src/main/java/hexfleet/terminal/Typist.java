package hexfleet.terminal;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads one line at a time on a thread of its own, so that the battle is followed meanwhile. */
final class Typist implements AutoCloseable {
  private final Supplier<Optional<String>> read;
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(
          task -> {
            Thread reader = new Thread(task, "keyboard");
            reader.setDaemon(true);
            return reader;
          });
  private @Nullable CompletableFuture<Optional<String>> line;

  Typist(Supplier<Optional<String>> read) {
    this.read = read;
  }

  CompletableFuture<Optional<String>> line() {
    if (line == null) {
      line = CompletableFuture.supplyAsync(read, thread);
    }
    return line;
  }

  void taken() {
    line = null;
  }

  void awaitEnd() {
    try {
      thread.awaitTermination(2, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
