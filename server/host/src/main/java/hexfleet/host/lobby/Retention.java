package hexfleet.host.lobby;

import hexfleet.host.people.RatingHistory;
import hexfleet.host.store.Secrets;
import hexfleet.host.store.Store;
import hexfleet.host.store.Work;
import hexfleet.protocol.messages.Listing;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;

/**
 * How long things are kept.
 *
 * @param battles once they are over, or zero for ever
 * @param chat or zero for ever
 */
public record Retention(Duration battles, Duration chat) {
  public static final int CHAT_DAYS = 30;

  /** Long enough to tell whoever follows an old link what became of it. */
  private static final Duration CLOSED_TABLES = Duration.ofDays(1);

  /** Only for guests who have no battle or saved file, and it frees their names. */
  private static final Duration IDLE_GUESTS = Duration.ofDays(30);

  /** Deleting goes in small steps, since battles in play wait for the same writer. */
  private static final int BATTLES_A_STEP = 20;

  private static final int ROWS_A_STEP = 500;
  private static final int GUESTS_A_STEP = 50;

  private static final String IS_IDLE_GUEST =
      """
      registered = FALSE AND last_seen < ? AND banned_until < ?
        AND NOT EXISTS (SELECT 1 FROM seats WHERE account = accounts.id)
        AND NOT EXISTS (SELECT 1 FROM saved_files WHERE account = accounts.id)
      """;

  /** The date of the oldest line that is kept. */
  public long chatBefore(long now) {
    return chat.isZero() ? 0 : now - chat.toMillis();
  }

  /** Deletes all that is too old. */
  public CompletableFuture<Integer> sweep(Store store, long now) {
    return repeat(store, db -> step(db, now))
        .thenCompose(done -> store.queryBattle(db -> idleGuests(db, now)))
        .thenCompose(guests -> deleteGuests(store, guests, now));
  }

  private static CompletableFuture<Integer> repeat(Store store, Work<Integer> step) {
    return store
        .change(step)
        .thenCompose(
            deleted -> deleted == 0 ? CompletableFuture.completedFuture(0) : repeat(store, step));
  }

  // This reads every account, so it is kept off the writer.
  private static List<String> idleGuests(Handle db, long now) {
    return db.select(
            "SELECT id FROM accounts WHERE " + IS_IDLE_GUEST, now - IDLE_GUESTS.toMillis(), now)
        .mapTo(String.class)
        .list();
  }

  private static CompletableFuture<Integer> deleteGuests(
      Store store, List<String> guests, long now) {
    if (guests.isEmpty()) {
      return CompletableFuture.completedFuture(0);
    }
    int count = Math.min(guests.size(), GUESTS_A_STEP);
    return store
        .change(
            db ->
                guests.stream()
                    .limit(count)
                    .mapToInt(
                        id ->
                            db.execute(
                                "DELETE FROM accounts WHERE id = ? AND " + IS_IDLE_GUEST,
                                id,
                                now - IDLE_GUESTS.toMillis(),
                                now))
                    .sum())
        .thenCompose(deleted -> deleteGuests(store, guests.subList(count, guests.size()), now));
  }

  private int step(Handle db, long now) {
    return deleteBattles(db, Listing.Stage.CLOSED, now - CLOSED_TABLES.toMillis())
        + (battles.isZero() ? 0 : deleteBattles(db, Listing.Stage.OVER, now - battles.toMillis()))
        + db.execute(
            "DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE id < ? LIMIT ?)",
            Secrets.firstIdAt(chatBefore(now)),
            ROWS_A_STEP)
        + db.execute("DELETE FROM device_links WHERE expires < ?", now)
        + db.execute("DELETE FROM address_bans WHERE expires < ?", now)
        + db.execute("DELETE FROM mute_traces WHERE expires < ?", now)
        + RatingHistory.sweep(db, now);
  }

  private static int deleteBattles(Handle db, Listing.Stage stage, long before) {
    List<String> old =
        db.select(
                "SELECT id FROM battles WHERE stage = ? AND changed < ? LIMIT ?",
                stage.getNumber(),
                before,
                BATTLES_A_STEP)
            .mapTo(String.class)
            .list();
    for (String battle : old) {
      db.execute("DELETE FROM battle_records WHERE battle = ?", battle);
      db.execute("DELETE FROM chat WHERE place = ?", battle);
      db.execute("DELETE FROM battles WHERE id = ?", battle);
    }
    return old.size();
  }
}
