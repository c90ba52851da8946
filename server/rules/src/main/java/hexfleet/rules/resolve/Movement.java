package hexfleet.rules.resolve;

import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Heading;
import hexfleet.rules.ship.Helm;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import hexfleet.rules.state.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The ships' part of the movement step: all together, one hex at a time (§3.6). */
final class Movement {
  private Movement() {}

  static void resolve(Engagement engagement) {
    if (engagement.now().phase() == 1) {
      for (Ship ship : engagement.shipsInPlay()) {
        beginRound(engagement, ship);
      }
    }
    engagement.looking(() -> jump(engagement));
    turn(engagement);
    int step = 0;
    while (stride(engagement, step)) {
      step++;
    }
    turn(engagement);
    for (Ship ship : engagement.ships()) {
      if (ship.isInPlay() && ship.helm().held() > 0) {
        engagement.put(Helmsman.endPhase(ship));
      }
    }
  }

  static void withdraw(Engagement engagement, Set<Integer> sides) {
    engagement.looking(
        () -> {
          for (Ship ship : engagement.shipsInPlay()) {
            if (sides.contains(ship.side())) {
              engagement.put(ship.with(Ship.Status.FLED));
              engagement.report(Event.Kind.FLED, ship).send();
            }
          }
        });
  }

  private static void beginRound(Engagement engagement, Ship ship) {
    Ship begun = Helmsman.beginRound(ship, engagement.setup().house());
    engagement.put(begun);
    Helm helm = begun.helm();
    if (helm.special() != Special.NONE) {
      String order = Fields.word(helm.special()).replace('-', ' ');
      engagement.report(Event.Kind.SPECIAL_ORDER, begun).detail(order).sendPrivately();
    }
    if (helm.speed() != ship.helm().speed()) {
      engagement.report(Event.Kind.SPEED_SET, begun).amount(helm.speed()).send();
    }
  }

  private static void jump(Engagement engagement) {
    for (Ship ship : engagement.ships()) {
      if (ship.isInPlay() && Helmsman.jumps(ship, engagement.setup().chart())) {
        engagement.put(ship.with(Ship.Status.ESCAPED));
        engagement.report(Event.Kind.ESCAPED, ship).send();
      }
    }
  }

  private static void turn(Engagement engagement) {
    for (Ship ship : engagement.ships()) {
      int steps = ship.isInPlay() ? Helmsman.dueTurn(ship) : 0;
      if (steps != 0) {
        engagement.put(Helmsman.turn(ship, steps));
        engagement
            .report(Event.Kind.TURNED, ship)
            .amount(Math.abs(steps) * Heading.DEGREES_A_STEP)
            .detail(steps > 0 ? "starboard" : "port")
            .send();
      }
    }
  }

  /** Whether any ship had this step to make. */
  private static boolean stride(Engagement engagement, int step) {
    List<Helmsman.Stride> strides = new ArrayList<>();
    for (Ship ship : engagement.ships()) {
      if (ship.isInPlay() && step < engagement.now().hexesAt(ship.speed())) {
        strides.add(Helmsman.step(ship, engagement.setup().chart()));
      }
    }
    if (strides.isEmpty()) {
      return false;
    }
    engagement.looking(
        () -> {
          for (Helmsman.Stride stride : strides) {
            engagement.put(stride.ship());
          }
        });
    engagement.looking(
        () -> {
          for (Helmsman.Stride stride : strides) {
            suffer(engagement, stride);
          }
          Flights.setOffBy(
              engagement, ship -> strides.stream().anyMatch(stride -> stride.moved(ship)));
        });
    return true;
  }

  private static void suffer(Engagement engagement, Helmsman.Stride stride) {
    Ship ship = stride.ship();
    House house = engagement.setup().house();
    switch (stride.hazard()) {
      case EDGE -> engagement.report(Event.Kind.FLED, ship).send();
      case COLLISION -> wound(engagement, ship).toHull(house.collisionDice(), "collision");
      case ASTEROIDS -> wound(engagement, ship).toHull(house.asteroidDice(), "asteroids");
      case NONE -> {}
    }
  }

  private static Wound wound(Engagement engagement, Ship ship) {
    return new Wound(engagement, ship, engagement.dice(ship, "terrain"));
  }
}
