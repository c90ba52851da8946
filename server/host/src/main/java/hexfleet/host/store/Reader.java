package hexfleet.host.store;

import hexfleet.host.wire.Rejected;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** One thread that reads, with a connection of its own. It waits for a database that is away. */
final class Reader {
  private static final int MAX_WAITING = 20_000;
  private static final long RETRY_MILLIS = 250;

  private final Database database;
  private final Worker thread;
  private volatile @Nullable Handle db;

  Reader(Database database, String name) {
    this.database = database;
    db = database.open();
    thread = new Worker(name, MAX_WAITING, Rejected.busy());
  }

  <T> CompletableFuture<T> read(Work<T> work) {
    return thread.run(() -> persist(work));
  }

  void stop() throws InterruptedException {
    thread.stop();
    Database.abort(db);
    thread.awaitStop();
    Database.hangUp(db);
  }

  private <T> T persist(Work<T> work) throws Rejected, Damaged {
    for (long pause = 0; ; pause = RETRY_MILLIS) {
      try {
        Handle open = db;
        if (open == null) {
          Thread.sleep(pause);
          open = database.open();
          db = open;
        }
        return work.on(open);
      } catch (JdbiException e) {
        if (db != null && database.faultOf(e) != Database.Fault.AWAY) {
          throw e;
        }
        Database.hangUp(db);
        db = null;
      } catch (InterruptedException stopping) {
        throw Rejected.busy();
      }
    }
  }
}
