package hexfleet.host.store;

import java.io.IOException;
import java.sql.SQLException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * A server's hold on PostgreSQL: an advisory lock on its writer's connection, and a row in {@code
 * writers}. The lock keeps others out, but goes with the connection. Whoever gets in meanwhile
 * deletes the row, and without its row a server cannot commit.
 */
final class PostgresTenancy implements Tenancy {
  /** The session of a server that has just ended takes a moment to go. */
  private static final int LOCK_TRIES = 20;

  private static final long LOCK_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

  private final Postgres database;
  private final boolean shared;
  private final String id = Secrets.id();

  /** It has held the lock since the start, and is the writer's first. */
  private @Nullable Handle first;

  PostgresTenancy(Postgres database, boolean shared) throws IOException, SQLException {
    this.database = database;
    this.shared = shared;
    Handle db = database.open();
    try {
      if (!Rows.exist(db, "SELECT 1 WHERE current_schema() IS NOT NULL")) {
        throw new IOException("it has no schema that this user may use");
      }
      if (!lock(db)) {
        throw new IOException(inUse());
      }
      database.migrate();
      db.execute("DELETE FROM writers WHERE NOT (shared AND ?)", shared);
      db.execute("INSERT INTO writers (id, shared, commits) VALUES (?, ?, 0)", id, shared);
    } catch (IOException | SQLException | RuntimeException e) {
      Database.hangUp(db);
      throw e;
    }
    first = db;
  }

  @Override
  public Handle connect() throws Fenced {
    Handle db = first;
    if (db != null) {
      first = null;
      return db;
    }
    db = database.open();
    try {
      refuseIfReplaced(db);
      if (!lock(db)) {
        throw new IllegalStateException(inUse());
      }
      return db;
    } catch (Fenced | RuntimeException e) {
      Database.hangUp(db);
      throw e;
    }
  }

  // The row stays locked until the commit, so a later try waits to see how this one ends.
  @Override
  public boolean claim(Handle db, long commit) throws Fenced {
    if (db.execute(
            "UPDATE writers SET commits = ? WHERE id = ? AND commits < ?", commit, id, commit)
        == 1) {
      return true;
    }
    refuseIfReplaced(db);
    return false;
  }

  @Override
  public void awaitTurn(Handle db) {
    db.execute("SELECT pg_advisory_xact_lock(" + Postgres.Lock.TURN.key() + ")");
  }

  @Override
  public void close() {
    Database.hangUp(first);
  }

  // PostgreSQL may not know yet that this server has given up an earlier connection.
  private boolean lock(Handle db) {
    String name = "hexfleet writer " + id;
    db.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = ?", name);
    db.execute("SELECT set_config('application_name', ?, FALSE)", name);
    String function = shared ? "pg_try_advisory_lock_shared" : "pg_try_advisory_lock";
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
      if (Rows.exist(db, "SELECT 1 WHERE " + function + "(" + Postgres.Lock.TENANCY.key() + ")")) {
        return true;
      }
      LockSupport.parkNanos(LOCK_PAUSE_NANOS);
    }
    return false;
  }

  private void refuseIfReplaced(Handle db) throws Fenced {
    if (!Rows.exist(db, "SELECT 1 FROM writers WHERE id = ?", id)) {
      throw new Fenced("another server took the database while this one was cut off from it");
    }
  }

  private String inUse() {
    return shared
        ? "a server without --nats is using it"
        : "another server is using it. Servers can share a database only if all have --nats";
  }
}
