package hexfleet.terminal;

import hexfleet.client.BattleClient;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.ShipState;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * The seat's sheet for the phase now due, as typed so far. The server's preview judges each edit.
 */
final class Draft {
  private final BattleClient client;
  private final Deque<List<ShipOrders>> history = new ArrayDeque<>();
  private OrderSheet sheet = OrderSheet.getDefaultInstance();

  Draft(BattleClient client) {
    this.client = client;
  }

  /** Takes up a sheet that was committed before this client joined. */
  void resume(OrderSheet committed) {
    sheet = committed;
  }

  List<ShipOrders> ships() {
    BattleState state = client.state();
    if (sheet.getRound() != state.getRound() || sheet.getPhase() != state.getPhase()) {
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
      throw new Mistake("The battle has moved on, so that order was not taken.");
    }
    if (preview.hasRefusal()) {
      throw new Mistake(Text.sentence(preview.getRefusal()));
    }
    history.push(before);
    return replace(after);
  }

  /** Returns the same. */
  boolean undo() throws IOException, Mistake {
    ships();
    if (history.isEmpty()) {
      throw new Mistake("There is nothing to undo in this phase.");
    }
    return replace(history.pop());
  }

  // A committed sheet is withdrawn, or the screen would show orders that will not be carried out.
  private boolean replace(List<ShipOrders> ships) throws IOException {
    sheet = sheet.toBuilder().clearShips().addAllShips(ships).build();
    boolean committed = !client.isSheetDue();
    if (committed) {
      withdraw();
    }
    return committed;
  }

  void withdraw() throws IOException {
    client.withdraw();
    // The diff follows the acknowledgement, and a preview follows the diff.
    client.preview(List.of(), 0);
  }
}
