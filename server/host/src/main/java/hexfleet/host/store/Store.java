package hexfleet.host.store;

import hexfleet.host.wire.Rejected;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Everything kept in the database. For any thread; nothing here blocks its caller. */
public final class Store implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Store.class);

  /** What the writer has done since the server started. */
  public record Totals(long commits, long records, long nanos) {}

  private final Tenancy tenancy;
  private final Reader battleReader;
  private final Reader lobbyReader;
  private final Writer writer;
  private volatile boolean stalled;
  private volatile Runnable onStallChange = () -> {};

  /** On SQLite, in a data folder. */
  public Store(Path folder) throws IOException {
    this(new Sqlite(folder), false);
  }

  /**
   * The message of what it throws is for the host to read.
   *
   * @param shared with the other nodes of a cluster, and with no server that is not one
   */
  public Store(Database database, boolean shared) throws IOException {
    tenancy = database.hold(shared);
    try {
      battleReader = new Reader(database, "battle-reader");
      lobbyReader = new Reader(database, "lobby-reader");
    } catch (JdbiException e) {
      tenancy.close();
      throw Database.explained(e);
    }
    writer =
        new Writer(
            database,
            tenancy,
            isStalled -> {
              stalled = isStalled;
              onStallChange.run();
            });
  }

  /**
   * Records and changes that become durable together, after all those given before. The callback
   * runs on the writer's thread.
   */
  public void append(
      String battle, List<Sealed> records, List<Consumer<Handle>> changes, Runnable whenDurable) {
    Writer.Job job =
        new Writer.Job() {
          @Override
          public void run(Handle db) {
            changes.forEach(change -> change.accept(db));
          }

          @Override
          public void settled(@Nullable Exception failure) {
            if (failure != null) {
              LOG.error("Battle {} is stored, but not what goes with it", battle, failure);
            }
            whenDurable.run();
          }
        };
    writer.add(new Writer.Entry(battle, records, !changes.isEmpty(), job));
  }

  /**
   * It is undone whole if it throws. Its result comes once it is durable, on the writer's thread.
   */
  public <T> CompletableFuture<T> change(Work<T> work) {
    if (stalled) {
      return CompletableFuture.failedFuture(Rejected.busy());
    }
    CompletableFuture<T> result = new CompletableFuture<>();
    Writer.Job job =
        new Writer.Job() {
          private Runnable completing = () -> {};

          @Override
          public void run(Handle db) throws Rejected, Damaged {
            T value = work.on(db);
            completing = () -> result.complete(value);
          }

          @Override
          public void settled(@Nullable Exception failure) {
            if (failure == null) {
              completing.run();
            } else {
              result.completeExceptionally(failure);
            }
          }
        };
    writer.add(new Writer.Entry("", List.of(), true, job));
    return result;
  }

  /** A change that nobody waits for, and that can be left out while the store is stalled. */
  public void changeLater(Work<?> work) {
    var unused =
        change(work)
            .whenComplete(
                (value, failure) -> {
                  if (failure != null && !(failure instanceof Rejected)) {
                    LOG.error("A change was not stored", failure);
                  }
                });
  }

  /**
   * Short reads, one at a time in the order given. One that loses its connection is run again once
   * the database is back.
   */
  public <T> CompletableFuture<T> query(Work<T> work) {
    return lobbyReader.read(work);
  }

  /** The same for reading battles' records, which the short ones do not wait behind. */
  public <T> CompletableFuture<T> queryBattle(Work<T> work) {
    return battleReader.read(work);
  }

  /** The same, for a thread that may block. */
  public <T> T awaitBattle(Work<T> work) throws Rejected, Damaged {
    try {
      return queryBattle(work).get();
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
      throw Rejected.busy();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Rejected rejected) {
        throw rejected;
      } else if (e.getCause() instanceof Damaged damaged) {
        throw damaged;
      }
      throw new CompletionException(e.getCause());
    }
  }

  /** Whether writes are failing, as they do while the disk is full. They are kept and retried. */
  public boolean isStalled() {
    return stalled;
  }

  /** Whether writes are failing, or hanging. */
  public boolean isHeldUp() {
    return stalled || writer.isSlow();
  }

  public void onStallChange(Runnable listener) {
    onStallChange = listener;
  }

  /** For every commit from now on. */
  public void fence(Fence fence) {
    writer.fence(fence);
  }

  /**
   * Completes, with the reason, if this store is fenced. What was not yet durable is then dropped
   * with no callback, and it stays stalled.
   */
  public CompletableFuture<String> lost() {
    return writer.lost();
  }

  public Totals totals() {
    return writer.totals();
  }

  @Override
  public void close() throws IOException {
    try (tenancy) {
      writer.stop();
      battleReader.stop();
      lobbyReader.stop();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
