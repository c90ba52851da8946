package hexfleet.host.room;

import hexfleet.host.content.BadContent;
import hexfleet.host.content.Library;
import hexfleet.host.people.Caller;
import hexfleet.host.store.Chains;
import hexfleet.host.store.Damaged;
import hexfleet.host.store.Sealed;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Outage;
import hexfleet.protocol.messages.ServerMessage;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One battle while it is in memory. Any thread may call it: the work is done one task at a time in
 * its mailbox. A fault in a task closes this room and no other.
 */
public final class Room implements Venue {
  /** A battle is loaded this long before its deadline, and stays for longer than that. */
  public static final Duration WAKE_AHEAD = Duration.ofMinutes(5);

  private static final Logger LOG = LoggerFactory.getLogger(Room.class);
  private static final String OUTAGE =
      "The server cannot write to its disk, which may be full. Play is paused and nothing is lost.";

  /** A client at the door. These run on any thread. */
  public interface Visitor {
    Caller caller();

    /** Just before it is told why. */
    void turnedAway();

    /** The room has left memory, and the battle must be looked up afresh. */
    void tryAgain();
  }

  /** A refusal that it throws is a fault. */
  @FunctionalInterface
  private interface Task {
    void run(Steward present) throws Rejected;
  }

  private final String id;
  private final Services services;
  private final Registry registry;
  private final Executor mailbox;
  private final Outbox outbox;
  private final List<Runnable> untilLoaded = new ArrayList<>();
  private @Nullable Steward steward;
  private @Nullable Rejected closedFor;
  private boolean unloaded;
  private boolean loadedOver;
  private Instant lastLeft = Instant.MIN;
  private volatile long nextCheck = Long.MAX_VALUE;

  /** It does nothing until it is opened or loaded. */
  public Room(String id, Services services, Registry registry) {
    this.id = id;
    this.services = services;
    this.registry = registry;
    this.mailbox = services.mailboxes().get();
    this.outbox = new Outbox(id, services.store(), services.outlet(), mailbox);
  }

  public static Rejected noSuchBattle() {
    return new Rejected("no-such-battle", "There is no such battle on this server.");
  }

  public static Rejected notJoined() {
    return new Rejected("not-joined", "Join a battle first.");
  }

  /** A new table. The future completes once it is durable. */
  public CompletableFuture<String> open(Opening opening) throws Rejected {
    Steward first = stewardOf(new Table(opening.terms(), opening.scenario()), false);
    CompletableFuture<String> stored = new CompletableFuture<>();
    mailbox.execute(
        () -> {
          steward = first;
          run(
              present -> {
                present.seating.open(opening.players());
                present.match.proceed();
                outbox.whenDurable(() -> stored.complete(id));
              },
              () -> {});
        });
    return stored;
  }

  /** A stored battle. Whatever is asked of the room meanwhile waits. */
  public void load() {
    services.store().queryBattle(this::resumed).whenCompleteAsync(this::loaded, mailbox);
  }

  @Override
  public void join(Visitor visitor, JoinBattle request) {
    post(
        present -> {
          try {
            refuseIfBackedUp();
            if (services.store().isStalled()) {
              sendNow(visitor.caller().client(), outage());
            }
            present.join(visitor.caller(), request);
          } catch (Rejected rejected) {
            turnAway(visitor, rejected);
          }
        },
        () -> {
          if (closedFor == null) {
            visitor.tryAgain();
          } else {
            turnAway(visitor, closedFor);
          }
        });
  }

  @Override
  public void receive(Caller caller, ClientMessage message, Runnable done) {
    post(
        present -> {
          done.run();
          int revision = Rejected.revisionOf(message);
          if (outbox.isBackedUp()) {
            sendNow(caller.client(), caller.refusal(Rejected.busy(), revision));
            return;
          }
          try {
            present.answer(caller, message);
          } catch (Rejected rejected) {
            outbox.send(caller.client(), caller.refusal(rejected, revision));
          }
        },
        done);
  }

  @Override
  public void leave(long client) {
    post(
        present -> {
          lastLeft = services.clock().instant();
          present.leave(client);
          // On a busy server, finished battles would otherwise be most of the heap. One that was
          // loaded to be looked at stays, or each visit would read it again.
          if (present.match.isOver()
              && !loadedOver
              && !present.match.offers.concernRematch()
              && isUnused(present)) {
            unload(present);
          }
        });
  }

  /** Costs nothing unless a deadline has come. */
  public void checkTime(long playTime) {
    if (playTime >= nextCheck) {
      post(Steward::checkTime);
    }
  }

  @Override
  public CompletableFuture<String> closeByHost() {
    CompletableFuture<String> closed = new CompletableFuture<>();
    post(
        present -> {
          try {
            present.closeByHost();
            outbox.whenDurable(() -> closed.complete(id));
          } catch (Rejected rejected) {
            closed.completeExceptionally(rejected);
          }
        },
        () ->
            closed.completeExceptionally(Objects.requireNonNullElseGet(closedFor, Rejected::busy)));
    return closed;
  }

  public void forget(String author) {
    post(present -> present.talk.forget(author));
  }

  /** Tells everyone here that the store has stalled, or works again. */
  public void tellOutage() {
    post(present -> present.table.clients().forEach(client -> sendNow(client, outage())));
  }

  /** It comes back from the store when it is next asked for, or its deadline is near. */
  public void unloadIfEmptyFor(Duration idle) {
    post(
        present -> {
          if (isUnused(present)
              && present
                  .table
                  .find(seat -> seat.isPlayedByBot() && present.match.awaits(seat))
                  .isEmpty()
              && services.clock().instant().isAfter(lastLeft.plus(idle))
              && nextCheck > services.playTime().now() + WAKE_AHEAD.plus(idle).toMillis()) {
            unload(present);
          }
        });
  }

  private boolean isUnused(Steward present) {
    return present.table.isEmpty() && outbox.isSettled();
  }

  private void unload(Steward present) {
    unloaded = true;
    present.clerk.park(services.store(), nextCheck);
    registry.gone(id);
  }

  private Steward stewardOf(Table table, boolean inLedger) {
    return new Steward(
        table, outbox, services, registry, task -> post(present -> task.run()), inLedger);
  }

  // On the store's thread. Nothing else touches the room until it is loaded.
  private Steward resumed(Handle db) throws Damaged, Rejected {
    List<Sealed> chain = Chains.of(db, id);
    if (chain.isEmpty()) {
      throw noSuchBattle();
    }
    List<BattleRecord> records = Sealed.open(chain);
    BattleOpened opened = records.get(0).getOpened();
    try {
      Steward stored =
          stewardOf(new Table(opened, Library.reread(opened.getSource())), Ledger.lists(db, id));
      Resumption.replay(stored.match, records);
      stored.talk.load(db);
      outbox.resumeAfter(chain.get(chain.size() - 1));
      return stored;
    } catch (BadContent | Rejected e) {
      throw new Damaged("its set-up cannot be read: " + e.getMessage());
    }
  }

  private void loaded(@Nullable Steward stored, @Nullable Throwable failure) {
    if (stored != null) {
      steward = stored;
      loadedOver = stored.match.isOver();
      run(
          present -> {
            present.match.askBots();
            present.match.proceed();
          },
          () -> {});
    } else if (failure instanceof Rejected why) {
      close(why);
    } else if (failure instanceof JdbiException) {
      LOG.warn("Battle {} cannot be read just now: {}", id, failure.toString());
      close(Rejected.busy());
    } else {
      LOG.error(
          "Battle {} is set aside, and its records are left as they are: {}",
          id,
          String.valueOf(failure));
      services.store().changeLater(db -> Ledger.setAside(db, id));
      close(
          new Rejected(
              "battle-damaged", "This battle's records are damaged, so it has been set aside."));
    }
    untilLoaded.forEach(Runnable::run);
    untilLoaded.clear();
  }

  // Its place is freed only once its last record is stored, or a second room could write the same
  // one.
  private void close(Rejected why) {
    closedFor = why;
    nextCheck = Long.MAX_VALUE;
    if (steward != null) {
      steward.table.clients().forEach(client -> outbox.dismiss(client, why));
    }
    outbox.whenDurable(() -> registry.gone(id));
  }

  private void refuseIfBackedUp() throws Rejected {
    if (outbox.isBackedUp()) {
      throw Rejected.busy();
    }
  }

  private void turnAway(Visitor visitor, Rejected why) {
    visitor.turnedAway();
    sendNow(visitor.caller().client(), visitor.caller().refusal(why, 0));
  }

  private ServerMessage.Builder outage() {
    return ServerMessage.newBuilder()
        .setOutage(
            Outage.newBuilder()
                .setMessage(services.store().isStalled() ? OUTAGE : "")
                .setPlayTime(services.playTime().now()));
  }

  /** For what tells nothing of the battle, and so need not wait for the store. */
  private void sendNow(long client, ServerMessage.Builder message) {
    services.outlet().send(client, message.build().toByteArray());
  }

  private void post(Task task) {
    post(task, () -> {});
  }

  private void post(Task task, Runnable ifGone) {
    mailbox.execute(() -> run(task, ifGone));
  }

  private void run(Task task, Runnable ifGone) {
    if (unloaded || closedFor != null) {
      ifGone.run();
    } else if (steward == null) {
      untilLoaded.add(() -> run(task, ifGone));
    } else {
      try {
        task.run(steward);
        steward.talk.revealIfOver();
        nextCheck = steward.nextCheck();
        if (steward.table.isClosed()) {
          close(steward.table.closure());
        }
      } catch (Rejected | RuntimeException | Error fault) {
        LOG.error("Battle {} is stopped after a fault", id, fault);
        outbox.change(db -> Ledger.setAside(db, id));
        close(
            new Rejected(
                "battle-damaged",
                "This battle was stopped by a fault in the server. It is stored as far as it got."));
      }
      outbox.flush();
    }
  }
}
