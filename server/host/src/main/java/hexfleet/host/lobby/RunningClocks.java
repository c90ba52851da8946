package hexfleet.host.lobby;

import hexfleet.host.store.Rows;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.TableSettings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;

/** Finds out whether a player is on a clock, and so has no time for a quick match. */
final class RunningClocks {
  private RunningClocks() {}

  /** The account's tables and battles that have a clock and are not over, as last stored. */
  static List<Listing> stored(Handle db, String account) {
    return db
        .select(
            "SELECT listing FROM seats JOIN battles ON id = battle WHERE account = ? AND finished = FALSE AND stage >= 0",
            account)
        .map(Rows.of(Listing.parser()))
        .list()
        .stream()
        .filter(listing -> listing.getSettings().getClock() != TableSettings.Clock.NONE)
        .toList();
  }

  /** Only a room knows who is at its table just now, so it has the last word. */
  static CompletableFuture<Boolean> hold(
      String account, List<Listing> stored, Directory directory) {
    if (stored.isEmpty()) {
      return CompletableFuture.completedFuture(false);
    }
    return directory
        .listings(stored.stream().map(Listing::getBattle).toList())
        .thenApply(
            fresh -> {
              Map<String, Listing> latest = new HashMap<>();
              // A table that is in nobody's memory has nobody at it.
              stored.stream()
                  .filter(listing -> listing.getStage() == Listing.Stage.IN_PLAY)
                  .forEach(listing -> latest.put(listing.getBattle(), listing));
              fresh.forEach(listing -> latest.put(listing.getBattle(), listing));
              return latest.values().stream().anyMatch(listing -> holds(listing, account));
            });
  }

  /** A table with a clock can begin at any moment, but only while its players are there. */
  private static boolean holds(Listing listing, String account) {
    boolean running = listing.getStage() == Listing.Stage.IN_PLAY && !listing.getPaused();
    return listing.getSeats().getSeatsList().stream()
        .filter(seat -> seat.getPlayer().equals(account) && !seat.getConceded())
        .anyMatch(seat -> running || seat.getConnected());
  }
}
