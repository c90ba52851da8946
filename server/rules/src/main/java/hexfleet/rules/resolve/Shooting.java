package hexfleet.rules.resolve;

import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import hexfleet.rules.view.Views;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The shooting step (§2.3). */
final class Shooting {
  private Shooting() {}

  /** Everything is chosen and paid for before anything lands, so what is lost now still fires. */
  static void resolve(Engagement engagement, List<FirePlan> plans) {
    engagement.looking(
        () -> {
          for (FirePlan plan : plans) {
            engagement.put(plan.ship());
          }
        });
    engagement.looking(
        () -> {
          fire(engagement, plans);
          intercept(engagement);
          raid(engagement);
        });
    Flights.dropLost(engagement);
  }

  /** One for each ship in play, in order of ship. */
  static List<FirePlan> plans(Battle battle, List<Sheet> sheets) {
    List<FirePlan> plans = new ArrayList<>();
    View[] views = new View[battle.setup().sides().size()];
    for (int seat = 0; seat < sheets.size(); seat++) {
      Audience side = battle.setup().audienceOf(seat);
      if (views[side.index()] == null) {
        views[side.index()] = Views.of(battle, side);
      }
      Sheet sheet = sheets.get(seat);
      Plot plot = new Plot(views[side.index()], sheet);
      for (Ship ship : plot.ships()) {
        if (ship.seat() == seat) {
          plans.add(FirePlan.checked(plot, ship, sheet.fireOf(ship.id())).andAtWill(plot));
        }
      }
    }
    plans.sort(Comparator.comparingInt(plan -> plan.ship().id()));
    return plans;
  }

  private static void fire(Engagement engagement, List<FirePlan> plans) {
    for (FirePlan plan : plans) {
      for (FirePlan.Firing firing : plan.firings()) {
        firing.station().weapon().fire(engagement, firing.station(), firing.action());
      }
    }
  }

  private static void intercept(Engagement engagement) {
    List<Runnable> chosen = new ArrayList<>();
    for (Ordnance unit : engagement.ordnance()) {
      chosen.add(Flight.of(unit).interception(engagement, unit));
    }
    for (Runnable interception : chosen) {
      interception.run();
    }
  }

  private static void raid(Engagement engagement) {
    for (Ordnance launched : engagement.ordnance()) {
      Ordnance left = engagement.ordnance(launched.id());
      if (left != null) {
        Flight.of(left).raid(engagement, left);
      }
    }
  }
}
