package hexfleet.host.lobby;

import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.Seek;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Those who wait for a quick match. For any thread. */
public interface Seekers {
  /** One connection's search. */
  record Seeker(long client, Player player, Seek seek) {}

  /**
   * It takes the place of the account's earlier one, so that nobody is paired with themselves.
   * Gives the client that had that.
   */
  CompletableFuture<Optional<Long>> add(Seeker seeker);

  CompletableFuture<?> remove(long client);

  /** In the order in which they came. It may block. */
  List<Seeker> waiting();

  /** Removes both or neither, and gives whether they are the caller's to seat. It may block. */
  boolean take(Seeker first, Seeker second);
}
