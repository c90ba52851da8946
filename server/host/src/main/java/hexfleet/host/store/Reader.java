package hexfleet.host.store;

import hexfleet.host.wire.Rejected;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** One thread that reads, with a connection of its own. */
final class Reader {
  private static final int MAX_WAITING = 20_000;

  private final Handle db;
  private final Worker thread;

  Reader(Database database, String name) {
    db = Jdbi.create(database::connect).open();
    thread = new Worker(name, MAX_WAITING, Rejected.busy());
  }

  <T> CompletableFuture<T> read(Work<T> work) {
    return thread.run(() -> work.on(db));
  }

  void stop() throws InterruptedException {
    thread.stop();
    thread.awaitStop();
    db.close();
  }
}
