package hexfleet.host.admin;

import com.google.protobuf.InvalidProtocolBufferException;
import hexfleet.host.people.Account;
import hexfleet.host.people.Accounts;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.Listing;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Lists and closes unfinished tables and battles from the command line. It loads none of them. */
public final class Tables {
  /** The stage in the index of a battle that a server could not load or run. */
  private static final int SET_ASIDE = -1;

  /**
   * A table or battle that has not finished.
   *
   * @param stage "waiting", "playing" or "set-aside"
   * @param owner an account's id
   * @param listing empty if there is none that can be read
   */
  public record Unfinished(
      String id,
      String stage,
      String owner,
      String ownerName,
      Listing listing,
      long changed,
      long storedBytes) {}

  /**
   * What closing one did.
   *
   * @param hasReplay because its battle had begun
   * @param damage what was wrong with its records, or empty
   */
  public record Closed(String id, boolean hasReplay, String damage) {}

  private Tables() {}

  /** The largest come first. */
  public static List<Unfinished> list(Handle db) {
    return db
        .select(
            "SELECT battles.id, stage, owner, COALESCE(name, ''), listing, changed FROM battles LEFT JOIN accounts ON accounts.id = owner WHERE stage < ?",
            Listing.Stage.OVER_VALUE)
        .map(
            (row, context) ->
                new Unfinished(
                    row.getString(1),
                    switch (row.getInt(2)) {
                      case SET_ASIDE -> "set-aside";
                      case Listing.Stage.MUSTERING_VALUE -> "waiting";
                      default -> "playing";
                    },
                    row.getString(3),
                    row.getString(4),
                    listing(row.getBytes(5)),
                    row.getLong(6),
                    storedBytes(db, row.getString(1))))
        .list()
        .stream()
        .sorted(
            Comparator.comparingLong(Unfinished::storedBytes)
                .reversed()
                .thenComparing(Unfinished::id))
        .toList();
  }

  /** The owner is a player's name, or an account's id, which outlives the account. */
  public static List<Unfinished> ownedBy(Handle db, String owner) throws Rejected {
    Optional<String> account = Accounts.named(db, owner).map(Account::id);
    List<Unfinished> owned =
        list(db).stream()
            .filter(table -> !owner.isEmpty() && table.owner.equals(account.orElse(owner)))
            .toList();
    if (owned.isEmpty() && account.isEmpty()) {
      throw new Rejected("no-such-player", "There is no player \"" + owner + "\".");
    }
    return owned;
  }

  /** Refuses them all if any one is unknown or finished. */
  public static List<Unfinished> withIds(Handle db, List<String> ids) throws Rejected {
    List<Unfinished> found = list(db).stream().filter(table -> ids.contains(table.id)).toList();
    for (String id : ids) {
      if (found.stream().noneMatch(table -> table.id.equals(id))) {
        throw new Rejected("no-such-battle", "There is no unfinished table \"" + id + "\".");
      }
    }
    return found;
  }

  /** In one transaction, with no winner and no rating. No server may be running. */
  public static Closed close(Handle db, Unfinished table, long now) {
    TablesEnding ending = new TablesEnding(db, table.id);
    db.useTransaction(
        same -> {
          ending.write(db, now);
          index(db, table, ending.result(), now);
          Moderation.audit(
              db,
              Moderation.aboutTable(db, table.id)
                  .setTime(now)
                  .setAction("close-table")
                  .setReason(ending.damage()));
        });
    return new Closed(table.id, ending.result() != null, ending.damage());
  }

  private static void index(Handle db, Unfinished table, @Nullable BattleResult result, long now) {
    Listing.Builder listing = table.listing.toBuilder().setBattle(table.id).clearAwaited();
    if (result == null) {
      listing.setStage(Listing.Stage.CLOSED);
      db.execute("DELETE FROM seats WHERE battle = ?", table.id);
    } else {
      listing.setStage(Listing.Stage.OVER).setResult(result);
      db.execute(
          "UPDATE seats SET finished = TRUE, rated = FALSE, changed = ? WHERE battle = ?",
          now,
          table.id);
    }
    db.execute(
        "UPDATE battles SET stage = ?, changed = ?, wake_at = NULL, listing = ? WHERE id = ?",
        listing.getStageValue(),
        now,
        listing.build().toByteArray(),
        table.id);
  }

  private static long storedBytes(Handle db, String battle) {
    return db.select(
            "SELECT COALESCE(SUM(LENGTH(body)), 0) FROM battle_records WHERE battle = ?", battle)
        .mapTo(Long.class)
        .one();
  }

  private static Listing listing(byte @Nullable [] stored) {
    try {
      return Listing.parseFrom(Objects.requireNonNullElse(stored, new byte[0]));
    } catch (InvalidProtocolBufferException damaged) {
      return Listing.getDefaultInstance();
    }
  }
}
