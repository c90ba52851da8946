package hexfleet.rules.resolve;

import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Action;
import java.util.ArrayList;
import java.util.List;

/**
 * What one ship fires in a phase, in order.
 *
 * @param ship as it is once all of that is paid for
 */
public record FirePlan(Ship ship, List<Firing> firings) {
  public record Firing(Station station, Action action) {}

  /** A sheet's own orders for the ship. */
  public static FirePlan ordered(Plot plot, Ship ship, List<Action> actions) throws Refused {
    FirePlan plan = new FirePlan(ship, List.of());
    for (int i = 0; i < actions.size(); i++) {
      Action action = actions.get(i);
      int system = action.system();
      if (system < 0
          || system >= ship.card().mounts().size()
          || !(ship.card().system(system) instanceof Weapon)) {
        Objection none =
            new Objection("no-such-weapon", "", () -> ship.name() + " has no such weapon.");
        throw new Refused(none, ship.id(), i);
      }
      Station station = new Station(plot, plan.ship, system);
      Objection objection = station.objection(action);
      if (objection != null) {
        throw new Refused(objection, ship.id(), i);
      }
      plan = plan.then(station, action);
    }
    return plan;
  }

  /** The same, for orders that have passed {@link Sheets#check}. */
  public static FirePlan checked(Plot plot, Ship ship, List<Action> actions) {
    try {
      return ordered(plot, ship, actions);
    } catch (Refused refused) {
      throw new IllegalArgumentException("The sheet was not checked", refused);
    }
  }

  /** This plan, then whatever is still ready and fires at will (§2.6). */
  public FirePlan andAtWill(Plot plot) {
    FirePlan plan = this;
    List<Mode> modes = ship.standing().modes();
    Moment now = plot.view().now();
    for (int system = 0; system < modes.size(); system++) {
      while (modes.get(system) == Mode.AT_WILL && plan.ship.shotsLeft(system, now) > 0) {
        Station station = new Station(plot, plan.ship, system);
        Action action = station.isReady() ? station.weapon().atWill(station) : null;
        if (action == null) {
          break;
        }
        plan = plan.then(station, action);
      }
    }
    return plan;
  }

  private FirePlan then(Station station, Action action) {
    List<Firing> longer = new ArrayList<>(firings.size() + 1);
    longer.addAll(firings);
    longer.add(new Firing(station, action));
    return new FirePlan(station.paidFor(action), longer);
  }
}
