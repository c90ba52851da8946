package hexfleet.host.net;

import hexfleet.host.budget.Failures;
import hexfleet.host.people.Caller;
import hexfleet.host.room.Room;
import hexfleet.host.room.Venue;
import hexfleet.host.wire.Outlet;
import hexfleet.host.wire.Quay;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.FleetChoice;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.ShipOrders;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One client's stay: where each of its messages goes. For its connection's thread only. */
final class Visit {

  private final long client;
  private final String address;
  private final Reception reception;
  private final Outlet outlet;
  private final Executor thread;
  private final Runnable mayBeReady;
  private final AtomicInteger withRoom = new AtomicInteger();
  private boolean atDesk;
  private boolean ended;
  private @Nullable Venue room;

  /**
   * A room may leave memory as it is being joined, and would take what followed the join with it.
   */
  private CompletableFuture<Boolean> joining = CompletableFuture.completedFuture(true);

  Visit(
      long client,
      String address,
      Reception reception,
      Outlet outlet,
      Executor thread,
      Runnable mayBeReady) {
    this.client = client;
    this.address = address;
    this.reception = reception;
    this.outlet = outlet;
    this.thread = thread;
    this.mayBeReady = mayBeReady;
  }

  /** A desk's answer is waited for, since the next message may depend on it, as on signing in. */
  boolean isReady() {
    return !atDesk && withRoom.get() < Limits.MESSAGES_WITH_ROOM;
  }

  boolean isIdle() {
    return !atDesk && withRoom.get() == 0;
  }

  /** Empty for a stranger. */
  String account() {
    return reception.presence.caller(client, address, 0).id();
  }

  void take(ClientMessage message) {
    Caller caller = reception.presence.caller(client, address, message.getRequest());
    try {
      reception.charge(caller, message);
      route(caller, reception.filter(caller, message));
    } catch (Rejected rejected) {
      send(caller.refusal(rejected, Rejected.revisionOf(message)));
    }
  }

  void end() {
    ended = true;
    joining.complete(false);
    reception.leave(client);
    if (room != null) {
      room.leave(client);
    }
  }

  private void routeOrRefuse(Caller caller, ClientMessage message) {
    try {
      route(caller, message);
    } catch (Rejected rejected) {
      send(caller.refusal(rejected, Rejected.revisionOf(message)));
    }
  }

  private void route(Caller caller, ClientMessage message) throws Rejected {
    if (message.hasCatalogue()) {
      reception.lobbyDesk.sendCatalogue(client);
    } else if (message.hasCreate() || message.hasJoin() || message.getLobby().hasFollow()) {
      if (room != null) {
        throw new Rejected("already-joined", "A connection belongs to one battle. Open another.");
      }
      enter(caller, message);
    } else if (isForRoom(message) && !joining.isDone()) {
      await(caller, joining, settled -> routeOrRefuse(caller, message));
    } else if (isForRoom(message)) {
      if (room == null) {
        throw Room.notJoined();
      }
      refuseIfBloated(message);
      Venue venue = room;
      FleetChoice fleet = message.getTable().getFleet();
      if (Quay.hasDesigns(fleet)) {
        await(
            caller,
            reception.shipyard.readAhead(caller, fleet),
            read -> pass(venue, caller, message));
      } else {
        pass(venue, caller, message);
      }
    } else {
      await(
          caller,
          reception.answer(caller, message),
          answer -> {
            send(answer.setRequest(caller.request()));
            reception.accounts.answered(caller, message.getAccount());
          });
    }
  }

  private void pass(Venue venue, Caller caller, ClientMessage message) {
    // A preview is made away from its room, so nothing may follow until it has been answered.
    int places = message.hasPreview() ? Limits.MESSAGES_WITH_ROOM : 1;
    withRoom.addAndGet(places);
    venue.receive(caller, message, () -> roomIsDone(places));
  }

  private void enter(Caller caller, ClientMessage message) throws Rejected {
    if (message.hasCreate()) {
      Player owner = caller.signedIn().player();
      await(
          caller,
          reception
              .shipyard
              .libraryFor(caller, message.getCreate())
              .thenCompose(
                  library ->
                      reception.lobby.create(owner, caller.payer(), message.getCreate(), library)),
          battle -> join(caller, JoinBattle.newBuilder().setBattle(battle).build()));
    } else if (message.hasJoin()) {
      join(caller, message.getJoin());
    } else {
      reception.lobbyDesk.follow(caller);
    }
  }

  private void join(Caller caller, JoinBattle request) {
    joining = joining.isDone() ? new CompletableFuture<>() : joining;
    try {
      room = reception.directory.find(request.getBattle());
      room.join(new Knock(caller, request), request);
    } catch (Rejected rejected) {
      joining.complete(false);
      send(caller.refusal(rejected, 0));
    }
  }

  private <T> void await(Caller caller, CompletableFuture<T> answer, Consumer<T> then) {
    atDesk = true;
    var unused =
        answer.whenCompleteAsync(
            (value, failure) -> {
              atDesk = false;
              if (ended) {
                // The desk may have signed it in, or queued it, since it left.
                reception.leave(client);
              } else if (failure == null) {
                then.accept(value);
              } else {
                send(caller.refusal(Failures.refusalFor(failure), 0));
              }
              mayBeReady.run();
            },
            thread);
  }

  // On any thread.
  private void roomIsDone(int places) {
    withRoom.addAndGet(-places);
    mayBeReady.run();
  }

  private void send(ServerMessage.Builder message) {
    outlet.send(client, message.build().toByteArray());
  }

  private static boolean isForRoom(ClientMessage message) {
    return switch (message.getKindCase()) {
      case READY, SHEET, WITHDRAW, PREVIEW, RESYNC, TABLE, SIGNAL, VIEW -> true;
      case SAY -> message.getSay().getChannel() != ChatLine.Channel.LOBBY;
      default -> false;
    };
  }

  // Two bytes of message can parse into a hundred of heap.
  private static void refuseIfBloated(ClientMessage message) throws Rejected {
    List<ShipOrders> ships =
        message.hasSheet()
            ? message.getSheet().getShipsList()
            : message.getPreview().getShipsList();
    if (ships.stream()
            .mapToInt(ship -> 1 + ship.getFireCount() + ship.getStanding().getTurnsCount())
            .sum()
        > Limits.ORDERS) {
      throw new Rejected(
          "too-many-orders", "A sheet holds at most " + Limits.ORDERS + " ships, shots and turns.");
    }
  }

  /** A request to join. What the room makes of it comes back to this connection's own thread. */
  private final class Knock implements Room.Visitor {
    private final Caller caller;
    private final JoinBattle request;
    private final CompletableFuture<Boolean> outcome = joining;

    Knock(Caller caller, JoinBattle request) {
      this.caller = caller;
      this.request = request;
    }

    @Override
    public Caller caller() {
      return caller;
    }

    @Override
    public void entered() {
      outcome.complete(true);
    }

    @Override
    public void turnedAway() {
      thread.execute(
          () -> {
            room = null;
            outcome.complete(false);
          });
    }

    @Override
    public void tryAgain() {
      thread.execute(
          () -> {
            room = null;
            if (!ended) {
              join(caller, request);
            }
          });
    }
  }
}
