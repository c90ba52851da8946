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
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The shooting step (§2.3). */
final class Shooting {
  private Shooting() {}

  /** Everything is chosen and paid for before anything lands, so what is lost now still fires. */
  static void resolve(Engagement engagement, List<FirePlan> plans) {
    engagement.looking(() -> plans.forEach(plan -> engagement.put(plan.ship())));
    engagement.looking(
        () -> {
          for (FirePlan plan : plans) {
            for (FirePlan.Firing firing : plan.firings()) {
              firing.station().weapon().fire(engagement, firing.station(), firing.action());
            }
          }
          engagement.ordnance().stream()
              .map(unit -> Flight.of(unit).interception(engagement, unit))
              .toList()
              .forEach(Runnable::run);
          for (Ordnance launched : engagement.ordnance()) {
            Ordnance left = engagement.ordnance(launched.id());
            if (left != null) {
              Flight.of(left).raid(engagement, left);
            }
          }
        });
    Flights.dropLost(engagement);
  }

  /** One for each ship in play, in order of ship. */
  static List<FirePlan> plans(Battle battle, List<Sheet> sheets) {
    List<FirePlan> plans = new ArrayList<>();
    Map<Audience, View> views = new HashMap<>();
    for (int seat = 0; seat < sheets.size(); seat++) {
      View view =
          views.computeIfAbsent(battle.setup().audienceOf(seat), side -> Views.of(battle, side));
      Sheet sheet = sheets.get(seat);
      Plot plot = new Plot(view, sheet);
      for (Ship ship : plot.ships()) {
        if (ship.seat() == seat) {
          plans.add(FirePlan.checked(plot, ship, sheet.fireOf(ship.id())).andAtWill(plot));
        }
      }
    }
    plans.sort(Comparator.comparingInt(plan -> plan.ship().id()));
    return plans;
  }
}
