package hexfleet.host.room;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import hexfleet.host.replay.CommittedDice;
import hexfleet.host.store.Secrets;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.FleetChoice;
import hexfleet.protocol.messages.FleetChosen;
import hexfleet.protocol.messages.InviteIssued;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.RemovePlayer;
import hexfleet.protocol.messages.SeatBot;
import hexfleet.protocol.messages.SeatCleared;
import hexfleet.protocol.messages.SeatFleet;
import hexfleet.protocol.messages.SeatReady;
import hexfleet.protocol.messages.SeatTaken;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Predicate;

/** What people do at a table before its battle begins (§2.7). For the room's thread only. */
record Seating(Table table, Outbox outbox, Services services) {
  private static final Duration INVITE_LIFE = Duration.ofHours(24);

  /**
   * Each change is stored. One player's share is small, so that nobody can use up another's table.
   */
  private static final int MAX_BYTES = 4 * 1024 * 1024;

  private static final int MAX_BYTES_A_PLAYER = 128 * 1024;

  /** Seats those who are there from the start. */
  void open(Opening opening) throws Rejected {
    outbox.store(BattleRecord.newBuilder().setOpened(table.opened).build());
    for (Map.Entry<Integer, Player> sitting : new TreeMap<>(opening.players()).entrySet()) {
      take(table.seat(sitting.getKey()), sitting.getValue());
    }
    for (Seat seat : table.seats()) {
      Optional.ofNullable(opening.fleets().get(seat.index))
          .ifPresent(fleet -> buyIfStillLegal(seat, fleet));
      buyForBot(seat);
    }
    issueInvite();
  }

  Seat sit(Player player, JoinBattle request) throws Rejected {
    ByteString invite = Secrets.hash(request.getInvite());
    Optional<Seat> reserved = table.find(seat -> seat.inviteHash.equals(invite));
    if (reserved.isEmpty() && !table.settings().getListed()) {
      if (!invite.equals(Secrets.hash(table.invite().getCode()))) {
        throw new Rejected(
            "bad-invite",
            "This table is private, and that is not its invite. Ask its owner for the link.");
      }
      if (table.invite().getExpires() <= services.clock().millis()) {
        throw new Rejected(
            "invite-expired", "That invite has expired. Ask the table's owner for a new one.");
      }
    }
    if (table.isBarred(player.getId())) {
      throw new Rejected("barred", "The table's owner has sent you away.");
    }
    Terms.refuseIfUnregistered(player, table.settings().getRated());
    Seat seat =
        request.hasSeat()
            ? table.seat(request.getSeat())
            : reserved.or(() -> table.find(Seat::isOpen)).orElseThrow(Seating::taken);
    refuseIfTaken(seat);
    refuseIfRestless(player.getId());
    take(seat, player);
    return seat;
  }

  void take(Seat seat, Player player) throws Rejected {
    record(
        BattleRecord.newBuilder()
            .setSeatTaken(SeatTaken.newBuilder().setSeat(seat.index).setPlayer(player)));
  }

  void ready(Seat seat, ByteString value) throws Rejected {
    if (value.size() > CommittedDice.MAX_VALUE_BYTES) {
      throw new Rejected(
          "bad-dice-value", "A dice value is at most " + CommittedDice.MAX_VALUE_BYTES + " bytes.");
    }
    if (seat.quay.fleet().isEmpty()) {
      throw new Rejected("no-fleet", "Buy a fleet first.");
    }
    if (!seat.ready) {
      recordReady(seat, Objects.requireNonNullElse(seat.diceValue, value), true);
    }
  }

  void unready(Seat seat) throws Rejected {
    if (seat.ready) {
      refuseIfRestless(seat.account());
      recordReady(seat, requireNonNull(seat.diceValue), false);
    }
  }

  private void recordReady(Seat seat, ByteString value, boolean ready) throws Rejected {
    record(
        BattleRecord.newBuilder()
            .setSeatReady(
                SeatReady.newBuilder()
                    .setSeat(seat.index)
                    .setDiceValue(value)
                    .setWithdrawn(!ready)));
  }

  Seat move(Seat from, int index) throws Rejected {
    Seat to = table.seat(index);
    refuseIfTaken(to);
    refuseIfRestless(from.account());
    Optional<FleetChoice> fleet = from.fleetFor(to, services.library());
    FleetChosen brought = fleet.isPresent() ? judge(to, fleet.get()) : null;
    take(to, requireNonNull(from.player));
    clear(from, "", false);
    if (brought != null) {
      record(BattleRecord.newBuilder().setFleetChosen(brought));
    }
    return to;
  }

  void leave(Seat seat) throws Rejected {
    if (seat.equals(table.owner())) {
      close("The table's owner has closed it.");
    } else if (table.opened.getMatched()) {
      close("The other player has left.");
    } else {
      clear(seat, "", false);
    }
  }

  void choose(Seat seat, FleetChoice choice) throws Rejected {
    refuseIfRestless(seat.account());
    SeatFleet before = seat.quay.message();
    buy(seat, choice);
    if (seat.ready && !seat.quay.message().equals(before)) {
      recordReady(seat, requireNonNull(seat.diceValue), false);
    }
  }

  private void buy(Seat seat, FleetChoice choice) throws Rejected {
    record(BattleRecord.newBuilder().setFleetChosen(judge(seat, choice)));
  }

  private void buyIfStillLegal(Seat seat, FleetChoice choice) {
    try {
      buy(seat, choice);
    } catch (Rejected outdated) {
      // The host has changed the ships on sale. The seat starts with no fleet, as at a new table.
    }
  }

  private FleetChosen judge(Seat seat, FleetChoice choice) throws Rejected {
    return seat.quay.judge(choice, services.library(), table.settings().getOwnDesigns());
  }

  void seatBot(Seat asker, SeatBot request) throws Rejected {
    refuseUnlessOwner(asker);
    Seat seat = table.seat(request.getSeat());
    refuseIfUnfit(request.getBot());
    refuseIfTaken(seat);
    refuseIfRestless(asker.account());
    clear(seat, request.getBot(), false);
  }

  void clearSeat(Seat asker, int index) throws Rejected {
    refuseUnlessOwner(asker);
    remove(asker, table.seat(index), true);
  }

  void removePlayer(Seat asker, RemovePlayer request) throws Rejected {
    refuseUnlessOwner(asker);
    Seat seat =
        table
            .seatOf(request.getPlayer())
            .orElseThrow(() -> new Rejected("bad-seat", "That player is not at the table."));
    remove(asker, seat, request.getBarred());
  }

  private void remove(Seat asker, Seat seat, boolean barred) throws Rejected {
    if (seat.equals(asker) || seat.isOpen()) {
      throw new Rejected("bad-seat", "Only another player's seat, or a bot's, can be cleared.");
    }
    OptionalLong client = seat.client();
    clear(seat, "", barred && seat.player != null);
    client.ifPresent(
        sitting ->
            outbox.dismiss(
                sitting, new Rejected("removed", "The table's owner has cleared your seat.")));
  }

  void start(Seat asker, String bot, Predicate<Seat> isAwaited) throws Rejected {
    refuseUnlessOwner(asker);
    refuseIfUnfit(bot);
    Optional<Seat> unready = table.find(seat -> seat.player != null && isAwaited.test(seat));
    if (unready.isPresent()) {
      throw new Rejected("not-ready", unready.get().state().getName() + " is not ready.");
    }
    for (Seat seat : table.seats()) {
      if (seat.isOpen() && !table.isClosed()) {
        clear(seat, bot, false);
      }
    }
  }

  void renewInvite(Seat asker) throws Rejected {
    refuseUnlessOwner(asker);
    if (table.settings().getListed()) {
      throw new Rejected(
          "table-listed", "Anyone may sit at a listed table, with or without a link.");
    }
    refuseIfRestless(asker.account());
    issueInvite();
  }

  void close(String why) throws Rejected {
    record(BattleRecord.newBuilder().setTableClosed(why));
  }

  static Rejected taken() {
    return new Rejected("seat-taken", "Someone has already taken that seat.");
  }

  private void issueInvite() throws Rejected {
    long expires = services.clock().millis() + INVITE_LIFE.toMillis();
    record(
        BattleRecord.newBuilder().setInviteIssued(InviteIssued.newBuilder().setExpires(expires)));
  }

  private void clear(Seat seat, String bot, boolean barred) throws Rejected {
    record(
        BattleRecord.newBuilder()
            .setSeatCleared(
                SeatCleared.newBuilder().setSeat(seat.index).setBot(bot).setBarred(barred)));
    buyForBot(seat);
  }

  // The host may have changed the ships on sale since the table was opened.
  private void buyForBot(Seat seat) throws Rejected {
    if (!seat.bot.isEmpty() && seat.quay.fleet().isEmpty()) {
      try {
        buy(seat, seat.quay.suggestion(services.library()));
      } catch (Rejected none) {
        close("The bot could not buy a fleet. " + none.getMessage());
      }
    }
  }

  private void record(BattleRecord.Builder builder) throws Rejected {
    BattleRecord record = builder.build();
    table.apply(record);
    outbox.store(record);
  }

  private void refuseUnlessOwner(Seat asker) throws Rejected {
    if (!asker.equals(table.owner()) || table.opened.getMatched()) {
      throw new Rejected("not-owner", "Only the table's owner can do that.");
    }
  }

  private void refuseIfUnfit(String bot) throws Rejected {
    services.bots().refuseIfUnknown(bot);
    if (table.settings().getRated()) {
      throw Terms.unfit("A rated battle is between two players, with no bot or stand-in.");
    }
  }

  private void refuseIfRestless(String account) throws Rejected {
    if (table.bytesSpentBy(account) >= MAX_BYTES_A_PLAYER || table.bytesSpent() >= MAX_BYTES) {
      throw new Rejected(
          "too-many-changes", "This table has been changed too often. Open another.");
    }
  }

  private static void refuseIfTaken(Seat seat) throws Rejected {
    if (!seat.isOpen()) {
      throw taken();
    }
  }
}
