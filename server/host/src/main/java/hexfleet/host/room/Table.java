package hexfleet.host.room;

import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.Invite;
import hexfleet.protocol.messages.JoinBattle;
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
  private final List<Seat> seats = new ArrayList<>();
  private final Set<Long> spectators = new HashSet<>();
  private final int creator;

  Table(Setup setup, CreateBattle request) {
    creator = request.getSeat();
    for (int seat = 0; seat < setup.seats(); seat++) {
      boolean bot = request.getBotSeatsList().contains(seat);
      seats.add(new Seat(seat, setup.audienceOf(seat), bot ? request.getBot() : null));
    }
  }

  List<Seat> seats() {
    return seats;
  }

  /** The seat that a token regains, or that an invite takes. Null for a spectator. */
  @Nullable Seat admit(JoinBattle request) throws Rejected {
    if (!request.getToken().isEmpty()) {
      return find(seat -> Secrets.matches(seat.token(), request.getToken()))
          .orElseThrow(() -> new Rejected("bad-token", "That token holds no seat in this battle."));
    }
    if (request.getInvite().isEmpty()) {
      return null;
    }
    Seat invited =
        find(seat -> Secrets.matches(seat.invite, request.getInvite()))
            .orElseThrow(() -> new Rejected("bad-invite", "That invite is not for this battle."));
    if (!invited.isOpen()) {
      throw new Rejected("seat-taken", "Someone has already taken that seat.");
    }
    invited.take(Seat.checkName(request.getName()));
    return invited;
  }

  /** Only the creator hands out the seats that are still open. */
  List<Invite> invitesFor(Seat asker) {
    return seats.stream()
        .filter(seat -> asker.index == creator && seat.isOpen())
        .map(seat -> Invite.newBuilder().setSeat(seat.index).setCode(seat.invite).build())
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

  boolean hasPlayer() {
    return find(seat -> seat.client().isPresent()).isPresent();
  }

  List<Long> clients() {
    return Stream.concat(
            spectators.stream(), seats.stream().flatMap(seat -> seat.client().stream().boxed()))
        .toList();
  }

  /** A bit for each seat that the battle waits for. */
  int awaited(Battle battle) {
    int awaited = 0;
    for (Seat seat : seats) {
      awaited |=
          seat.commitment.sheet() == null && battle.needsSheetFrom(seat.index)
              ? 1 << seat.index
              : 0;
    }
    return awaited;
  }

  /** The fields of the state that every audience shares. */
  BattleState state(Battle battle) {
    Seats.Builder states = Seats.newBuilder();
    seats.forEach(seat -> states.addSeats(seat.state()));
    return BattleState.newBuilder()
        .setSeats(states)
        .setAwaited(awaited(battle))
        .setSpectators(spectators.size())
        .build();
  }

  private Optional<Seat> find(Predicate<Seat> wanted) {
    return seats.stream().filter(wanted).findFirst();
  }
}
