package hexfleet.host.lobby;

import hexfleet.host.room.Venue;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.Listing;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The way to battles, wherever their rooms are. For any thread. */
public interface Directory {
  /** What it gives serves one join, or one closing, and says if there is no such battle. */
  Venue find(String battle) throws Rejected;

  /** How those of them that are in memory stand just now. */
  CompletableFuture<List<Listing>> listings(List<String> battles);

  /** Loads the battles whose deadlines are near. Gives how many. */
  CompletableFuture<Integer> wakeDue();
}
