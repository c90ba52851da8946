package hexfleet.host.store;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one thread that writes. It commits many rooms' records together, and never gives up on any.
 */
final class Writer {
  private static final Logger LOG = LoggerFactory.getLogger(Writer.class);

  /** A commit costs about five rows, so it waits this long for company. */
  private static final long GATHER_MILLIS = 2;

  private static final long RETRY_MILLIS = 500;

  private record Row(String battle, Sealed record, Runnable whenDurable) {}

  private final Database database;
  private final Consumer<Boolean> onStall;
  private final BlockingQueue<Row> queue = new LinkedBlockingQueue<>();
  private final Thread thread = new Thread(this::run, "store-writer");

  Writer(Database database, Consumer<Boolean> onStall) {
    this.database = database;
    this.onStall = onStall;
    thread.start();
  }

  void append(String battle, Sealed record, Runnable whenDurable) {
    queue.add(new Row(battle, record, whenDurable));
  }

  /** What is still queued has been neither acknowledged nor shown, so it can be dropped. */
  void stop() throws InterruptedException {
    thread.interrupt();
    thread.join();
  }

  private void run() {
    List<Row> rows = new ArrayList<>();
    Queue<Row> durable = new ArrayDeque<>();
    boolean stalled = false;
    try {
      while (true) {
        // A new connection after each failure, so that no half-done transaction is carried over.
        try (java.sql.Connection connection = database.connect();
            PreparedStatement insert =
                connection.prepareStatement(
                    "INSERT INTO battle_records (battle, number, epoch, body, hash) VALUES (?, ?, 0, ?, ?)")) {
          connection.setAutoCommit(false);
          while (true) {
            while (!durable.isEmpty()) {
              durable.element().whenDurable.run();
              durable.remove();
            }
            if (!stalled) {
              awaitCompany(rows);
            }
            queue.drainTo(rows);
            commit(connection, insert, rows);
            durable.addAll(rows);
            rows.clear();
            if (stalled) {
              stalled = false;
              LOG.warn("Storage works again, and play has resumed");
              onStall.accept(false);
            }
          }
        } catch (SQLException | RuntimeException | Error e) {
          if (!stalled) {
            stalled = true;
            LOG.error("Play is paused until storage works again: {}", e.toString());
            onStall.accept(true);
          }
          Thread.sleep(RETRY_MILLIS);
        }
      }
    } catch (InterruptedException stopping) {
      LOG.debug("The writer has stopped");
    }
  }

  private void awaitCompany(List<Row> rows) throws InterruptedException {
    rows.add(queue.take());
    Thread.sleep(GATHER_MILLIS);
  }

  private static void commit(
      java.sql.Connection connection, PreparedStatement insert, List<Row> rows)
      throws SQLException {
    for (Row row : rows) {
      insert.setString(1, row.battle);
      insert.setInt(2, row.record.number());
      insert.setBytes(3, row.record.body().toByteArray());
      insert.setBytes(4, row.record.hash().toByteArray());
      insert.executeUpdate();
    }
    connection.commit();
  }
}
