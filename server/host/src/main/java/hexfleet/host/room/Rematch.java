package hexfleet.host.room;

import static java.util.Objects.requireNonNull;

import hexfleet.host.budget.Failures;
import hexfleet.host.content.Library;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.FleetChoice;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.SeatOpened;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Opens the same table again, with the same fleets and the sides changed round. */
final class Rematch {
  private final Match match;
  private final Registry registry;
  private final Library onSale;
  private final Outbox outbox;
  private final Executor room;
  private final Map<Integer, Player> willing = new HashMap<>();
  private boolean opening;

  Rematch(Match match, Registry registry, Library onSale, Outbox outbox, Executor room) {
    this.match = match;
    this.registry = registry;
    this.onSale = onSale;
    this.outbox = outbox;
    this.room = room;
  }

  /** The {@link Opening#origin} of a battle's rematch. */
  static String originAfter(String battle) {
    return "rematch " + battle;
  }

  /** The player is as they are now, with the rating that this battle left. */
  void enter(Seat seat, Player player) {
    willing.put(seat.index, player);
  }

  boolean isAgreed() {
    return opening || !match.offers.nextBattle.isEmpty();
  }

  /** Once, for the players who are there. If no table can be opened, they are told why. */
  void open() {
    if (isAgreed()) {
      return;
    }
    try {
      var unused = registry.open(next()).whenCompleteAsync(this::opened, room);
      opening = true;
    } catch (Rejected refused) {
      giveUp(refused);
    }
  }

  private void opened(@Nullable String battle, @Nullable Throwable failure) {
    opening = false;
    if (battle != null) {
      match.offers.nextBattle = battle;
    } else {
      giveUp(Failures.refusalFor(requireNonNull(failure)));
    }
    match.proceed();
  }

  private void giveUp(Rejected why) {
    match.offers.rematch.reset();
    outbox.send(match.table.clientsOf(seat -> true), why.answer(0).toBuilder());
  }

  private Opening next() {
    Table table = match.table;
    List<Integer> sides = table.setup().seatSides();
    int team = Collections.frequency(sides, 0);
    // Uneven teams stay where they are, since changing sides would split them.
    int shift =
        sides.stream().allMatch(side -> Collections.frequency(sides, side) == team) ? team : 0;
    Seat owner =
        table.owner().client().isPresent()
            ? table.owner()
            : table.find(seat -> seat.client().isPresent()).orElseThrow();
    BattleOpened.Builder terms =
        table.opened.toBuilder().clearMatched().setCreator((owner.index + shift) % sides.size());
    Map<Integer, Player> players = new HashMap<>();
    Map<Integer, FleetChoice> fleets = new HashMap<>();
    for (Seat seat : table.seats()) {
      int place = (seat.index + shift) % sides.size();
      terms.setSeats(place, SeatOpened.newBuilder().setBot(seat.bot));
      if (seat.client().isPresent()) {
        players.put(place, requireNonNull(willing.get(seat.index)));
      }
      if (seat.client().isPresent() || !seat.bot.isEmpty()) {
        seat.fleetFor(table.seats().get(place), onSale)
            .ifPresent(fleet -> fleets.put(place, fleet));
      }
    }
    return new Opening(
        terms.build(),
        table.written,
        players,
        match.payer(),
        fleets,
        originAfter(table.opened.getBattle()));
  }
}
