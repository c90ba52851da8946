package hexfleet.host.room;

import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.Accepted;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.rules.dice.Chance;
import hexfleet.rules.preview.Outlook;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One battle and the people at it. Any thread may call it: the work is done one task at a time in
 * its mailbox. A fault in a task closes this room and no other.
 */
public final class Room {
  private static final Logger LOG = LoggerFactory.getLogger(Room.class);

  /**
   * What rooms run on.
   *
   * @param mailboxes each runs its tasks one at a time, in order
   * @param botThreads where bots think, away from the network
   */
  public record Services(
      Outlet outlet, Supplier<Executor> mailboxes, Executor botThreads, InstantSource clock) {}

  private final String id;
  private final Outlet outlet;
  private final InstantSource clock;
  private final Executor mailbox;
  private final Runnable onClose;
  private final Table table;
  private final Match match;
  private Instant playerLastHere;
  private boolean closed;

  /** The request's seats and bot must have been found sound. */
  public Room(
      String id,
      Battle battle,
      Chance chance,
      CreateBattle request,
      Services services,
      Runnable onClose)
      throws Rejected {
    this.id = id;
    this.outlet = services.outlet();
    this.clock = services.clock();
    this.mailbox = services.mailboxes().get();
    this.onClose = onClose;
    this.playerLastHere = clock.instant();
    this.table = new Table(battle.setup(), request);
    table.seats().get(request.getSeat()).take(Seat.checkName(request.getName()));
    this.match =
        new Match(id, battle, chance, table, outlet, task -> post(task), services.botThreads());
  }

  /** Seats its creator and sets the bots thinking. */
  public void open(long client, int seat) {
    post(
        () -> {
          enter(client, table.seats().get(seat));
          match.askBots();
        });
  }

  /** A client that is turned away is told why, and {@code onRefused} runs first. */
  public void join(long client, JoinBattle request, Runnable onRefused) {
    post(
        () -> {
          try {
            enter(client, table.admit(request));
          } catch (Rejected rejected) {
            onRefused.run();
            send(client, rejected.answer(0));
          }
        },
        client);
  }

  public void receive(long client, ClientMessage message) {
    post(() -> answer(client, message), client);
  }

  public void leave(long client) {
    post(
        () -> {
          if (table.seatOf(client).isPresent()) {
            playerLastHere = clock.instant();
          }
          table.leave(client);
          match.proceed();
        });
  }

  /** Spectators and bots keep no room open. */
  public void closeIfDeserted(Duration whileInPlay, Duration onceOver) {
    post(
        () -> {
          Instant deadline = playerLastHere.plus(match.isOver() ? onceOver : whileInPlay);
          if (!table.hasPlayer() && clock.instant().isAfter(deadline)) {
            close("This battle was closed because its players had left.");
          }
        });
  }

  private void enter(long client, @Nullable Seat seat) {
    Audience audience = seat == null ? Audience.PUBLIC : seat.audience;
    if (seat == null) {
      table.addSpectator(client);
    } else {
      seat.client()
          .ifPresent(
              old ->
                  dismiss(
                      old,
                      new Rejected(
                          "seat-moved", "This seat is now being played from another window.")));
      seat.connect(client);
      Seated.Builder seated =
          Seated.newBuilder()
              .setBattle(id)
              .setSeat(seat.index)
              .setSide(audience.index())
              .setToken(seat.token())
              .addAllInvites(table.invitesFor(seat))
              .setRevision(seat.commitment.revision());
      match.sheetOf(seat).ifPresent(seated::setSheet);
      send(client, ServerMessage.newBuilder().setSeated(seated).build());
    }
    match.proceed();
    outlet.subscribe(client, new Outlet.Topic(id, audience));
    sendSnapshot(client, audience);
  }

  private void answer(long client, ClientMessage message) {
    Seat seat = table.seatOf(client).orElse(null);
    Audience audience = seat == null ? Audience.PUBLIC : seat.audience;
    int revision =
        message.hasSheet() ? message.getSheet().getRevision() : message.getWithdraw().getRevision();
    try {
      if (seat == null && !table.isSpectator(client)) {
        throw new Rejected("not-joined", "Join a battle first.");
      } else if (message.hasResync()) {
        sendSnapshot(client, audience);
      } else if (message.hasPreview()) {
        Preview preview =
            match
                .feed(audience)
                .preview(seat == null ? Outlook.NO_SEAT : seat.index, message.getPreview());
        send(client, ServerMessage.newBuilder().setPreview(preview).build());
      } else if (seat == null) {
        throw new Rejected("not-seated", "Spectators give no orders.");
      } else {
        order(client, seat, message, revision);
      }
    } catch (Rejected rejected) {
      send(client, rejected.answer(revision));
    }
  }

  private void order(long client, Seat seat, ClientMessage message, int revision) throws Rejected {
    if (!seat.commitment.isRepeat(message, revision)) {
      if (message.hasSheet()) {
        match.commit(seat, message.getSheet());
      } else {
        seat.commitment.clear();
      }
      seat.commitment.acknowledge(message, revision);
    }
    send(
        client,
        ServerMessage.newBuilder()
            .setAccepted(Accepted.newBuilder().setRevision(revision))
            .build());
    match.proceed();
  }

  private void sendSnapshot(long client, Audience audience) {
    send(client, ServerMessage.newBuilder().setSnapshot(match.feed(audience).snapshot()).build());
  }

  private void send(long client, ServerMessage message) {
    outlet.send(client, message.toByteArray());
  }

  private void dismiss(long client, Rejected why) {
    send(client, why.answer(0));
    outlet.close(client);
  }

  private void close(String why) {
    closed = true;
    onClose.run();
    table.clients().forEach(client -> dismiss(client, new Rejected("no-such-battle", why)));
  }

  /** The senders are turned away if the room has closed in the meantime. */
  private void post(Runnable task, long... senders) {
    mailbox.execute(
        () -> {
          try {
            if (closed) {
              Arrays.stream(senders)
                  .forEach(
                      client ->
                          dismiss(
                              client,
                              new Rejected("no-such-battle", "This battle has been closed.")));
            } else {
              task.run();
            }
          } catch (RuntimeException fault) {
            LOG.error("Battle {} is closed after a fault", id, fault);
            close("This battle was stopped by a fault in the server.");
          }
        });
  }
}
