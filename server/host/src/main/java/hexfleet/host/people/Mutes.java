package hexfleet.host.people;

import hexfleet.host.store.Secrets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/**
 * The host's mutes, in the database. A mute leaves traces, by which a new account of the same
 * person takes it over: the token that a device gave up, and an address.
 */
public final class Mutes {
  /** An address changes hands, so a trace that the host did not ask for is kept no longer. */
  private static final Duration ADDRESS_TRACE_LIFE = Duration.ofDays(1);

  /** In place of the host's reason, which was meant for someone who may be another person. */
  private static final String TAKEN_OVER = "A muted player has used this browser or address.";

  private Mutes() {}

  public static void impose(Handle db, String id, long until, String reason) {
    db.execute(
        "UPDATE accounts SET muted_until = ?, mute_reason = ?, mute_origin = '' WHERE id = ?",
        until,
        reason,
        id);
    db.execute(
        "UPDATE accounts SET muted_until = ? WHERE muted_until > ? AND mute_origin = ?",
        until,
        until,
        id);
    db.execute(
        "UPDATE mute_traces SET expires = ? WHERE expires > ? AND origin = ?", until, until, id);
  }

  /** Also for those who took it over. Gives the accounts that it has changed. */
  public static List<String> lift(Handle db, String id) {
    List<String> lifted =
        db.select(
                "SELECT id FROM accounts WHERE id = ? OR (muted_until > 0 AND mute_origin = ?)",
                id,
                id)
            .mapTo(String.class)
            .list();
    for (String account : lifted) {
      db.execute(
          "UPDATE accounts SET muted_until = 0, mute_reason = '', mute_origin = '' WHERE id = ?",
          account);
    }
    db.execute("DELETE FROM mute_traces WHERE origin = ?", id);
    return lifted;
  }

  /** Mutes the accounts that are made at an address, until then. */
  public static void traceAddress(Handle db, String id, String address, long until) {
    trace(db, id, ofAddress(address), until);
  }

  /** As an account signs out or is deleted, whether or not it is muted. */
  static void leave(Handle db, Account account, String token, Optional<String> address, long now) {
    if (account.isMuted(now)) {
      trace(db, account.id(), ofToken(token), account.mutedUntil());
      long until = Math.min(account.mutedUntil(), now + ADDRESS_TRACE_LIFE.toMillis());
      address.ifPresent(known -> traceAddress(db, account.id(), known, until));
    }
  }

  /** For a new account. Gives whether it is now muted. */
  static boolean takeOver(
      Handle db, String id, String formerToken, Optional<String> address, long now) {
    byte[] device = ofToken(formerToken);
    return db.select(
            "SELECT origin, expires FROM mute_traces WHERE trace IN (?, ?) AND expires > ? ORDER BY expires DESC LIMIT 1",
            device,
            address.map(Mutes::ofAddress).orElse(device),
            now)
        .map((row, context) -> Map.entry(row.getString(1), row.getLong(2)))
        .findOne()
        .map(
            trace ->
                db.execute(
                    "UPDATE accounts SET mute_origin = ?, muted_until = ?, mute_reason = ? WHERE id = ?",
                    trace.getKey(),
                    trace.getValue(),
                    TAKEN_OVER,
                    id))
        .isPresent();
  }

  private static void trace(Handle db, String id, byte[] trace, long until) {
    db.execute(
        """
        INSERT INTO mute_traces (trace, origin, expires)
        SELECT ?, COALESCE(NULLIF(mute_origin, ''), id), ? FROM accounts WHERE id = ?
        ON CONFLICT (trace, origin) DO UPDATE SET expires = excluded.expires
        WHERE mute_traces.expires < excluded.expires
        """,
        trace,
        until,
        id);
  }

  private static byte[] ofAddress(String address) {
    return Secrets.hash("address " + address).toByteArray();
  }

  private static byte[] ofToken(String token) {
    return Secrets.hash("token " + token).toByteArray();
  }
}
