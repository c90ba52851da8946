package hexfleet.host.cluster;

import hexfleet.host.store.Fence;
import hexfleet.host.store.Fenced;
import hexfleet.host.store.Rows;
import hexfleet.host.store.Secrets;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import org.jdbi.v3.core.Handle;

/**
 * One run's right to own battles. It is a row, and holds until the row is deleted, however old it
 * is: so no node's own clock is trusted, and an outage of the database ends nobody's.
 */
record Lease(int node, String cluster, String secret) implements Fence {
  /** A lease that has not been renewed for this long may be ended. */
  static final Duration TERM = Duration.ofSeconds(5);

  private static final int ALIAS_BYTES = 12;

  static final String ENDED = "its lease was ended";

  /** A node that has a lease. */
  record Member(int node, boolean overdue) {}

  /** It is not in force until it begins. */
  static Lease next(Handle db) {
    return db.select("SELECT nextval('node_numbers'), name, secret FROM cluster, cluster_secret")
        .map((row, context) -> new Lease(row.getInt(1), row.getString(2), row.getString(3)))
        .one();
  }

  /** What stands for an address on NATS. It is the same from every node. */
  String aliasOf(String address) {
    return HexFormat.of().formatHex(Secrets.hash(secret + address).toByteArray(), 0, ALIAS_BYTES);
  }

  void begin(Handle db) {
    SharedTime.holdIfFirst(db);
    db.execute("INSERT INTO nodes VALUES (?, millis_now(), millis_now())", node);
  }

  /** {@code able} vouches that its battles could be played until now. */
  void renew(Handle db, boolean able) {
    db.execute(
        "UPDATE nodes SET renewed = millis_now(), able = CASE WHEN ? THEN millis_now() ELSE able END WHERE id = ?",
        able,
        node);
  }

  /** Frees its battles. It waits for a commit that has passed the fence. */
  int end(Handle db) {
    SharedTime.holdForTakeover(db);
    return db.execute("DELETE FROM nodes WHERE id = ?", node);
  }

  // The row lock lets renewals pass and holds up a deletion. The advisory one only names the
  // session.
  @Override
  public long check(Handle db) throws Fenced {
    if (!Rows.exist(
        db,
        "SELECT 1, pg_advisory_xact_lock_shared(tableoid::INTEGER, id) FROM nodes WHERE id = ? FOR KEY SHARE",
        node)) {
      throw new Fenced(ENDED);
    }
    return node;
  }

  /** The eldest first. */
  static List<Member> members(Handle db) {
    return db.select(
            "SELECT id, renewed < millis_now() - ? FROM nodes ORDER BY id", TERM.toMillis())
        .map((row, context) -> new Member(row.getInt(1), row.getBoolean(2)))
        .list();
  }

  /** Gives whose it ended. One whose session has yet to go is left for the next time. */
  static List<Integer> endOverdue(Handle db) {
    // A node that stopped half way through a statement is not idle, so no timeout would end it.
    db.execute(
        """
        SELECT pg_terminate_backend(pid) FROM pg_locks JOIN nodes ON (classid, objid) = (nodes.tableoid, id::OID)
        WHERE locktype = 'advisory' AND objsubid = 2 AND renewed < millis_now() - ?
          AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
        """,
        TERM.toMillis());
    SharedTime.holdForTakeover(db);
    return db.select(
            "DELETE FROM nodes WHERE id IN (SELECT id FROM nodes WHERE renewed < millis_now() - ? FOR UPDATE SKIP LOCKED) RETURNING id",
            TERM.toMillis())
        .mapTo(Integer.class)
        .list();
  }
}
