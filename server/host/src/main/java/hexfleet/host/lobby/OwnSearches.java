package hexfleet.host.lobby;

import hexfleet.host.lobby.Seekers.Seeker;
import hexfleet.host.people.Presence;
import hexfleet.host.wire.Outlet;
import hexfleet.protocol.messages.LobbyUpdate;
import hexfleet.protocol.messages.Seek;
import hexfleet.protocol.messages.ServerMessage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tells each of the lobby's followers of its account's search, on any connection. For any thread.
 */
final class OwnSearches {
  private final Presence presence;
  private final Outlet outlet;
  private final Set<Long> followers = ConcurrentHashMap.newKeySet();
  private Map<Long, LobbyUpdate> told = Map.of();

  OwnSearches(Presence presence, Outlet outlet) {
    this.presence = presence;
    this.outlet = outlet;
  }

  void follow(long client) {
    followers.add(client);
  }

  void forget(long client) {
    followers.remove(client);
  }

  /** Sends what has changed since the last call. */
  synchronized void tell(List<Seeker> waiting) {
    Map<Long, LobbyUpdate> now = new HashMap<>();
    for (Seeker seeker : waiting) {
      for (long client : presence.clientsOf(seeker.player().getId())) {
        now.put(client, update(seeker.seek(), client != seeker.client()));
      }
    }
    now.keySet().retainAll(followers);
    told.keySet().stream()
        .filter(client -> !now.containsKey(client))
        .forEach(client -> send(client, update(Seek.getDefaultInstance(), false)));
    now.forEach(
        (client, update) -> {
          if (!update.equals(told.get(client))) {
            send(client, update);
          }
        });
    told = now;
  }

  private static LobbyUpdate update(Seek seek, boolean elsewhere) {
    return LobbyUpdate.newBuilder().setOwnSearch(seek).setSearchElsewhere(elsewhere).build();
  }

  private void send(long client, LobbyUpdate update) {
    outlet.send(client, ServerMessage.newBuilder().setLobby(update).build().toByteArray());
  }
}
