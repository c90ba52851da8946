package hexfleet.host.room;

import hexfleet.host.store.Damaged;
import hexfleet.host.store.Sealed;
import hexfleet.host.store.Store;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Outage;
import hexfleet.protocol.messages.SeatTaken;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.rules.scenario.Scenario;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One battle while it is in memory. Any thread may call it: the work is done one task at a time in
 * its mailbox. A fault in a task closes this room and no other.
 */
public final class Room {
  private static final Logger LOG = LoggerFactory.getLogger(Room.class);
  private static final String OUTAGE =
      "The server cannot write to its disk, which may be full. Play is paused and nothing is lost.";

  /**
   * What rooms run on.
   *
   * @param mailboxes each runs its tasks one at a time, in order
   * @param botThreads where bots think, away from the network
   */
  public record Services(
      Outlet outlet,
      Store store,
      Supplier<Executor> mailboxes,
      Executor botThreads,
      InstantSource clock) {}

  /** A client at the door. These run on the room's thread. */
  public interface Visitor {
    long client();

    /** Just before it is told why. */
    void turnedAway();

    /** The room has left memory, and the battle must be looked up afresh. */
    void tryAgain();
  }

  private final String id;
  private final Services services;
  private final Executor mailbox;
  private final Runnable onGone;
  private final Outbox outbox;
  private final BotDesk bots;
  private final List<Runnable> untilLoaded = new ArrayList<>();
  private @Nullable Steward steward;
  private @Nullable Rejected closedFor;
  private boolean unloaded;
  private Instant lastLeft = Instant.MIN;

  /** It does nothing until it is opened or loaded. {@code onGone} runs when it leaves memory. */
  public Room(String id, Services services, Runnable onGone) {
    this.id = id;
    this.services = services;
    this.mailbox = services.mailboxes().get();
    this.onGone = onGone;
    this.outbox = new Outbox(id, services.store(), services.outlet(), mailbox);
    this.bots = new BotDesk(id, services.botThreads(), task -> post(present -> task.run()));
  }

  /** A new battle, with its creator seated. */
  public void open(long client, BattleOpened opened, Scenario scenario, String name, String token)
      throws Rejected {
    SeatTaken taken = Seat.taking(opened.getCreator(), name, token);
    Steward first = new Steward(id, new Match(opened, scenario, outbox, bots), outbox);
    mailbox.execute(
        () -> {
          steward = first;
          run(
              present -> {
                outbox.store(BattleRecord.newBuilder().setOpened(opened));
                present.take(client, taken, token);
              },
              () -> {});
        });
  }

  /** A stored battle. Whatever is asked of the room meanwhile waits. */
  public void load() {
    services
        .store()
        .read(id, this::resumed)
        .whenCompleteAsync(
            (match, failure) -> loaded(failure == null ? match : Optional.empty(), failure),
            mailbox);
  }

  public void join(Visitor visitor, JoinBattle request) {
    post(
        present -> {
          try {
            refuseIfBackedUp();
            tellIfStalled(visitor.client());
            present.join(visitor.client(), request);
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

  /** {@code done} runs on the room's thread when the message's turn has come. */
  public void receive(long client, ClientMessage message, Runnable done) {
    post(
        present -> {
          done.run();
          int revision = Rejected.revisionOf(message);
          if (outbox.isBackedUp()) {
            sendNow(client, busy().answer(revision));
            return;
          }
          try {
            present.answer(client, message);
          } catch (Rejected rejected) {
            outbox.send(client, rejected.answer(revision).toBuilder());
          }
        },
        done);
  }

  public void leave(long client) {
    post(
        present -> {
          lastLeft = services.clock().instant();
          present.leave(client);
        });
  }

  /** Tells everyone here that the store has stalled, or works again. */
  public void tellOutage() {
    post(present -> present.match().table.clients().forEach(client -> sendNow(client, outage())));
  }

  /** It comes back from the store when it is next asked for. */
  public void unloadIfEmptyFor(Duration idle) {
    post(
        present -> {
          if (present.match().table.clients().isEmpty()
              && outbox.isSettled()
              && services.clock().instant().isAfter(lastLeft.plus(idle))) {
            unloaded = true;
            onGone.run();
          }
        });
  }

  // On the store's thread. Nothing else touches the room until it is loaded.
  private Optional<Match> resumed(List<Sealed> chain) throws Damaged {
    return chain.isEmpty() ? Optional.empty() : Optional.of(Resumption.of(chain, outbox, bots));
  }

  private void loaded(Optional<Match> match, @Nullable Throwable failure) {
    if (match.isPresent()) {
      steward = new Steward(id, match.get(), outbox);
      run(present -> present.match().askBots(), () -> {});
    } else if (failure == null) {
      close(new Rejected("no-such-battle", "There is no such battle on this server."));
    } else if (failure instanceof RejectedExecutionException || failure instanceof SQLException) {
      LOG.warn("Battle {} cannot be read just now: {}", id, failure.toString());
      close(busy());
    } else {
      LOG.error(
          "Battle {} is set aside, and its records are left as they are: {}",
          id,
          failure.toString());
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
    if (steward != null) {
      steward.match().table.clients().forEach(client -> outbox.dismiss(client, why));
    }
    outbox.whenDurable(onGone);
  }

  private void refuseIfBackedUp() throws Rejected {
    if (outbox.isBackedUp()) {
      throw busy();
    }
  }

  private void turnAway(Visitor visitor, Rejected why) {
    visitor.turnedAway();
    sendNow(visitor.client(), why.answer(0));
  }

  private void tellIfStalled(long client) {
    if (services.store().isStalled()) {
      sendNow(client, outage());
    }
  }

  private ServerMessage outage() {
    return ServerMessage.newBuilder()
        .setOutage(Outage.newBuilder().setMessage(services.store().isStalled() ? OUTAGE : ""))
        .build();
  }

  /** For what tells nothing of the battle, and so need not wait for the store. */
  private void sendNow(long client, ServerMessage message) {
    services.outlet().send(client, message.toByteArray());
  }

  public static Rejected busy() {
    return new Rejected("busy", "The server is waiting for its disk. Try again shortly.");
  }

  private void post(Consumer<Steward> task) {
    post(task, () -> {});
  }

  private void post(Consumer<Steward> task, Runnable ifGone) {
    mailbox.execute(() -> run(task, ifGone));
  }

  private void run(Consumer<Steward> task, Runnable ifGone) {
    if (unloaded || closedFor != null) {
      ifGone.run();
    } else if (steward == null) {
      untilLoaded.add(() -> run(task, ifGone));
    } else {
      try {
        task.accept(steward);
      } catch (RuntimeException | Error fault) {
        LOG.error("Battle {} is stopped after a fault", id, fault);
        close(
            new Rejected(
                "battle-damaged",
                "This battle was stopped by a fault in the server. It is stored as far as it got."));
      }
    }
  }
}
