package hexfleet.host.room;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import hexfleet.host.replay.CommittedDice;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.Invite;
import hexfleet.protocol.messages.Seats;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Setup;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is in a room: its seats and its spectators. For the room's thread only. */
final class Table {
  /**
   * A crowd's count is told again only when it is out by this fraction, or each arrival would cost
   * a diff to all.
   */
  private static final int COUNT_PRECISION = 32;

  private final List<Seat> seats = new ArrayList<>();
  private final Set<Long> spectators = new HashSet<>();
  private final BattleOpened opened;
  private int spectatorsTold;

  Table(Setup setup, BattleOpened opened) {
    this.opened = opened;
    for (int seat = 0; seat < setup.seats(); seat++) {
      seats.add(new Seat(seat, setup.audienceOf(seat), opened.getSeats(seat)));
    }
  }

  List<Seat> seats() {
    return seats;
  }

  Seat withToken(String token) throws Rejected {
    ByteString hash = Secrets.hash(token);
    return find(seat -> seat.hasToken(hash))
        .orElseThrow(() -> new Rejected("bad-token", "That token holds no seat in this battle."));
  }

  Seat withInvite(String invite) throws Rejected {
    ByteString hash = Secrets.hash(invite);
    Seat invited =
        find(seat -> seat.inviteHash.equals(hash))
            .orElseThrow(() -> new Rejected("bad-invite", "That invite is not for this battle."));
    if (!invited.acceptsInvite()) {
      throw new Rejected("seat-taken", "Someone has already taken that seat.");
    }
    return invited;
  }

  /** Only the creator hands out the seats that are still open. */
  List<Invite> invitesFor(Seat asker, String token) {
    return seats.stream()
        .filter(seat -> asker.index == opened.getCreator() && seat != asker && seat.acceptsInvite())
        .map(
            seat ->
                Invite.newBuilder()
                    .setSeat(seat.index)
                    .setCode(Secrets.invite(token, seat.index))
                    .build())
        .toList();
  }

  void addSpectator(long client) {
    spectators.add(client);
  }

  boolean isSpectator(long client) {
    return spectators.contains(client);
  }

  Optional<Seat> seatOf(long client) {
    return find(seat -> seat.isHeldBy(client));
  }

  void leave(long client) {
    spectators.remove(client);
    seatOf(client).ifPresent(Seat::disconnect);
  }

  List<Long> clients() {
    return Stream.concat(
            spectators.stream(), seats.stream().flatMap(seat -> seat.client().stream().boxed()))
        .toList();
  }

  /** A bit for each seat that is waited for. With no battle yet, those that are not ready. */
  int awaited(@Nullable Battle battle) {
    int awaited = 0;
    for (Seat seat : seats) {
      boolean due =
          battle == null
              ? seat.diceValue() == null
              : seat.commitment.sheet() == null && battle.needsSheetFrom(seat.index);
      awaited |= due ? 1 << seat.index : 0;
    }
    return awaited;
  }

  /** Once every seat is ready. */
  List<ByteString> diceValues() {
    return seats.stream().map(seat -> requireNonNull(seat.diceValue())).toList();
  }

  /** The fields of the state that every audience shares. */
  BattleState state(@Nullable Battle battle) {
    if (Math.abs(spectators.size() - spectatorsTold) > spectatorsTold / COUNT_PRECISION) {
      spectatorsTold = spectators.size();
    }
    Seats.Builder states = Seats.newBuilder();
    seats.forEach(seat -> states.addSeats(seat.state()));
    return BattleState.newBuilder()
        .setSeats(states)
        .setAwaited(awaited(battle))
        .setSpectators(spectatorsTold)
        .setMustering(battle == null)
        .setDice(
            CommittedDice.commitment(
                opened.getSecret(),
                battle == null ? List.of() : diceValues(),
                battle != null && battle.isOver()))
        .build();
  }

  private Optional<Seat> find(Predicate<Seat> wanted) {
    return seats.stream().filter(wanted).findFirst();
  }
}
