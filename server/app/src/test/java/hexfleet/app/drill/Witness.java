package hexfleet.app.drill;

import hexfleet.client.Mirror;
import hexfleet.protocol.Events;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.ReplayView;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.Until;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Remembers all that one client was told, and complains when the server goes back on any of it. */
final class Witness {
  private record Log(Step step, List<BattleEvent> events) {}

  private final Consumer<String> complain;
  private final Map<Step, BattleState> states = new HashMap<>();
  private final Map<Step, List<BattleEvent>> events = new HashMap<>();
  private final List<Log> logs = new ArrayList<>();
  private final Map<Step, OrderSheet> acknowledged = new HashMap<>();
  private Step reached = Step.MUSTER;
  private OrderSheet offered = OrderSheet.getDefaultInstance();
  private OrderSheet latest = OrderSheet.getDefaultInstance();
  private Seated seated;

  Witness(Consumer<String> complain) {
    this.complain = complain;
  }

  /** The client is about to send this. The acknowledgement supplies its revision. */
  void offer(OrderSheet sheet) {
    offered = sheet;
  }

  /** Takes in a message, and the client's state after it. */
  void hear(ServerMessage message, BattleState state) {
    switch (message.getKindCase()) {
      case ACCEPTED -> {
        latest = offered.toBuilder().setRevision(message.getAccepted().getRevision()).build();
        acknowledged.put(Step.of(latest.getRound(), latest.getPhase()), latest);
      }
      case SEATED -> seated = message.getSeated();
      case SNAPSHOT -> {
        checkSheetSurvived(state);
        logs.add(new Log(Step.of(state), Events.of(message.getSnapshot())));
        see(state);
      }
      case DIFF -> {
        var step = Step.of(state);
        if (!step.equals(reached) && !reached.equals(Step.MUSTER)) {
          events.put(step, Events.of(message.getDiff()));
        } else if (step.equals(reached) && message.getDiff().hasEventRows()) {
          complain.accept("a phase resolved twice, into " + step);
        }
        see(state);
      }
      default -> {}
    }
  }

  /** Compares everything with the finished battle, as the server keeps it for this audience. */
  void compareWith(ReplayView replay) {
    var kept = new TreeMap<>(Map.of(Step.of(replay.getStart()), replay.getStart()));
    var keptEvents = new TreeMap<Step, List<BattleEvent>>();
    for (var diff : replay.getDiffsList()) {
      var next = Mirror.apply(kept.lastEntry().getValue(), diff);
      require(
          Step.of(next).compareTo(kept.lastKey()) > 0,
          "the replay resolves a phase twice, into " + Step.of(next));
      kept.put(Step.of(next), next);
      keptEvents.put(Step.of(next), Events.of(diff));
    }
    states.forEach(
        (step, seen) ->
            require(
                kept.containsKey(step) && facts(kept.get(step)).equals(seen),
                "the replay has another state at " + step));
    events.forEach(
        (step, seen) ->
            require(seen.equals(keptEvents.get(step)), "the replay has other events at " + step));
    for (var log : logs) {
      var all = keptEvents.headMap(log.step, true).values().stream().flatMap(List::stream).toList();
      require(
          all.isEmpty() == log.events.isEmpty()
              && all.subList(Math.max(0, all.size() - log.events.size()), all.size())
                  .equals(log.events),
          "the replay does not match a snapshot's log at " + log.step);
    }
    acknowledged.forEach(
        (step, sheet) ->
            require(
                kept.higherKey(step) != null
                    && tookEffect(sheet, kept.higherEntry(step).getValue()),
                "the acknowledged sheet for " + step + " had no effect"));
  }

  private void checkSheetSurvived(BattleState state) {
    if (latest.getRevision() == 0) {
      return;
    }
    var due = Step.of(latest.getRound(), latest.getPhase());
    var lost = "the acknowledged sheet for " + due + " was lost: ";
    require(seated.getRevision() >= latest.getRevision(), lost + "the revision fell");
    if (Step.of(state).equals(due)) {
      require(seated.getSheet().equals(latest), lost + "the seat has another or none");
    }
    boolean stillStands =
        Step.of(state).equals(due)
            || (latest.getUntil() == Until.UNTIL_ROUND_END
                && state.getRound() == latest.getRound());
    require(
        !stillStands || (state.getAwaited() & 1 << seated.getSeat()) == 0,
        lost + "the seat is awaited");
  }

  private void see(BattleState state) {
    var step = Step.of(state);
    require(step.compareTo(reached) >= 0, "the battle went back from " + reached + " to " + step);
    reached = step;
    if (!step.equals(Step.MUSTER)) {
      var before = states.putIfAbsent(step, facts(state));
      require(before == null || before.equals(facts(state)), "the state at " + step + " changed");
    }
  }

  // Weapon modes are the drill's mark on a sheet, since nothing but an order changes them.
  private static boolean tookEffect(OrderSheet sheet, BattleState after) {
    for (var orders : sheet.getShipsList()) {
      for (var ship : after.getShipsList()) {
        if (ship.getId() == orders.getShip()
            && ship.getPresence() == ShipState.Presence.SEEN
            && !ship.getBridge()
                .getStanding()
                .getModesList()
                .equals(orders.getStanding().getModesList())) {
          return false;
        }
      }
    }
    return true;
  }

  /** Without who is connected or awaited, which may change within a step. */
  static BattleState facts(BattleState state) {
    return state.toBuilder().clearSeats().clearAwaited().clearSpectators().clearMustering().build();
  }

  private void require(boolean holds, String complaint) {
    if (!holds) {
      complain.accept(complaint);
    }
  }
}
