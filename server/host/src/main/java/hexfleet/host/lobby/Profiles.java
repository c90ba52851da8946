package hexfleet.host.lobby;

import hexfleet.host.people.Account;
import hexfleet.host.people.Accounts;
import hexfleet.host.people.Caller;
import hexfleet.host.store.Rows;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.GameEntry;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.Profile;
import hexfleet.protocol.messages.ProfileRequest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;

/** A player's record and games, a page at a time. */
final class Profiles {
  private static final int PAGE = 20;
  private static final int MAX_UNFINISHED = 100;
  private static final Pattern CURSOR = Pattern.compile("(\\d{1,18}) (.+)");

  private Profiles() {}

  static Profile read(Handle db, Caller caller, ProfileRequest request) throws Rejected {
    Account account =
        request.getName().isEmpty()
            ? Accounts.get(
                db, request.getPlayer().isEmpty() ? caller.signedIn().id() : request.getPlayer())
            : Accounts.named(db, request.getName()).orElseThrow(Accounts::noSuchPlayer);
    boolean own = account.id().equals(caller.id());
    Profile.Builder profile =
        Profile.newBuilder()
            .setPlayer(account.player())
            .setJoined(account.joined())
            .setWins(account.wins())
            .setDraws(account.draws())
            .setLosses(account.losses());
    Matcher older = CURSOR.matcher(request.getOlder());
    boolean first = !older.matches();
    if (first) {
      profile.addAllUnfinished(games(db, account, own, false, Long.MAX_VALUE, "", MAX_UNFINISHED));
    }
    List<GameEntry> finished =
        games(
            db,
            account,
            own,
            true,
            first ? Long.MAX_VALUE : Long.parseLong(older.group(1)),
            first ? "" : older.group(2),
            PAGE + 1);
    if (finished.size() > PAGE) {
      GameEntry last = finished.get(PAGE - 1);
      profile.setOlder(last.getTime() + " " + last.getListing().getBattle());
    }
    return profile.addAllFinished(finished.subList(0, Math.min(PAGE, finished.size()))).build();
  }

  /** The ledger is not told of each phase, so the rooms have the last word. */
  static CompletableFuture<Profile> freshen(Profile stored, Directory directory) {
    List<String> battles =
        stored.getUnfinishedList().stream().map(game -> game.getListing().getBattle()).toList();
    return directory
        .listings(battles)
        .thenApply(
            listings -> {
              Profile.Builder profile = stored.toBuilder();
              for (Listing listing : listings) {
                profile
                    .getUnfinishedBuilder(battles.indexOf(listing.getBattle()))
                    .setListing(listing);
              }
              return profile.build();
            });
  }

  private static List<GameEntry> games(
      Handle db,
      Account account,
      boolean own,
      boolean finished,
      long beforeTime,
      String beforeBattle,
      int most) {
    return db.select(
            """
            SELECT listing, seat, seats.changed, rating_change FROM seats JOIN battles ON id = battle
            WHERE account = ? AND finished = ? AND (seats.changed, battle) < (?, ?) %s
            ORDER BY seats.changed DESC, battle DESC LIMIT ?
            """
                .formatted(own ? "" : "AND listed AND stage > 0"),
            account.id(),
            finished,
            beforeTime,
            beforeBattle,
            most)
        .map(
            (row, context) -> {
              GameEntry.Builder game =
                  GameEntry.newBuilder()
                      .setListing(Rows.parse(Listing.parser(), row.getBytes(1)))
                      .setSeat(row.getInt(2))
                      .setTime(row.getLong(3));
              int change = row.getInt(4);
              return (row.wasNull() ? game : game.setRatingChange(change)).build();
            })
        .list();
  }
}
