package hexfleet.host.room;

import hexfleet.host.budget.Failures;
import hexfleet.host.budget.Lane;
import hexfleet.host.budget.MemoryBudget;
import hexfleet.host.budget.OutOfMemory;
import hexfleet.host.budget.Payer;
import hexfleet.host.budget.Scheduler;
import hexfleet.host.people.Caller;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Outage;
import hexfleet.protocol.messages.PreviewRequest;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.rules.state.Result;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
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

    /** What it sends from now on reaches the room that it is in. */
    void entered();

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
  private final Sponsor sponsor;
  private final Mailbox mailbox;
  private final Outbox outbox;

  /** Null for a new table, and once the battle is loaded. */
  private volatile @Nullable RoomLoader loader;

  private @Nullable Steward steward;
  private @Nullable Rejected closedFor;

  private boolean loadedOver;
  private Instant lastLeft = Instant.MIN;
  private volatile long nextCheck = Long.MAX_VALUE;

  private Room(String id, Services services, Registry registry) {
    this.id = id;
    this.services = services;
    this.registry = registry;
    this.sponsor = new Sponsor(services.budgets(), this::evict);
    this.mailbox =
        new Mailbox(sponsor, services.budgets().scheduler(), services.networkThreads().get());
    this.outbox = new Outbox(id, services.store(), services.outlet(), this::afterStoring, sponsor);
  }

  /** A new table, if its payer has room for it. Nothing is stored until {@link #open}. */
  public static Room admitted(Opening opening, Services services, Registry registry)
      throws Rejected {
    Room room = new Room(opening.terms().getBattle(), services, registry);
    Steward first = room.stewardOf(new Table(opening.terms(), opening.scenario()), false);
    room.sponsor.open(opening.payer(), first);
    room.steward = first;
    return room;
  }

  /** A stored battle, which is loaded when it is first wanted. What is asked meanwhile waits. */
  public static Room stored(String id, Services services, Registry registry) {
    Room room = new Room(id, services, registry);
    room.loader =
        new RoomLoader(
            id,
            services,
            room.sponsor,
            room::stewardOf,
            stored -> room.mailbox.start(() -> room.resume(stored)),
            why -> room.mailbox.start(() -> room.close(why)));
    return room;
  }

  public static Rejected noSuchBattle() {
    return new Rejected("no-such-battle", "There is no such battle on this server.");
  }

  public static Rejected notJoined() {
    return new Rejected("not-joined", "Join a battle first.");
  }

  /**
   * Seats those who are there from the start. {@code list} runs first, to make the room known. The
   * future completes once the table is durable.
   */
  public CompletableFuture<String> open(Opening opening, Runnable list) {
    CompletableFuture<String> stored = new CompletableFuture<>();
    Task seating =
        present -> {
          list.run();
          present.seating.open(opening);
          present.match.proceed();
          if (!opening.origin().isEmpty()) {
            outbox.change(db -> Ledger.setOrigin(db, id, opening.origin()));
          }
          outbox.whenDurable(() -> stored.complete(id));
        };
    // Only a first task that was abandoned leaves the future with nothing to complete it.
    post(present -> {}, () -> outbox.whenDurable(() -> stored.completeExceptionally(whyGone())));
    mailbox.start(() -> run(seating, () -> {}));
    return stored;
  }

  /** Loads it for its deadline. Gives false if the server has no memory for it just now. */
  public CompletableFuture<Boolean> wake() {
    CompletableFuture<Boolean> fits = new CompletableFuture<>();
    loadFor(Payer.SERVER, MemoryBudget.Need.WAKE);
    post(present -> fits.complete(true), () -> fits.complete(!MemoryBudget.refused(whyGone())));
    return fits;
  }

  @Override
  public void join(Visitor visitor, JoinBattle request) {
    loadFor(visitor.caller().payer(), MemoryBudget.Need.PLAY);
    request(
        visitor.caller(),
        present -> {
          try {
            refuseIfBackedUp();
            sponsor.welcome(visitor.caller(), present);
            if (services.store().isStalled()) {
              sendNow(visitor.caller().client(), outage());
            }
            present.join(visitor.caller(), request);
            visitor.entered();
          } catch (Rejected rejected) {
            sponsor.forget(visitor.caller().client());
            turnAway(visitor, rejected);
          }
          reassignSponsor(present);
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
    if (message.hasPreview()) {
      request(caller, present -> preview(present, caller, message.getPreview(), done), done);
      return;
    }
    request(
        caller,
        present -> {
          done.run();
          int revision = Rejected.revisionOf(message);
          if (outbox.isBackedUp()) {
            sendNow(caller.client(), caller.refusal(Rejected.busy(), revision));
            return;
          }
          try {
            sponsor.refuseIfOverspent(caller, message, present);
            present.answer(caller, message);
          } catch (Rejected rejected) {
            outbox.send(caller.client(), caller.refusal(rejected, revision));
          }
        },
        done);
  }

  @Override
  public void leave(long client) {
    Task leaving =
        present -> {
          lastLeft = services.clock().instant();
          present.leave(client);
          sponsor.forget(client);
          reassignSponsor(present);
          // On a busy server, finished battles would otherwise be most of the heap. One that was
          // loaded to be looked at stays, or each visit would read it again.
          if (present.match.isOver()
              && !loadedOver
              && !present.match.agreements.rematch().isAgreed()
              && isUnused(present)) {
            unload(present);
          }
        };
    mailbox.executeAfter(client, () -> run(leaving, () -> {}));
  }

  /**
   * Runs it once the caller's address may ask for more. It paces a client of another node, whose
   * requests cost that node too little to be held back there.
   */
  public void whenItIsTheTurnOf(Caller caller, Runnable action) {
    Scheduler scheduler = services.budgets().scheduler();
    if (scheduler.isQuiet(caller.payer())) {
      action.run();
    } else {
      scheduler.execute(caller.payer(), caller.payer(), Lane.PLAY, turn -> action.run());
    }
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
    loadFor(Payer.SERVER, MemoryBudget.Need.PLAY);
    post(
        present -> {
          try {
            present.closeByHost();
            outbox.whenDurable(() -> closed.complete(id));
          } catch (Rejected rejected) {
            closed.completeExceptionally(rejected);
          }
        },
        () -> closed.completeExceptionally(whyGone()));
    return closed;
  }

  public void forget(String author) {
    post(present -> present.removeDeleted(author));
  }

  /** Tells everyone here that the store has stalled, or works again. */
  public void tellOutage() {
    post(present -> present.table.clients().forEach(client -> sendNow(client, outage())));
  }

  /** It comes back from the store when it is next asked for, or its deadline is near. */
  public void unloadIfEmptyFor(Duration idle) {
    RoomLoader waiting = loader;
    // In a cluster, the client that it was found for may have left before it could join.
    if (waiting != null && !waiting.isWanted()) {
      var unused = wake();
    }
    post(
        present -> {
          if (isUnused(present)
              && services.clock().instant().isAfter(lastLeft.plus(idle))
              && nextCheck > services.playTime().now() + WAKE_AHEAD.plus(idle).toMillis()) {
            unload(present);
          }
        });
  }

  private void reassignSponsor(Steward present) {
    sponsor
        .reassign(present)
        .forEach(
            (spectator, why) -> {
              present.leave(spectator);
              outbox.dismiss(spectator, why);
            });
  }

  // The budget has already given its memory to another, and takes it again if the room stays.
  private void evict() {
    post(
        present -> {
          sponsor.release();
          if (isUnused(present)) {
            unload(present);
          }
        });
  }

  // A question that waits for a bot holds the room in memory.
  private boolean isUnused(Steward present) {
    return present.table.isEmpty()
        && outbox.isSettled()
        && present.table.mask(seat -> seat.botAskedAt != null) == 0;
  }

  private void unload(Steward present) {

    present.clerk.park(services.store(), nextCheck);
    leaveMemory();
  }

  private void leaveMemory() {
    steward = null;
    sponsor.release();
    registry.gone(id);
  }

  /** Its sender's next message waits for {@code done}, so answers keep their order. */
  private void preview(Steward present, Caller caller, PreviewRequest request, Runnable done) {
    CompletableFuture<byte[]> preview;
    if (outbox.isBackedUp()) {
      sendNow(caller.client(), caller.refusal(Rejected.busy(), 0));
      done.run();
      return;
    }
    try {
      Callable<byte[]> work = present.preview(caller.client(), request);
      preview = services.budgets().scheduler().call(caller.payer(), Lane.PREVIEW, work);
    } catch (Rejected rejected) {
      preview = CompletableFuture.failedFuture(rejected);
    }
    var unused =
        preview
            .exceptionally(
                failure -> caller.refusal(Failures.refusalFor(failure), 0).build().toByteArray())
            .thenAccept(
                answer ->
                    request(
                        caller,
                        later -> {
                          outbox.send(List.of(caller.client()), answer);
                          done.run();
                        },
                        done));
  }

  private void loadFor(Payer payer, MemoryBudget.Need need) {
    RoomLoader unloadedYet = loader;
    if (unloadedYet != null) {
      unloadedYet.loadFor(payer, need);
    }
  }

  private Steward stewardOf(Table table, boolean inLedger) {
    return new Steward(
        table, outbox, services, registry, task -> post(present -> task.run()), inLedger);
  }

  private void resume(RoomLoader.Loaded stored) {
    loader = null;
    steward = stored.steward();
    outbox.resumeAfter(stored.last());
    loadedOver = steward.match.isOver();
    run(
        present -> {
          present.match.askBots();
          present.match.proceed();
          for (String account : stored.deleted()) {
            present.removeDeleted(account);
          }
        },
        () -> {});
  }

  private Rejected whyGone() {
    return Objects.requireNonNullElseGet(closedFor, Rejected::busy);
  }

  /** Its clients come back by themselves, and find the battle as it was before the task. */
  private void stopForMemory(Steward present) {
    steward = null;
    closedFor = MemoryBudget.full();
    nextCheck = Long.MAX_VALUE;
    outbox.abandonTask();
    List<Long> clients = present.table.clients();
    outbox.whenDurable(
        () -> {
          leaveMemory();
          clients.forEach(services.outlet()::close);
        });
    LOG.error("Battle {} is unloaded, since {}", id, OutOfMemory.CURE);
  }

  private void stopForFault(Throwable fault) {
    LOG.error("Battle {} is stopped after a fault", id, fault);
    outbox.change(db -> Ledger.setAside(db, id));
    close(
        new Rejected(
            "battle-damaged",
            "This battle was stopped by a fault in the server. It is stored as far as it got."));
    outbox.flush();
  }

  // Its place is freed only once its last record is stored, or a second room could write the same
  // one.
  private void close(Rejected why) {
    closedFor = why;
    nextCheck = Long.MAX_VALUE;
    if (steward != null) {
      steward.table.clients().forEach(client -> outbox.dismiss(client, why));
    }
    outbox.whenDurable(this::leaveMemory);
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

  private void request(Caller caller, Task task, Runnable ifGone) {
    mailbox.request(caller, () -> run(task, ifGone));
  }

  // Unlike other tasks, these run in a room that has closed, so that its last messages go out.
  private void afterStoring(Runnable release) {
    mailbox.execute(
        () -> {
          try {
            release.run();
          } catch (OutOfMemoryError e) {
            // Some client has missed a message, so all must come back for a snapshot.
            if (steward != null && closedFor == null) {
              stopForMemory(steward);
            }
          }
          reportMemory();
        });
  }

  private void reportMemory() {
    if (steward != null && closedFor == null) {
      sponsor.report(steward, isUnused(steward));
    }
  }

  private void run(Task task, Runnable ifGone) {
    Steward present = steward;
    if (present == null || closedFor != null) {
      ifGone.run();
    } else {
      try {
        task.run(present);
        if (steward != null && present.isLeftToBots() && sponsor.isOverdrawn()) {
          present.match.end(List.of(), Result.Reason.ABANDONED);
          present.match.proceed();
        }
        present.talk.revealIfOver();
        nextCheck = present.nextCheck();
        if (present.table.isClosed()) {
          close(present.table.closure());
        }
        outbox.flush();
      } catch (Rejected | RuntimeException | Error fault) {
        if (OutOfMemory.caused(fault)) {
          stopForMemory(present);
        } else {
          stopForFault(fault);
        }
      }
      reportMemory();
    }
  }
}
