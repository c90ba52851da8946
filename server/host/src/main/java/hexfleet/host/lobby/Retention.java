package hexfleet.host.lobby;

import hexfleet.host.people.LobbyChat;
import hexfleet.host.store.Secrets;
import hexfleet.host.store.Store;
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

  /** Deletes all that is too old. */
  public CompletableFuture<Integer> sweep(Store store, LobbyChat lobbyChat, long now) {
    long chatBefore = chat.isZero() ? 0 : now - chat.toMillis();
    lobbyChat.forgetBefore(chatBefore);
    return store
        .change(db -> step(db, now, chatBefore))
        .thenCompose(
            deleted ->
                deleted == 0 ? CompletableFuture.completedFuture(0) : sweep(store, lobbyChat, now));
  }

  private int step(Handle db, long now, long chatBefore) {
    return deleteBattles(db, Listing.Stage.CLOSED, now - CLOSED_TABLES.toMillis())
        + (battles.isZero() ? 0 : deleteBattles(db, Listing.Stage.OVER, now - battles.toMillis()))
        + db.execute(
            "DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE id < ? LIMIT ?)",
            Secrets.firstIdAt(chatBefore),
            ROWS_A_STEP)
        + db.execute("DELETE FROM device_links WHERE expires < ?", now)
        + db.execute("DELETE FROM address_bans WHERE expires < ?", now)
        + db.execute(
            """
            DELETE FROM accounts WHERE id IN (
              SELECT id FROM accounts WHERE registered = FALSE AND last_seen < ? AND banned_until < ?
                AND NOT EXISTS (SELECT 1 FROM seats WHERE account = id)
                AND NOT EXISTS (SELECT 1 FROM saved_files WHERE account = accounts.id) LIMIT ?)
            """,
            now - IDLE_GUESTS.toMillis(),
            now,
            ROWS_A_STEP);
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
