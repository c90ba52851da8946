package hexfleet.host.store;

import hexfleet.host.wire.Rejected;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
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
  private static final long SLOW_NANOS = TimeUnit.SECONDS.toNanos(1);

  /** Work that goes with an entry's records. */
  interface Job {
    void run(Handle db) throws Rejected, Damaged;

    /** After the commit, with what made this job alone be undone, if anything did. */
    void settled(@Nullable Exception failure);
  }

  /** {@code runs} is false if the job has nothing to do but hear of the commit. */
  record Entry(String battle, List<Sealed> records, boolean runs, Job job) {}

  private final Database database;
  private final Consumer<Boolean> onStall;
  private final BlockingQueue<Entry> queue = new LinkedBlockingQueue<>();
  private final Thread thread = new Thread(this::run, "store-writer");
  private volatile OptionalLong committingSince = OptionalLong.empty();
  private volatile Store.Totals totals = new Store.Totals(0, 0, 0);

  Writer(Database database, Consumer<Boolean> onStall) {
    this.database = database;
    this.onStall = onStall;
    thread.start();
  }

  void add(Entry entry) {
    queue.add(entry);
  }

  boolean isSlow() {
    OptionalLong since = committingSince;
    return since.isPresent() && System.nanoTime() - since.getAsLong() > SLOW_NANOS;
  }

  Store.Totals totals() {
    return totals;
  }

  /** What is still queued has been neither acknowledged nor shown, so it can be dropped. */
  void stop() throws InterruptedException {
    thread.interrupt();
    thread.join();
  }

  private void run() {
    List<Entry> entries = new ArrayList<>();
    Queue<Runnable> durable = new ArrayDeque<>();
    boolean stalled = false;
    try {
      while (true) {
        // A new connection after each failure, so that no half-done transaction is carried over.
        try (java.sql.Connection connection = database.connect();
            PreparedStatement insert =
                connection.prepareStatement(
                    "INSERT INTO battle_records (battle, number, epoch, body, hash) VALUES (?, ?, 0, ?, ?)")) {
          connection.setAutoCommit(false);
          Handle db = Jdbi.open(connection);
          while (true) {
            while (!durable.isEmpty()) {
              durable.remove().run();
            }
            if (entries.isEmpty()) {
              entries.add(queue.take());
              Thread.sleep(GATHER_MILLIS);
            }
            queue.drainTo(entries);
            durable.addAll(commit(db, insert, entries));
            entries.clear();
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

  /**
   * Gives the callbacks that are now due. Records go by plain JDBC, since they are most of the
   * work.
   */
  private List<Runnable> commit(Handle db, PreparedStatement insert, List<Entry> entries)
      throws SQLException {
    long start = System.nanoTime();
    committingSince = OptionalLong.of(start);
    List<Runnable> callbacks = new ArrayList<>(entries.size());
    int records = 0;
    for (Entry entry : entries) {
      for (Sealed record : entry.records) {
        insert.setString(1, entry.battle);
        insert.setInt(2, record.number());
        insert.setBytes(3, record.body().toByteArray());
        insert.setBytes(4, record.hash().toByteArray());
        insert.executeUpdate();
        records++;
      }
      Exception failure = entry.runs ? attempt(db, entry.job) : null;
      callbacks.add(() -> entry.job.settled(failure));
    }
    db.getConnection().commit();
    committingSince = OptionalLong.empty();
    Store.Totals before = totals;
    totals =
        new Store.Totals(
            before.commits() + 1,
            before.records() + records,
            before.nanos() + System.nanoTime() - start);
    return callbacks;
  }

  // A job's own fault must not be retried for ever, holding up everyone else.
  private static @Nullable Exception attempt(Handle db, Job job) throws SQLException {
    java.sql.Connection connection = db.getConnection();
    Savepoint before = connection.setSavepoint();
    Exception failure = null;
    try {
      job.run(db);
    } catch (Rejected | Damaged | RuntimeException e) {
      if (e.getCause() instanceof SQLException cause && Database.isOutage(cause)) {
        throw cause;
      }
      connection.rollback(before);
      failure = e;
    }
    connection.releaseSavepoint(before);
    return failure;
  }
}
