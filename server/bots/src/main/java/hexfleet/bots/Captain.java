package hexfleet.bots;

import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Voyage;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.ArrayList;
import java.util.List;

/**
 * Weighs each ship's courses by the fire that they give and take, then shares out the fleet's
 * shots. It expects the enemy to hold course.
 */
record Captain(Doctrine doctrine) implements Bot {
  @Override
  public Sheet orders(View view, int seat) {
    return orders(view, seat, Sheet.EMPTY);
  }

  Sheet orders(View view, int seat, Sheet expected) {
    Situation situation = new Situation(view, doctrine, expected);
    List<Sheet.Orders> helms = new ArrayList<>(expected.ships());
    for (int index = 0; index < situation.friends.size(); index++) {
      Situation.Passage own = situation.friends.get(index);
      Ship ship = own.who().ship;
      if (ship.seat() == seat && Navigator.hasChoice(situation, ship)) {
        Standing helm = new Navigator(situation, own).helm();
        helms.add(new Sheet.Orders(ship.id(), helm, List.of()));
        Voyage voyage = new Voyage(view.setup(), view.now(), ship.with(helm));
        situation.friends.set(index, new Situation.Passage(own.who(), situation.track(voyage, 0)));
      }
    }
    Gunnery gunnery = new Gunnery(situation, new Plot(view, new Sheet(helms)));
    List<Sheet.Orders> orders = new ArrayList<>();
    for (Situation.Passage own : situation.friends) {
      Ship ship = own.track()[0];
      if (ship.seat() == seat) {
        boolean escaping = view.setup().sides().get(ship.side()).goal() instanceof Goal.Escape escape && escape.ship() == ship.id();
        orders.add(gunnery.orders(own, ship.with(ship.standing().withJump(escaping))));
      }
    }
    return new Sheet(orders);
  }
}
