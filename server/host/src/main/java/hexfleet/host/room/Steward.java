package hexfleet.host.room;

import com.google.protobuf.ByteString;
import hexfleet.host.people.Caller;
import hexfleet.host.store.PlayTime;
import hexfleet.host.store.Secrets;
import hexfleet.host.wire.Answers;
import hexfleet.host.wire.Previewer;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.Accepted;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.PreviewRequest;
import hexfleet.protocol.messages.SeatView;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.SheetGiven;
import hexfleet.protocol.messages.Snapshot;
import hexfleet.protocol.messages.TableAction;
import hexfleet.rules.preview.Outlook;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Result;
import hexfleet.rules.state.Sheet;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.zip.CRC32;

/**
 * Lets clients into a match, and answers what they send, each by its role. For the room's thread
 * only.
 */
final class Steward {
  final Match match;
  final Table table;
  final Seating seating;
  final Talk talk;
  final Clerk clerk;
  private final Referee referee;
  private final Outbox outbox;
  private final PlayTime time;

  /** {@code room} runs a task as the room's own. */
  Steward(
      Table table,
      Outbox outbox,
      Services services,
      Registry registry,
      Executor room,
      boolean inLedger) {
    this.table = table;
    this.outbox = outbox;
    this.time = services.playTime();
    this.clerk = new Clerk(outbox, registry, services.clock(), inLedger);
    this.match = new Match(table, outbox, clerk, services, registry, room);
    this.seating = new Seating(table, outbox, services);
    this.talk = new Talk(table.opened.getBattle(), match, outbox, services);
    this.referee = new Referee(match);
  }

  void join(Caller caller, JoinBattle request) throws Rejected {
    Optional<Seat> own = table.seatOf(caller.id());
    boolean sits = request.getSit() || !request.getInvite().isEmpty();
    if (request.getWatch() || (own.isEmpty() && !sits && request.getSeatToken().isEmpty())) {
      table.addSpectator(caller.client(), caller.id());
      admit(caller.client(), Audience.PUBLIC);
    } else if (own.isPresent()) {
      seat(caller.client(), own.get());
    } else if (!sits) {
      seat(caller.client(), claim(caller.signedIn().player(), request.getSeatToken()));
    } else {
      Player player = caller.signedIn().player();
      if (match.hasBegun()) {
        throw Seating.taken();
      }
      seat(caller.client(), seating.sit(player, request));
    }
  }

  void answer(Caller caller, ClientMessage message) throws Rejected {
    long client = caller.client();
    Seat seat = table.seatOf(client).orElse(null);
    Audience audience = seat == null ? Audience.PUBLIC : seat.audience;
    if (seat == null && !table.isSpectator(client)) {
      throw Room.notJoined();
    } else if (message.hasResync()) {
      sendSnapshot(client, audience);
    } else if (message.hasSay()) {
      talk.say(caller, message.getSay());
      sendDone(caller);
    } else if (seat == null) {
      throw new Rejected("not-seated", "Only a player with a seat can do that.");
    } else if (message.hasView()) {
      match.refuseUnlessInPlay();
      SeatView view =
          match
              .feed(audience)
              .seatView(message.getView(), table.opened.getSource().getHouse(), table.shipFiles());
      outbox.send(client, ServerMessage.newBuilder().setView(view).setRequest(caller.request()));
    } else if (message.hasSignal()) {
      talk.signal(seat, message.getSignal());
    } else if (message.hasReady()) {
      seating.ready(seat, message.getReady().getDiceValue());
      match.proceed();
    } else if (message.hasTable()) {
      act(caller, seat, message.getTable());
    } else {
      order(client, seat, message);
    }
  }

  /**
   * Gives the work of a preview, for any thread. It holds the battle weakly, or work that waits
   * would keep a room in memory that has left the budget.
   */
  Callable<byte[]> preview(long client, PreviewRequest request) throws Rejected {
    Seat seat = table.seatOf(client).orElse(null);
    if (seat == null && !table.isSpectator(client)) {
      throw Room.notJoined();
    }
    int index = seat == null ? Outlook.NO_SEAT : seat.index;
    WeakReference<Previewer> weak =
        new WeakReference<>(match.feed(seat == null ? Audience.PUBLIC : seat.audience).previewer());
    return () -> {
      Previewer previewer = Optional.ofNullable(weak.get()).orElseThrow(Room::notJoined);
      return ServerMessage.newBuilder()
          .setPreview(previewer.preview(index, request))
          .build()
          .toByteArray();
    };
  }

  /** What it holds besides its {@link RoomSize}. */
  long bytesHeld() {
    return (long) talk.bytesHeld() + outbox.bytesHeld();
  }

  /** With no player left, nobody's sheets can be refused to stop it writing. */
  boolean isLeftToBots() {
    return match.hasBegun()
        && !match.isOver()
        && table.find(seat -> !seat.isPlayedByBot() && match.commands(seat)).isEmpty();
  }

  void leave(long client) {
    table.leave(client);
    match.proceed();
  }

  /** A deleted account cannot come back, so nobody is left waiting for it. */
  void removeDeleted(String account) throws Rejected {
    talk.forget(account);
    Seat seat = table.seatOf(account).orElse(null);
    if (seat == null || match.isOver() || table.isClosed()) {
      return;
    }
    if (match.hasBegun()) {
      referee.forfeit(seat);
    } else {
      seating.leave(seat);
    }
    match.proceed();
  }

  /** The play time at which {@link #checkTime} next has something to do. */
  long nextCheck() {
    if (match.isOver()) {
      return Long.MAX_VALUE;
    }
    return waitsForSheets() ? match.timekeeper.deadline() : match.timekeeper.nextTableCheck();
  }

  void checkTime() throws Rejected {
    if (time.now() < nextCheck()) {
      return;
    }
    if (waitsForSheets()) {
      referee.timeOut();
    } else if (match.timekeeper.ownerKeepsTable()) {
      match.timekeeper.leaseTable();
    } else if (match.hasBegun()) {
      match.end(List.of(), Result.Reason.ABANDONED);
    } else {
      seating.close(
          table.opened.getMatched()
              ? "The other player did not arrive."
              : "This table was closed, since its owner had left it.");
    }
    match.proceed();
  }

  void closeByHost() throws Rejected {
    if (match.hasBegun()) {
      match.refuseUnlessInPlay();
      match.end(List.of(), Result.Reason.CLOSED_BY_HOST);
    } else {
      seating.close("The host has closed this table.");
    }
    match.proceed();
  }

  /** Otherwise the deadline is for the table's owner. */
  private boolean waitsForSheets() {
    return match.hasBegun() && !table.isTest();
  }

  private void act(Caller caller, Seat seat, TableAction action) throws Rejected {
    switch (action.getKindCase()) {
      case KIND_NOT_SET -> throw Rejected.unknownValue("action");
      case RESIGN -> referee.resign(seat);
      case RESUME -> match.agreements.resume(seat);
      case OFFER -> match.agreements.take(seat, caller.signedIn().player(), action.getOffer());
      default -> arrange(caller.client(), seat, action);
    }
    match.proceed();
    sendDone(caller);
    if (action.hasLeave() && !table.isClosed()) {
      outbox.dismiss(caller.client(), new Rejected("seat-left", "You have left the table."));
    }
  }

  private void arrange(long client, Seat seat, TableAction action) throws Rejected {
    if (match.hasBegun()) {
      throw new Rejected("table-started", "The battle has already begun.");
    }
    switch (action.getKindCase()) {
      case MOVE_TO -> seat(client, seating.move(seat, action.getMoveTo()));
      case LEAVE -> seating.leave(seat);
      case SEAT_BOT -> seating.seatBot(seat, action.getSeatBot());
      case CLEAR_SEAT -> seating.clearSeat(seat, action.getClearSeat());
      case REMOVE_PLAYER -> seating.removePlayer(seat, action.getRemovePlayer());
      case UNREADY -> seating.unready(seat);
      case START -> seating.start(seat, action.getStart(), match::awaits);
      case FLEET -> {
        seating.choose(seat, action.getFleet());
        sendSeated(client, seat);
      }
      default -> {
        seating.renewInvite(seat);
        sendSeated(client, seat);
      }
    }
  }

  /**
   * A seat from format 1. Nothing can be added to a finished battle's records, so it keeps its
   * token.
   */
  private Seat claim(Player player, String token) throws Rejected {
    ByteString hash = Secrets.hash(token);
    Seat seat =
        table
            .find(old -> old.tokenHash.equals(hash))
            .orElseThrow(
                () -> new Rejected("bad-seat-token", "That token holds no seat in this battle."));
    if (!match.isOver()) {
      seating.take(seat, player);
    }
    return seat;
  }

  private void seat(long client, Seat seat) {
    seat.client()
        .ifPresent(
            old ->
                outbox.dismiss(
                    old,
                    new Rejected(
                        "seat-moved", "This seat is now being played from another window.")));
    seat.connect(client);
    sendSeated(client, seat);
    admit(client, seat.audience);
  }

  private void admit(long client, Audience audience) {
    match.proceed();
    outbox.subscribe(client, audience);
    sendSnapshot(client, audience);
    talk.sendBacklog(client);
  }

  private void order(long client, Seat seat, ClientMessage message) throws Rejected {
    int revision = Rejected.revisionOf(message);
    CRC32 checksum = new CRC32();
    checksum.update(message.toBuilder().clearRequest().build().toByteArray());
    int fingerprint = (int) checksum.getValue();
    boolean drafted = message.getSheet().getDraft();
    if (!seat.commitment.isRepeat(revision, fingerprint)) {
      match.refuseUnlessInPlay();
      if (seat.conceded) {
        throw Match.notPlaying();
      }
      if (drafted) {
        Sheet draft = match.checked(seat, message.getSheet());
        seat.commitment.refuseUnlessMayDraft(draft);
        seat.commitment.keepDraft(draft);
      } else {
        commitOrWithdraw(seat, message);
      }
      seat.commitment.acknowledge(revision, fingerprint);
      match.storeSheet(seat, SheetGiven.newBuilder().setDrafted(drafted));
    }
    Accepted.Builder accepted = Accepted.newBuilder().setRevision(revision);
    Runnable acknowledge =
        () -> outbox.send(client, ServerMessage.newBuilder().setAccepted(accepted));
    if (drafted) {
      acknowledge.run();
    } else {
      match.proceedAfterSheet(acknowledge);
    }
  }

  private void commitOrWithdraw(Seat seat, ClientMessage message) throws Rejected {
    seat.commitment.countChange(message.hasSheet());
    if (message.hasSheet()) {
      match.commit(seat, message.getSheet());
      seat.missed = 0;
    } else if (seat.standIn) {
      // The stand-in's sheet must not become the player's draft.
      seat.commitment.clear();
    } else {
      seat.commitment.withdraw();
    }
    seat.standIn = false;
    seat.trouble = "";
  }

  private void sendSeated(long client, Seat seat) {
    Seated.Builder seated =
        Seated.newBuilder()
            .setBattle(table.opened.getBattle())
            .setSeat(seat.index)
            .setSide(seat.audience.index())
            .setRevision(seat.commitment.revision());
    if (!match.hasBegun()) {
      seated.setFleet(seat.quay.message()).setDiceValueGiven(seat.diceValue != null);
      if (seat.equals(table.owner()) && !table.opened.getMatched()) {
        seated.setInvite(table.invite());
      }
    }
    match.sheetOf(seat).ifPresent(seated::setSheet);
    match.draftOf(seat).ifPresent(seated::setDraft);
    outbox.send(client, ServerMessage.newBuilder().setSeated(seated));
  }

  private void sendSnapshot(long client, Audience audience) {
    Snapshot.Builder snapshot =
        match.feed(audience).snapshot().toBuilder()
            .setPlayTime(match.timekeeper.hasClock() ? time.now() : 0);
    outbox.send(client, ServerMessage.newBuilder().setSnapshot(snapshot));
  }

  private void sendDone(Caller caller) {
    outbox.send(caller.client(), Answers.done().setRequest(caller.request()));
  }
}
