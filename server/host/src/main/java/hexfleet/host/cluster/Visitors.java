package hexfleet.host.cluster;

import hexfleet.host.people.Caller;
import hexfleet.host.room.Room;
import hexfleet.protocol.messages.cluster.Letter;
import hexfleet.protocol.messages.cluster.Request;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Other nodes' clients in this node's rooms. For any thread. */
final class Visitors {
  private final Owners owners;
  private final Router router;
  private final Links links;
  private final Map<Long, Room> rooms = new ConcurrentHashMap<>();

  /** Those whose battles are being looked up. */
  private final Set<Long> waiting = ConcurrentHashMap.newKeySet();

  Visitors(Owners owners, Router router, Links links) {
    this.owners = owners;
    this.router = router;
    this.links = links;
  }

  void join(long client, Request request) {
    String battle = request.getMessage().getJoin().getBattle();
    waiting.add(client);
    // It waits for the room, since that of a closed table would be gone again by a second try.
    owners
        .here(battle)
        .ifPresentOrElse(
            room -> enter(client, request, room),
            () ->
                owners
                    .locate(battle)
                    .whenComplete(
                        (place, failure) ->
                            enter(client, request, place == null ? null : place.room())));
  }

  private synchronized void enter(long client, Request request, @Nullable Room room) {
    if (!waiting.remove(client)) {
      return;
    }
    if (room == null) {
      answer(Letters.about(client).setMoved(Letters.NOTHING));
      return;
    }
    rooms.put(client, room);
    router.admit(client);
    answer(Letters.about(client).setEntered(Letters.NOTHING));
    room.join(new Knock(Letters.caller(client, request)), request.getMessage().getJoin());
  }

  void receive(long client, Request request) {
    Caller caller = Letters.caller(client, request);
    Room room = rooms.get(client);
    if (room == null) {
      router.send(client, Letters.notJoined(caller, request.getMessage()));
    } else {
      room.receive(
          caller,
          request.getMessage(),
          () ->
              room.whenItIsTheTurnOf(
                  caller, () -> answer(Letters.about(client).setTaken(Letters.NOTHING))));
    }
  }

  synchronized void leave(long client) {
    waiting.remove(client);
    Room room = forget(client);
    if (room != null) {
      room.leave(client);
    }
  }

  synchronized void putOutAllOf(int node) {
    waiting.removeIf(client -> Letters.nodeOf(client) == node);
    rooms.keySet().stream().filter(client -> Letters.nodeOf(client) == node).forEach(this::leave);
  }

  private @Nullable Room forget(long client) {
    router.forget(client);
    return rooms.remove(client);
  }

  private void answer(Letter.Builder letter) {
    links.send(Letters.nodeOf(letter.getClient()), letter);
  }

  private final class Knock implements Room.Visitor {
    private final Caller caller;

    Knock(Caller caller) {
      this.caller = caller;
    }

    @Override
    public Caller caller() {
      return caller;
    }

    @Override
    public void entered() {}

    @Override
    public void turnedAway() {
      forget(caller.client());
      answer(Letters.about(caller.client()).setTurnedAway(Letters.NOTHING));
    }

    @Override
    public void tryAgain() {
      forget(caller.client());
      answer(Letters.about(caller.client()).setMoved(Letters.NOTHING));
    }
  }
}
