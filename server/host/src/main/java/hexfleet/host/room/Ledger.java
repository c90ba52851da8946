package hexfleet.host.room;

import hexfleet.host.people.Ratings;
import hexfleet.host.store.Rows;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.SeatState;
import hexfleet.protocol.messages.cluster.Posted;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The tables that list battles, by stage, deadline and player. On the store's threads. */
public final class Ledger {
  private Ledger() {}

  public static List<String> dueBy(Handle db, long playTime) {
    return db.select("SELECT id FROM battles WHERE wake_at <= ?", playTime)
        .mapTo(String.class)
        .list();
  }

  public static int tablesOf(Handle db, String owner) {
    return db.select("SELECT COUNT(*) FROM battles WHERE stage = 0 AND owner = ?", owner)
        .mapTo(Integer.class)
        .one();
  }

  /** The table that was opened with this {@link Opening#origin}, if it is still stored. */
  static Optional<String> openedFrom(Handle db, String origin) {
    return db.select("SELECT id FROM battles WHERE origin = ? ORDER BY id LIMIT 1", origin)
        .mapTo(String.class)
        .findFirst();
  }

  /**
   * The newest battles and tables that are not over, and that nothing will load before a play time.
   *
   * @param liveOnly keeps to the listed battles that are in play
   */
  static List<Posted> asleepUntil(Handle db, long playTime, boolean liveOnly, int most) {
    return db.select(
            "SELECT changed, listing FROM battles WHERE %s AND wake_at > ? AND listing IS NOT NULL ORDER BY changed DESC LIMIT ?"
                .formatted(liveOnly ? "stage = 1 AND in_lobby" : "stage IN (0, 1)"),
            playTime,
            most)
        .map(
            (row, context) ->
                Posted.newBuilder()
                    .setOrder(row.getLong(1))
                    .setListing(Rows.parse(Listing.parser(), row.getBytes(2)))
                    .build())
        .list();
  }

  static void setOrigin(Handle db, String battle, String origin) {
    db.execute("UPDATE battles SET origin = ? WHERE id = ?", origin, battle);
  }

  static boolean lists(Handle db, String battle) {
    return Rows.exist(
        db, "SELECT 1 FROM battles WHERE id = ? AND listing IS NOT NULL AND stage >= 0", battle);
  }

  /** Only the first call with a battle's end counts, so it is rated once. */
  static void write(Handle db, Listing listing, long wakeAt, long now) {
    boolean ended =
        listing.getStage() == Listing.Stage.OVER || listing.getStage() == Listing.Stage.CLOSED;
    List<SeatState> seats = listing.getSeats().getSeatsList();
    int written =
        db.execute(
            """
            INSERT INTO battles (id, stage, owner, changed, wake_at, listing, in_lobby)
            VALUES (?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (id) DO UPDATE SET stage = excluded.stage, changed = excluded.changed,
              wake_at = excluded.wake_at, listing = excluded.listing
            WHERE battles.stage < ?
            """,
            listing.getBattle(),
            listing.getStageValue(),
            seats.get(listing.getOwner()).getPlayer(),
            now,
            ended ? null : wakeAt,
            listing.toByteArray(),
            listing.getSettings().getListed(),
            Listing.Stage.OVER_VALUE);
    if (written == 0) {
      return;
    }
    db.execute("DELETE FROM seats WHERE battle = ?", listing.getBattle());
    Map<String, Integer> changes =
        listing.hasResult() && listing.getSettings().getRated()
            ? Ratings.settle(db, seats, listing.getResult(), now)
            : Map.of();
    for (int seat = 0; seat < seats.size() && listing.getStage() != Listing.Stage.CLOSED; seat++) {
      db.execute(
          "INSERT INTO seats (battle, seat, account, finished, listed, rated, changed, rating_change) SELECT ?, ?, id, ?, ?, ?, ?, ? FROM accounts WHERE id = ?",
          listing.getBattle(),
          seat,
          ended,
          listing.getSettings().getListed(),
          listing.getSettings().getRated(),
          now,
          changes.get(seats.get(seat).getPlayer()),
          seats.get(seat).getPlayer());
    }
  }

  /** Updates only the listing and the deadline, as when its room leaves memory. */
  static int park(Handle db, Listing listing, long wakeAt) {
    return db.execute(
        "UPDATE battles SET wake_at = ?, listing = ? WHERE id = ? AND wake_at IS NOT NULL",
        wakeAt,
        listing.toByteArray(),
        listing.getBattle());
  }

  /** It is not woken again, and holds its players to nothing, unless it is some day loaded. */
  static int setAside(Handle db, String battle) {
    db.execute("UPDATE seats SET rated = FALSE WHERE battle = ? AND finished = FALSE", battle);
    return db.execute(
        "UPDATE battles SET wake_at = NULL, stage = -1 WHERE id = ? AND stage < ?",
        battle,
        Listing.Stage.OVER_VALUE);
  }
}
