package hexfleet.host.cluster;

import hexfleet.host.people.Caller;
import hexfleet.host.room.Room;
import hexfleet.host.wire.Outlet;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.cluster.Letter;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One client's way to a room that was not in this node's memory, and its stay there. It looks for
 * as long as the client waits, since a battle between owners will soon have one. For any thread.
 */
final class Journey {
  private static final Executor SHORTLY =
      CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS, Runnable::run);

  private enum Stage {
    LOOKING,
    KNOCKING,
    INSIDE,
    OVER
  }

  private record Held(Caller caller, ClientMessage message, Runnable done) {}

  private final Owners owners;
  private final Links links;
  private final Outlet outlet;
  private final Room.Visitor visitor;
  private final JoinBattle request;
  private final long client;
  private final Consumer<Journey> onOver;

  /** Both are short, since a connection has only a few messages with its room at once. */
  private final Queue<Held> unsent = new ArrayDeque<>();

  private final Queue<Runnable> untaken = new ArrayDeque<>();
  private Stage stage = Stage.LOOKING;

  /** 0 unless it is knocking at, or inside, another node's room. */
  private int owner;

  /** If the battle turned out to be this node's. */
  private @Nullable Room room;

  Journey(
      Owners owners,
      Links links,
      Outlet outlet,
      Room.Visitor visitor,
      JoinBattle request,
      Consumer<Journey> onOver) {
    this.owners = owners;
    this.links = links;
    this.outlet = outlet;
    this.visitor = visitor;
    this.request = request;
    this.client = visitor.caller().client();
    this.onOver = onOver;
  }

  synchronized void look() {
    if (stage == Stage.LOOKING) {
      var unused = owners.locate(request.getBattle()).whenComplete(this::found);
    }
  }

  synchronized void receive(Caller caller, ClientMessage message, Runnable done) {
    if (room != null) {
      room.receive(caller, message, done);
    } else if (stage == Stage.INSIDE) {
      untaken.add(done);
      links.send(owner, Letters.about(client).setRequest(Letters.request(caller, message, links)));
    } else if (stage == Stage.OVER) {
      outlet.send(client, Letters.notJoined(caller, message));
      done.run();
    } else {
      unsent.add(new Held(caller, message, done));
    }
  }

  synchronized void leave() {
    if (room != null) {
      room.leave(client);
    } else if (owner != 0) {
      links.send(owner, Letters.about(client).setLeave(Letters.NOTHING));
    }
    end();
  }

  synchronized void hear(int node, Letter letter) {
    if (node != owner) {
      return;
    }
    if (letter.hasEntered()) {
      stage = Stage.INSIDE;
      visitor.entered();
      passUnsent();
    } else if (letter.hasTaken()) {
      Optional.ofNullable(untaken.poll()).ifPresent(Runnable::run);
    } else if (letter.hasMoved()) {
      lookAgain();
    } else {
      visitor.turnedAway();
      end();
    }
  }

  /**
   * Nobody can say what the client or its room has missed. A client that is hung up on comes back
   * for a snapshot and repeats its sheet, which repairs any of it.
   */
  synchronized void cutOffFrom(int node) {
    if (node == owner) {
      outlet.close(client);
    }
  }

  synchronized void outlive(int node) {
    if (node == owner && stage == Stage.KNOCKING) {
      lookAgain();
    } else {
      cutOffFrom(node);
    }
  }

  private synchronized void found(Owners.@Nullable Whereabouts place, @Nullable Throwable failure) {
    if (stage != Stage.LOOKING) {
      return;
    }
    if (place != null && place.room() != null) {
      room = place.room();
      room.join(visitor, request);
      end();
    } else if (place != null) {
      stage = Stage.KNOCKING;
      owner = place.node();
      ClientMessage join = ClientMessage.newBuilder().setJoin(request).build();
      if (!links.send(
          owner, Letters.about(client).setJoin(Letters.request(visitor.caller(), join, links)))) {
        lookAgain();
      }
    } else if (failure instanceof Rejected why && !why.isBusy()) {
      visitor.turnedAway();
      outlet.send(client, visitor.caller().refusal(why, 0).build().toByteArray());
      end();
    } else {
      lookAgain();
    }
  }

  private void lookAgain() {
    stage = Stage.LOOKING;
    forgetOwner();
    SHORTLY.execute(this::look);
  }

  private void end() {
    stage = Stage.OVER;
    forgetOwner();
    passUnsent();
    onOver.accept(this);
  }

  private void forgetOwner() {
    owner = 0;
    while (!untaken.isEmpty()) {
      untaken.remove().run();
    }
  }

  private void passUnsent() {
    while (!unsent.isEmpty()) {
      Held next = unsent.remove();
      receive(next.caller, next.message, next.done);
    }
  }
}
