package hexfleet.rules.state;

import hexfleet.rules.ship.Standing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One seat's orders for one phase (§2.2). A ship that is left out keeps its standing orders. */
public record Sheet(List<Orders> ships) {
  public static final Sheet EMPTY = new Sheet(List.of());

  /** New standing orders, if any, and what fires now. */
  public record Orders(int ship, @Nullable Standing standing, List<Action> fire) {}

  public List<Action> fireOf(int ship) {
    for (Orders orders : ships) {
      if (orders.ship == ship) {
        return orders.fire;
      }
    }
    return List.of();
  }
}
