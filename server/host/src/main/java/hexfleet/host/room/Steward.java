package hexfleet.host.room;

import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.Accepted;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.SeatTaken;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.SheetGiven;
import hexfleet.rules.preview.Outlook;
import hexfleet.rules.state.Audience;
import java.util.zip.CRC32;

/** Lets clients into a match and answers what they send. For the room's thread only. */
record Steward(String battle, Match match, Outbox outbox) {
  void take(long client, SeatTaken taken, String token) {
    Seat seat = match.table.seats().get(taken.getSeat());
    seat.take(taken);
    outbox.store(BattleRecord.newBuilder().setSeatTaken(taken));
    seat(client, seat, token);
  }

  void join(long client, JoinBattle request) throws Rejected {
    if (!request.getToken().isEmpty()) {
      seat(client, match.table.withToken(request.getToken()), request.getToken());
    } else if (!request.getInvite().isEmpty()) {
      String token = Secrets.token();
      take(
          client,
          Seat.taking(match.table.withInvite(request.getInvite()).index, request.getName(), token),
          token);
    } else {
      match.table.addSpectator(client);
      admit(client, Audience.PUBLIC);
    }
  }

  void answer(long client, ClientMessage message) throws Rejected {
    Seat seat = match.table.seatOf(client).orElse(null);
    Audience audience = seat == null ? Audience.PUBLIC : seat.audience;
    if (seat == null && !match.table.isSpectator(client)) {
      throw new Rejected("not-joined", "Join a battle first.");
    } else if (message.hasResync()) {
      sendSnapshot(client, audience);
    } else if (message.hasPreview()) {
      Preview preview =
          match
              .feed(audience)
              .preview(seat == null ? Outlook.NO_SEAT : seat.index, message.getPreview());
      outbox.send(client, ServerMessage.newBuilder().setPreview(preview));
    } else if (seat == null) {
      throw new Rejected("not-seated", "Spectators give no orders.");
    } else if (message.hasReady()) {
      match.ready(seat, message.getReady().getDiceValue());
      match.proceed();
    } else {
      order(client, seat, message);
    }
  }

  void leave(long client) {
    match.table.leave(client);
    match.proceed();
  }

  private void seat(long client, Seat seat, String token) {
    seat.client()
        .ifPresent(
            old ->
                outbox.dismiss(
                    old,
                    new Rejected(
                        "seat-moved", "This seat is now being played from another window.")));
    seat.connect(client);
    Seated.Builder seated =
        Seated.newBuilder()
            .setBattle(battle)
            .setSeat(seat.index)
            .setSide(seat.audience.index())
            .setToken(token)
            .addAllInvites(match.table.invitesFor(seat, token))
            .setRevision(seat.commitment.revision());
    match.sheetOf(seat).ifPresent(seated::setSheet);
    outbox.send(client, ServerMessage.newBuilder().setSeated(seated));
    admit(client, seat.audience);
  }

  private void admit(long client, Audience audience) {
    match.proceed();
    outbox.subscribe(client, audience);
    sendSnapshot(client, audience);
  }

  private void order(long client, Seat seat, ClientMessage message) throws Rejected {
    int revision = Rejected.revisionOf(message);
    CRC32 checksum = new CRC32();
    checksum.update(message.toByteArray());
    int fingerprint = (int) checksum.getValue();
    if (!seat.commitment.isRepeat(revision, fingerprint)) {
      seat.commitment.countChange(message.hasSheet());
      if (message.hasSheet()) {
        match.commit(seat, message.getSheet());
      } else {
        match.withdraw(seat);
      }
      seat.commitment.acknowledge(revision, fingerprint);
      SheetGiven.Builder given =
          SheetGiven.newBuilder()
              .setSeat(seat.index)
              .setRevision(revision)
              .setFingerprint(fingerprint);
      match.sheetOf(seat).ifPresent(given::setSheet);
      outbox.store(BattleRecord.newBuilder().setSheetGiven(given));
    }
    outbox.send(
        client,
        ServerMessage.newBuilder().setAccepted(Accepted.newBuilder().setRevision(revision)));
    match.proceed();
  }

  private void sendSnapshot(long client, Audience audience) {
    outbox.send(client, ServerMessage.newBuilder().setSnapshot(match.feed(audience).snapshot()));
  }
}
