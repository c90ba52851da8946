package hexfleet.host;

import static hexfleet.host.RandomContent.pick;

import hexfleet.bots.Bot;
import hexfleet.rules.resolve.FirePlan;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.ship.Turn;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A player who gives any legal orders at all. */
public record RandomSheets(Random random) implements Bot {
  @Override
  public Sheet orders(View view, int seat) {
    // Left wholly to chance, ships would fly off the map before much happened.
    var sensible = random.nextInt(3) > 0 ? Bot.STOCK.get("cadet").orders(view, seat) : Sheet.EMPTY;
    var plot = new Plot(view, sensible);
    var orders = new ArrayList<Sheet.Orders>();
    for (var ship : plot.ships()) {
      if (ship.seat() == seat) {
        orders.add(new Sheet.Orders(ship.id(), standing(view, ship), fire(plot, ship)));
      }
    }
    return new Sheet(orders);
  }

  public Standing standing(View view, Ship ship) {
    var standing =
        ship.standing()
            .withModes(
                ship.card().mounts().stream()
                    .map(
                        mount ->
                            mount.system().modes().isEmpty()
                                ? Mode.HOLD
                                : pick(random, mount.system().modes()))
                    .toList());
    if (random.nextInt(8) == 0) {
      int widest = ship.card().handling().turnSteps();
      standing =
          standing
              .withTurns(
                  Stream.generate(
                          () ->
                              new Turn(
                                  (1 + random.nextInt(widest)) * pick(random, List.of(1, -1)),
                                  random.nextInt(3)))
                      .limit(random.nextInt(3))
                      .toList())
              .withNextRound(
                  ship.leastSpeed() + random.nextInt(ship.topSpeed() - ship.leastSpeed() + 1),
                  pick(random, List.of(Special.values())))
              .withJump(ship.card().canJump() && random.nextBoolean());
    }
    return view.enemies().isEmpty() || random.nextInt(4) > 0
        ? standing
        : standing.withTarget(pick(random, view.enemies()).id());
  }

  public List<Action> fire(Plot plot, Ship ship) {
    var fire = new ArrayList<Action>();
    var stations = Station.all(plot, ship);
    for (int tries = random.nextInt(3); tries > 0 && !stations.isEmpty(); tries--) {
      var station =
          new Station(
              plot, FirePlan.checked(plot, ship, fire).ship(), pick(random, stations).system());
      var legal =
          station.weapon().actions(station).stream()
              .filter(action -> station.objection(action) == null)
              .toList();
      if (!legal.isEmpty()) {
        fire.add(pick(random, legal));
      }
    }
    return fire;
  }
}
