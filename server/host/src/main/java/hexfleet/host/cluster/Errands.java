package hexfleet.host.cluster;

import hexfleet.host.store.Damaged;
import hexfleet.host.store.Database;
import hexfleet.host.store.Postgres;
import hexfleet.host.store.Work;
import hexfleet.host.store.Worker;
import hexfleet.host.wire.Rejected;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A thread with a connection of its own, for statements that commit one by one. Unlike the store's
 * work they never wait behind a battle's records, or for an outage to end. For any thread.
 */
final class Errands implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Errands.class);
  private static final int MAX_WAITING = 100_000;

  private final Postgres database;
  private final Worker thread;
  private volatile @Nullable Handle db;
  private volatile boolean closed;
  private boolean failing;

  Errands(Postgres database, String name) {
    this.database = database;
    this.thread = new Worker(name, MAX_WAITING, Rejected.busy());
  }

  /** A fault of the database's fails it as busy, whether or not its statement took effect. */
  <T> CompletableFuture<T> run(Work<T> work) {
    return thread.run(() -> attempt(work));
  }

  /** The same, but it waits, and is empty after a failure. */
  <T> Optional<T> await(Work<T> work) {
    try {
      return Optional.of(run(work).get());
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    } catch (ExecutionException failure) {
      if (!(failure.getCause() instanceof Rejected)) {
        LOG.error("A routine task failed", failure.getCause());
      }
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    closed = true;
    thread.stop();
    Database.abort(db);
  }

  private <T> T attempt(Work<T> work) throws Rejected, Damaged {
    try {
      Handle open = db;
      if (open == null) {
        open = database.open();
        db = open;
      }
      T result = work.on(open);
      failing = false;
      return result;
    } catch (JdbiException e) {
      if (!failing && !closed) {
        LOG.warn(
            "The {} cannot use the database just now: {}",
            Thread.currentThread().getName(),
            Database.reason(e));
      }
      failing = true;
      Database.abort(db);
      db = null;
      throw Rejected.busy();
    } finally {
      if (closed) {
        Database.abort(db);
      }
    }
  }
}
