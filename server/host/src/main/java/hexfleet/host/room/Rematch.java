package hexfleet.host.room;

import static java.util.Objects.requireNonNull;

import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.Offer;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.SeatOpened;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;

/** The same table again, with the sides changed round, once every player wants it. */
final class Rematch {
  private final Match match;
  private final Registry registry;
  private final Executor room;
  private final Map<Integer, Player> willing = new HashMap<>();
  private boolean opening;

  Rematch(Match match, Registry registry, Executor room) {
    this.match = match;
    this.registry = registry;
    this.room = room;
  }

  /** The player is as they are now, with the rating that this battle left. */
  void offer(Seat seat, Player player, Offer offer) throws Rejected {
    if (!match.isOver()) {
      throw new Rejected("not-over", "The battle is not over.");
    }
    if (opening) {
      return;
    }
    willing.put(seat.index, player);
    match.offers.take(seat, offer);
    if (match.offers.isAgreed(
        Offer.Kind.REMATCH, match.table.mask(other -> other.player != null))) {
      var unused = registry.open(next()).thenAcceptAsync(this::opened, room);
      opening = true;
    }
  }

  private void opened(String battle) {
    match.offers.rematch = battle;
    match.proceed();
  }

  private Opening next() {
    Table table = match.table;
    List<Integer> sides = table.setup().seatSides();
    int team = Collections.frequency(sides, 0);
    // Uneven teams stay where they are, since changing sides would split them.
    int shift =
        sides.stream().allMatch(side -> Collections.frequency(sides, side) == team) ? team : 0;
    BattleOpened.Builder terms =
        table.opened.toBuilder()
            .clearMatched()
            .setCreator((table.owner().index + shift) % sides.size());
    Map<Integer, Player> players = new HashMap<>();
    for (Seat seat : table.seats()) {
      int place = (seat.index + shift) % sides.size();
      terms.setSeats(place, SeatOpened.newBuilder().setBot(seat.bot));
      if (seat.player != null) {
        players.put(place, requireNonNull(willing.get(seat.index)));
      }
    }
    return new Opening(terms.build(), table.written, players, match.payer());
  }
}
