package hexfleet.bots;

import hexfleet.rules.resolve.Plot;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Mount;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.ArrayList;
import java.util.List;

/** A fair first opponent. It steers to bring its best arc to bear, and fires at will. */
final class Cadet implements Bot {
  @Override
  public Sheet orders(View view, int seat) {
    Plot plot = new Plot(view, Sheet.EMPTY);
    boolean threatened = false;
    for (Ordnance ordnance : view.ordnance()) {
      threatened |= !view.audience().owns(ordnance);
    }
    List<Sheet.Orders> orders = new ArrayList<>();
    for (Ship ship : view.ships()) {
      if (ship.seat() == seat) {
        Errand errand = Errand.of(view, ship);
        Standing standing =
            ship.standing()
                .withModes(modes(ship, threatened))
                .withJump(errand.escaping())
                .withTarget(errand.quarry());
        orders.add(
            new Sheet.Orders(ship.id(), Pilot.helm(plot, ship.with(standing), errand), List.of()));
      }
    }
    return new Sheet(orders);
  }

  static List<Mode> modes(Ship ship, boolean threatened) {
    List<Mode> modes = new ArrayList<>();
    for (Mount mount : ship.card().mounts()) {
      List<Mode> allowed = mount.system().modes();
      modes.add(
          allowed.isEmpty()
              ? Mode.HOLD
              : threatened && allowed.contains(Mode.GUARD) ? Mode.GUARD : Mode.AT_WILL);
    }
    return modes;
  }
}
