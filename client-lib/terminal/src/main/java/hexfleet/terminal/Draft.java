package hexfleet.terminal;

import hexfleet.client.BattleClient;
import hexfleet.client.RefusedException;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.Until;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * The seat's sheet for the phase now due, as typed so far. The server's preview judges each edit,
 * and the server keeps the result as the seat's draft, so an order that is taken cannot be lost.
 */
final class Draft {
  private final BattleClient client;
  private final Screen screen;
  private final Deque<List<ShipOrders>> history = new ArrayDeque<>();
  private OrderSheet sheet = OrderSheet.getDefaultInstance();
  private boolean lastOrderWasLate;

  Draft(BattleClient client, Screen screen) {
    this.client = client;
    this.screen = screen;
  }

  /** Takes up the orders that the seat gave before this client joined, but not a stand-in's. */
  void resume(Seated seat) {
    boolean standIn = client.state().getSeats().getSeats(seat.getSeat()).getStandIn();
    sheet = seat.hasSheet() && !standIn ? seat.getSheet() : seat.getDraft();
  }

  List<ShipOrders> ships() {
    BattleState state = client.state();
    if (!isForPhaseDue()) {
      if (sheet.getDraft() && sheet.getShipsCount() > 0) {
        screen.problem("Time ran out before you committed, so your sheet was played as it stood.");
      }
      sheet = OrderSheet.newBuilder().setRound(state.getRound()).setPhase(state.getPhase()).build();
      history.clear();
    }
    return sheet.getShipsList();
  }

  ShipOrders of(ShipState ship) {
    ShipOrders drafted =
        ships().stream()
            .filter(orders -> orders.getShip() == ship.getId())
            .findFirst()
            .orElse(ShipOrders.newBuilder().setShip(ship.getId()).build());
    return drafted.hasStanding()
        ? drafted
        : drafted.toBuilder().setStanding(ship.getBridge().getStanding()).build();
  }

  /** Returns whether a committed sheet had to be taken back. */
  boolean change(ShipOrders orders) throws IOException, Mistake {
    List<ShipOrders> before = ships();
    List<ShipOrders> after =
        Stream.concat(
                before.stream().filter(other -> other.getShip() != orders.getShip()),
                Stream.of(orders))
            .toList();
    Preview preview = client.preview(after, 0);
    if (preview.getRound() != sheet.getRound() || preview.getPhase() != sheet.getPhase()) {
      throw late();
    }
    if (preview.hasRefusal()) {
      throw new Mistake(Text.sentence(preview.getRefusal()));
    }
    boolean withdrawn = replace(after);
    history.push(before);
    return withdrawn;
  }

  /** Returns the same. */
  boolean undo() throws IOException, Mistake {
    ships();
    if (history.isEmpty()) {
      throw new Mistake("There is nothing to undo in this phase.");
    }
    boolean withdrawn = replace(history.getFirst());
    history.removeFirst();
    return withdrawn;
  }

  void commit(Until until) throws IOException, Mistake {
    // It may have been typed ahead, for the phase that the order was meant for.
    if (lastOrderWasLate) {
      lastOrderWasLate = false;
      throw new Mistake("Nothing is committed. Give that order again, or commit once more.");
    }
    client.commit(until, ships());
    sheet = sheet.toBuilder().setDraft(false).build();
  }

  void withdraw() throws IOException {
    client.withdraw();
    // The diff follows the acknowledgement, and a preview follows the diff.
    client.preview(List.of(), 0);
    sheet = sheet.toBuilder().setDraft(isForPhaseDue() || sheet.getDraft()).build();
  }

  // A committed sheet is withdrawn, or the screen would show orders that will not be carried out.
  private boolean replace(List<ShipOrders> ships) throws IOException, Mistake {
    boolean committed = !client.isSheetDue();
    if (committed) {
      withdraw();
    }
    if (!isForPhaseDue()) {
      throw late();
    }
    try {
      client.draft(ships);
      sheet = sheet.toBuilder().setDraft(true).build();
    } catch (RefusedException refused) {
      switch (refused.refusal().getCode()) {
        case "wrong-phase", "committed" -> throw late();
        case "too-many-drafts" -> goOnWithoutDraft(refused);
        default -> throw refused;
      }
    }
    sheet = sheet.toBuilder().clearShips().addAllShips(ships).build();
    lastOrderWasLate = false;
    return committed;
  }

  /** An outdated draft must not be played. */
  private void goOnWithoutDraft(RefusedException refused) throws IOException {
    screen.problem(Text.sentence(refused.refusal()));
    if (sheet.getDraft() && sheet.getShipsCount() > 0) {
      client.draft(List.of());
    }
    sheet = sheet.toBuilder().setDraft(false).build();
  }

  private Mistake late() {
    lastOrderWasLate = true;
    return new Mistake("The battle has moved on, so that order was not taken.");
  }

  private boolean isForPhaseDue() {
    BattleState state = client.state();
    return sheet.getRound() == state.getRound() && sheet.getPhase() == state.getPhase();
  }
}
