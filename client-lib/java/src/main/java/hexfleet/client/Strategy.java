package hexfleet.client;

import hexfleet.protocol.messages.ShipOrders;
import java.io.IOException;
import java.util.List;

/** What a bot does, for {@link BattleClient#play}. */
@FunctionalInterface
public interface Strategy {
  /**
   * The orders for the phase now due. A ship that is left out keeps its standing orders.
   *
   * @param client to read the state from and to ask for previews
   */
  List<ShipOrders> orders(BattleClient client) throws IOException;
}
