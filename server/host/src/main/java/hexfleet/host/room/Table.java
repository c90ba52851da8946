package hexfleet.host.room;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import hexfleet.host.store.Secrets;
import hexfleet.host.wire.Quay;
import hexfleet.host.wire.Rejected;
import hexfleet.host.wire.SetupReader;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.Invite;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.SeatCleared;
import hexfleet.protocol.messages.SeatTaken;
import hexfleet.protocol.messages.Seats;
import hexfleet.protocol.messages.SourceFile;
import hexfleet.protocol.messages.TableSettings;
import hexfleet.protocol.messages.TableState;
import hexfleet.rules.scenario.Muster;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.state.Setup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Who is in a room, and on what terms. Its seats change only by {@link #apply}, so a stored table
 * is rebuilt by the code that built it. For the room's thread only.
 */
final class Table {
  /**
   * A crowd's count is told again only when it is out by this fraction, or each arrival would cost
   * a diff to all.
   */
  private static final int COUNT_PRECISION = 32;

  final BattleOpened opened;
  final Scenario written;
  final Muster muster;
  private final List<Seat> seats = new ArrayList<>();
  private final Map<Long, String> spectators = new HashMap<>();
  private final Set<String> barred = new HashSet<>();
  private final Map<String, Integer> spent = new HashMap<>();
  private Seat owner;

  private int invitesIssued;
  private long inviteExpires;
  private String closedFor = "";
  private int spectatorsTold;

  Table(BattleOpened opened, Scenario written) throws Rejected {
    this.opened = opened;
    this.written = written;
    this.muster =
        Terms.muster(
            opened.hasChart()
                ? written.on(SetupReader.chart(opened.getChart(), written.setup().house()))
                : written,
            opened.getSettings());
    for (int seat = 0; seat < setup().seats(); seat++) {
      seats.add(
          new Seat(seat, setup().audienceOf(seat), opened.getSeats(seat), new Quay(seat, muster)));
    }
    owner = seats.get(opened.getCreator());
  }

  /** Records of other kinds change nothing here. */
  void apply(BattleRecord record) throws Rejected {
    spent.merge(
        authorOf(record),
        Math.max(record.getSerializedSize(), Seat.LEAST_RECORD_BYTES),
        Integer::sum);
    switch (record.getKindCase()) {
      case SEAT_TAKEN -> take(record.getSeatTaken());
      case SEAT_READY -> {
        Seat seat = seats.get(record.getSeatReady().getSeat());
        seat.diceValue = record.getSeatReady().getDiceValue();
        seat.ready = !record.getSeatReady().getWithdrawn();
      }
      case SEAT_CLEARED -> {
        SeatCleared cleared = record.getSeatCleared();
        Seat seat = seats.get(cleared.getSeat());
        if (cleared.getBarred()) {
          barred.add(seat.account());
        }
        seat.clear(cleared.getBot(), new Quay(seat.index, muster));
      }
      case FLEET_CHOSEN ->
          seats.get(record.getFleetChosen().getSeat()).quay.take(record.getFleetChosen());
      case INVITE_ISSUED -> {
        invitesIssued++;
        inviteExpires = record.getInviteIssued().getExpires();
      }
      case TABLE_CLOSED -> closedFor = record.getTableClosed();
      default -> {}
    }
  }

  Setup setup() {
    return muster.setup();
  }

  TableSettings settings() {
    return opened.getSettings();
  }

  boolean isTest() {
    return !settings().getTestOf().isEmpty();
  }

  List<Seat> seats() {
    return seats;
  }

  Seat seat(int index) throws Rejected {
    if (index < 0 || index >= seats.size()) {
      throw new Rejected("bad-seat", "Seats run from 0 to " + (seats.size() - 1) + ".");
    }
    return seats.get(index);
  }

  Seat owner() {
    return owner;
  }

  /** What an account's changes to the table take to store. */
  int bytesSpentBy(String account) {
    return spent.getOrDefault(account, 0);
  }

  int bytesSpent() {
    return spent.values().stream().mapToInt(bytes -> bytes).sum();
  }

  /** Those of every ship that may be in the battle. */
  Stream<SourceFile> shipFiles() {
    return Stream.concat(
        seats.stream().flatMap(seat -> seat.quay.files().stream()),
        opened.getSource().getShipsList().stream());
  }

  boolean isBarred(String account) {
    return barred.contains(account);
  }

  boolean isClosed() {
    return !closedFor.isEmpty();
  }

  Rejected closure() {
    return new Rejected("table-closed", closedFor);
  }

  Invite invite() {
    return Invite.newBuilder()
        .setCode(Secrets.invite(opened.getSecret(), invitesIssued))
        .setExpires(inviteExpires)
        .build();
  }

  Optional<Seat> find(Predicate<Seat> wanted) {
    for (Seat seat : seats) {
      if (wanted.test(seat)) {
        return Optional.of(seat);
      }
    }
    return Optional.empty();
  }

  Optional<Seat> seatOf(long client) {
    return find(seat -> seat.isHeldBy(client));
  }

  Optional<Seat> seatOf(String account) {
    return find(seat -> !account.isEmpty() && seat.account().equals(account));
  }

  /** A stranger's account is empty. */
  void addSpectator(long client, String account) {
    spectators.put(client, account);
  }

  boolean isSpectator(long client) {
    return spectators.containsKey(client);
  }

  /** A spectator whose account has no seat here. */
  boolean isOutsider(long client) {
    String account = spectators.get(client);
    return account != null && seatOf(account).isEmpty();
  }

  void leave(long client) {
    spectators.remove(client);
    seatOf(client).ifPresent(Seat::disconnect);
  }

  boolean isEmpty() {
    return spectators.isEmpty() && mask(seat -> seat.client().isPresent()) == 0;
  }

  List<Long> clients() {
    return Stream.concat(spectators.keySet().stream(), clientsOf(seat -> true).stream()).toList();
  }

  List<Long> clientsOf(Predicate<Seat> wanted) {
    return seats.stream().filter(wanted).flatMap(seat -> seat.client().stream().boxed()).toList();
  }

  /** A bit for each such seat. */
  int mask(Predicate<Seat> wanted) {
    int mask = 0;
    for (Seat seat : seats) {
      mask |= wanted.test(seat) ? seat.bit() : 0;
    }
    return mask;
  }

  /** Once every seat is ready. */
  List<ByteString> diceValues() {
    return seats.stream().map(seat -> requireNonNull(seat.diceValue)).toList();
  }

  /** Its part of the state that every audience shares. */
  BattleState.Builder state() {
    if (Math.abs(spectators.size() - spectatorsTold) > spectatorsTold / COUNT_PRECISION) {
      spectatorsTold = spectators.size();
    }
    Seats.Builder states = Seats.newBuilder();
    seats.forEach(seat -> states.addSeats(seat.state()));
    return BattleState.newBuilder()
        .setSeats(states)
        .setSpectators(spectatorsTold)
        .setTable(TableState.newBuilder().setSettings(settings()).setOwner(owner.index));
  }

  /** Empty for a record that only follows from another. */
  private String authorOf(BattleRecord record) {
    return switch (record.getKindCase()) {
      case SEAT_TAKEN -> record.getSeatTaken().getPlayer().getId();
      case FLEET_CHOSEN -> seats.get(record.getFleetChosen().getSeat()).account();
      case SEAT_CLEARED -> record.getSeatCleared().getBot().isEmpty() ? "" : owner.account();
      case SEAT_READY ->
          record.getSeatReady().getWithdrawn()
              ? seats.get(record.getSeatReady().getSeat()).account()
              : "";
      case INVITE_ISSUED -> owner.account();
      default -> "";
    };
  }

  private void take(SeatTaken taken) {
    Seat seat = seats.get(taken.getSeat());
    if (taken.hasPlayer() && taken.getPlayer().getId().equals(owner.account())) {
      owner = seat;
    }
    seat.player =
        taken.hasPlayer()
            ? taken.getPlayer()
            : Player.newBuilder().setName(taken.getName()).build();
    seat.tokenHash = taken.getTokenHash();
  }
}
