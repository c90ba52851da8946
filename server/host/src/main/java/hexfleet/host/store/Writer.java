package hexfleet.host.store;

import hexfleet.host.budget.OutOfMemory;
import hexfleet.host.wire.Rejected;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one thread that writes. It commits many rooms' records together, each once, and gives up on
 * none unless it is fenced.
 */
final class Writer {
  private static final Logger LOG = LoggerFactory.getLogger(Writer.class);

  /**
   * A commit costs as much as several phases' records, so it waits for company: a millisecond for
   * each entry that the last one had, up to this.
   */
  private static final int LONGEST_GATHER_MILLIS = 10;

  private static final long RETRY_MILLIS = 500;

  /**
   * How often an idle writer looks at its connection, so that an outage is known before it counts.
   */
  private static final long PING_MILLIS = 1_000;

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
  private final Tenancy tenancy;
  private final Consumer<Boolean> onStall;
  private final BlockingQueue<Entry> queue = new LinkedBlockingQueue<>();
  private final Thread thread = new Thread(this::run, "store-writer");
  private final CompletableFuture<String> lost = new CompletableFuture<>();
  private volatile @Nullable Handle current;
  private volatile Fence fence = Fence.NONE;
  private volatile OptionalLong committingSince = OptionalLong.empty();
  private volatile Store.Totals totals = new Store.Totals(0, 0, 0);

  // The rest are the thread's own.
  private final List<Entry> batch = new ArrayList<>();
  private final Queue<Runnable> durable = new ArrayDeque<>();

  /** The batch's callbacks, from when its commit is sent until it is known how that went. */
  private @Nullable List<Runnable> inDoubt;

  private boolean stalled;
  private int gatherMillis = 1;

  Writer(Database database, Tenancy tenancy, Consumer<Boolean> onStall) {
    this.database = database;
    this.tenancy = tenancy;
    this.onStall = onStall;
    thread.start();
  }

  void fence(Fence next) {
    fence = next;
  }

  CompletableFuture<String> lost() {
    return lost;
  }

  void add(Entry entry) {
    if (!lost.isDone()) {
      queue.add(entry);
    }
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
    Database.abort(current);
    thread.join();
  }

  private void run() {
    try {
      while (true) {
        // A new connection after each failure, so that no half-done transaction is carried over.
        try {
          Handle db = tenancy.connect();
          current = db;
          writeOn(db);
        } catch (SQLException | RuntimeException | Error e) {
          Database.hangUp(current);
          if (OutOfMemory.caused(e)) {
            LOG.error("A commit is tried again, since {}", OutOfMemory.CURE);
            Thread.sleep(RETRY_MILLIS);
          } else if (database.faultOf(e) != Database.Fault.CONFLICT) {
            if (!stalled && !thread.isInterrupted()) {
              LOG.error("Play is paused until storage works again: {}", Database.reason(e));
              setStalled(true);
            }
            Thread.sleep(RETRY_MILLIS);
          }
        } finally {
          Database.hangUp(current);
        }
      }
    } catch (Fenced why) {
      setStalled(true);
      lost.complete(why.getMessage());
      queue.clear();
    } catch (InterruptedException stopping) {
      LOG.debug("The writer has stopped");
    }
  }

  private void writeOn(Handle db) throws SQLException, Fenced, InterruptedException {
    Connection connection = db.getConnection();
    connection.setAutoCommit(false);
    try (PreparedStatement insert =
        connection.prepareStatement(
            "INSERT INTO battle_records (battle, number, epoch, body, hash) VALUES (?, ?, ?, ?, ?)")) {
      while (true) {
        while (!durable.isEmpty()) {
          durable.remove().run();
        }
        // Only a commit shows that a stall is over, so then even an empty one is made.
        if (batch.isEmpty() && !stalled) {
          batch.add(next(connection));
          Thread.sleep(gatherMillis);
        }
        if (inDoubt == null) {
          queue.drainTo(batch);
        }
        commit(db, insert);
        if (stalled) {
          LOG.warn("Storage works again, and play has resumed");
          setStalled(false);
        }
      }
    }
  }

  private Entry next(Connection connection) throws SQLException, InterruptedException {
    Entry entry;
    while ((entry = queue.poll(PING_MILLIS, TimeUnit.MILLISECONDS)) == null) {
      committingSince = OptionalLong.of(System.nanoTime());
      if (!connection.isValid(0)) {
        throw new SQLException("The database does not answer");
      }
      committingSince = OptionalLong.empty();
    }
    return entry;
  }

  private void commit(Handle db, PreparedStatement insert) throws SQLException, Fenced {
    long start = System.nanoTime();
    committingSince = OptionalLong.of(start);
    Store.Totals before = totals;
    long epoch = fence.check(db);
    if (tenancy.claim(db, before.commits() + 1)) {
      inDoubt = null;
      insertRecords(insert, epoch);
      inDoubt = runJobs(db);
    }
    db.getConnection().commit();
    durable.addAll(
        Objects.requireNonNull(inDoubt, "The database has a commit that was never sent"));
    inDoubt = null;
    committingSince = OptionalLong.empty();
    long records = before.records();
    for (Entry entry : batch) {
      records += entry.records.size();
    }
    gatherMillis = Math.min(batch.size(), LONGEST_GATHER_MILLIS);
    batch.clear();
    totals =
        new Store.Totals(before.commits() + 1, records, before.nanos() + System.nanoTime() - start);
  }

  // By plain JDBC and in one round trip, since they are most of the work.
  private void insertRecords(PreparedStatement insert, long epoch) throws SQLException {
    for (Entry entry : batch) {
      for (Sealed record : entry.records) {
        insert.setString(1, entry.battle);
        insert.setInt(2, record.number());
        insert.setLong(3, epoch);
        insert.setBytes(4, record.body().toByteArray());
        insert.setBytes(5, record.hash().toByteArray());
        insert.addBatch();
      }
    }
    insert.executeBatch();
  }

  /** Gives the callbacks that the commit will make due. */
  private List<Runnable> runJobs(Handle db) throws SQLException {
    List<Runnable> callbacks = new ArrayList<>(batch.size());
    boolean hasTurn = false;
    for (Entry entry : batch) {
      if (entry.runs && !hasTurn) {
        tenancy.awaitTurn(db);
        hasTurn = true;
      }
      Exception failure = entry.runs ? attempt(db, entry.job) : null;
      callbacks.add(() -> entry.job.settled(failure));
    }
    return callbacks;
  }

  // A job's own fault must not be retried for ever, holding up everyone else.
  private @Nullable Exception attempt(Handle db, Job job) throws SQLException {
    Connection connection = db.getConnection();
    Savepoint before = connection.setSavepoint();
    Exception failure = null;
    try {
      job.run(db);
    } catch (Rejected | Damaged | RuntimeException e) {
      if (database.faultOf(e) != Database.Fault.OWN) {
        throw new SQLException(e);
      }
      connection.rollback(before);
      failure = e;
    }
    connection.releaseSavepoint(before);
    return failure;
  }

  private void setStalled(boolean now) {
    stalled = now;
    onStall.accept(now);
  }
}
