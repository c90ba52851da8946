package hexfleet.host.cluster;

import hexfleet.host.people.Caller;
import hexfleet.host.room.Room;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.cluster.Letter;
import hexfleet.protocol.messages.cluster.Request;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Other nodes' clients in this node's rooms. For any thread. */
final class Visitors {
  private final Owners owners;
  private final Router router;
  private final Links links;
  private final Map<Long, Room> rooms = new ConcurrentHashMap<>();

  Visitors(Owners owners, Router router, Links links) {
    this.owners = owners;
    this.router = router;
    this.links = links;
  }

  void join(long client, Request request) {
    JoinBattle join = request.getMessage().getJoin();
    Room room = owners.here(join.getBattle()).orElse(null);
    if (room == null) {
      // If it is this node's after all, it will be in memory for the next try.
      var unused = owners.locate(join.getBattle());
      answer(Letters.about(client).setMoved(Letters.NOTHING));
      return;
    }
    rooms.put(client, room);
    router.admit(client);
    answer(Letters.about(client).setEntered(Letters.NOTHING));
    room.join(new Knock(Letters.caller(client, request)), join);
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
          () -> answer(Letters.about(client).setTaken(Letters.NOTHING)));
    }
  }

  void leave(long client) {
    Room room = forget(client);
    if (room != null) {
      room.leave(client);
    }
  }

  void putOutAllOf(int node) {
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
