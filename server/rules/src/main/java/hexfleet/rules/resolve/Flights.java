package hexfleet.rules.resolve;

import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Ordnance;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The ordnance's part of the movement step: all together, one hex at a time (§3.6). */
final class Flights {
  private Flights() {}

  static void resolve(Engagement engagement) {
    dropLost(engagement);
    int most = 0;
    for (Ordnance ordnance : engagement.ordnance()) {
      most = Math.max(most, stepsOf(engagement, ordnance));
    }
    for (int step = 0; step < most; step++) {
      List<Impact> impacts = advance(engagement, step);
      if (!impacts.isEmpty()) {
        engagement.looking(() -> Impact.resolve(engagement, impacts));
      }
      dropLost(engagement);
    }
  }

  /** A ship that moves into ordnance's hex sets it off (§10.4). */
  static void setOffBy(Engagement engagement, Predicate<Ship> moved) {
    List<Impact> impacts = new ArrayList<>();
    for (Ordnance ordnance : engagement.ordnance()) {
      Predicate<Ship> setsOff =
          ship -> Flight.of(ordnance).isSetOffBy(ordnance, ship) && moved.test(ship);
      Impact.of(engagement, ordnance, setsOff, false).ifPresent(impacts::add);
    }
    Impact.resolve(engagement, impacts);
  }

  static void dropLost(Engagement engagement) {
    for (Ordnance ordnance : engagement.ordnance()) {
      Flight flight = Flight.of(ordnance);
      if (!engagement.setup().chart().contains(ordnance.hex())
          || flight.isSpent(ordnance)
          || flight.isOrphaned(engagement, ordnance)) {
        engagement.remove(ordnance);
      }
    }
  }

  private static List<Impact> advance(Engagement engagement, int step) {
    List<Impact> impacts = new ArrayList<>();
    for (Ordnance ordnance : engagement.ordnance()) {
      if (step < stepsOf(engagement, ordnance)) {
        Ordnance moved = Flight.of(ordnance).advance(engagement, ordnance);
        engagement.put(moved);
        Impact.of(engagement, moved, ship -> Flight.of(moved).isSetOffBy(moved, ship), true)
            .ifPresent(impacts::add);
      }
    }
    return impacts;
  }

  private static int stepsOf(Engagement engagement, Ordnance ordnance) {
    return engagement.now().hexesAt(ordnance.speed());
  }
}
