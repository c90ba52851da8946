package hexfleet.app.load;

import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.StandingOrders;
import hexfleet.protocol.messages.SystemCard;
import hexfleet.protocol.messages.TurnOrder;
import hexfleet.protocol.messages.WeaponMode;
import hexfleet.rules.map.Bearing;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import java.util.ArrayList;
import java.util.List;

/**
 * One seat's orders, all planned at deployment. Each ship makes for the middle of the map and
 * circles there, with a target and every weapon at will. It gets its orders once a round, and the
 * fleet's are spread over the phases.
 */
final class Tactics {
  /** 90°. A ship that could turn about would only shuttle to and fro. */
  private static final int WIDEST_TURN = 6;

  private record Errand(int phase, ShipOrders approach, int circlesFrom, ShipOrders circle) {}

  private final List<Errand> errands = new ArrayList<>();

  void plan(BattleState state, Seated seat) {
    Hex middle =
        Hex.at(
            state.getSetup().getChart().getWidth() / 2,
            state.getSetup().getChart().getHeight() / 2);
    List<ShipState> seen =
        state.getShipsList().stream()
            .filter(ship -> ship.getPresence() == ShipState.Presence.SEEN)
            .toList();
    List<ShipState> enemies =
        seen.stream().filter(ship -> ship.getSide() != seat.getSide()).toList();
    for (ShipState ship : seen) {
      if (ship.hasBridge() && ship.getSeat() == seat.getSeat()) {
        int index = errands.size();
        int target = enemies.isEmpty() ? 0 : enemies.get(index % enemies.size()).getId();
        errands.add(errand(ship, index % Moment.PHASES + 1, target, middle));
      }
    }
  }

  List<ShipOrders> orders(int round, int phase) {
    List<ShipOrders> orders = new ArrayList<>();
    for (Errand errand : errands) {
      if (phase == 0) {
        orders.add(errand.approach);
      } else if (phase == errand.phase && phasesTo(round, phase) >= errand.circlesFrom) {
        orders.add(errand.circle);
      }
    }
    return orders;
  }

  /** For a ship that has left the battle. False if it had no orders anyway. */
  boolean forget(int ship) {
    return errands.removeIf(errand -> errand.circle.getShip() == ship);
  }

  private static Errand errand(ShipState ship, int phase, int target, Hex middle) {
    StandingOrders.Builder standing =
        ship.getBridge().getStanding().toBuilder().setTarget(target).clearModes().clearTurns();
    for (SystemCard system : ship.getCard().getSystemsList()) {
      standing.addModes(
          system.getModesList().contains(WeaponMode.WEAPON_MODE_AT_WILL)
              ? WeaponMode.WEAPON_MODE_AT_WILL
              : WeaponMode.WEAPON_MODE_HOLD);
    }
    Hex hex = new Hex(ship.getQ(), ship.getR());
    int widest = Math.min(ship.getCard().getTurnSteps(), WIDEST_TURN);
    int offBow =
        hex.equals(middle)
            ? 0
            : Bearing.of(hex, new Heading(ship.getHeading()), middle).offBow()
                / Bearing.ofSteps(1).offBow();
    // Its first turn may come up to a round after this, so it starts a round short of the middle.
    int arrival = hex.distanceTo(middle) * Moment.PHASES / Math.max(standing.getSpeed(), 1);
    return new Errand(
        phase,
        turning(ship, standing, Math.max(-widest, Math.min(offBow, widest))),
        arrival - Moment.PHASES,
        turning(ship, standing, widest));
  }

  private static ShipOrders turning(ShipState ship, StandingOrders.Builder standing, int steps) {
    StandingOrders.Builder orders = standing.clone();
    if (steps != 0) {
      orders.addTurns(TurnOrder.newBuilder().setSteps(steps));
    }
    return ShipOrders.newBuilder().setShip(ship.getId()).setStanding(orders).build();
  }

  private static int phasesTo(int round, int phase) {
    return (round - 1) * Moment.PHASES + phase;
  }
}
