package hexfleet.host.room;

import hexfleet.host.wire.Rejected;
import java.util.concurrent.CompletableFuture;

/** What a room needs of the lobby. For any thread. */
public interface Registry {
  /** How a battle stands, each time that changes. It is already durable. */
  void post(Summary summary);

  /** Its room has left memory. */
  void gone(String battle);

  /** Opens a table, and gives its id once that is durable. */
  CompletableFuture<String> open(Opening opening) throws Rejected;
}
