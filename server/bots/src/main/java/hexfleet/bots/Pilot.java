package hexfleet.bots;

import hexfleet.rules.map.Arc;
import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Gunlayer;
import hexfleet.rules.resolve.Helmsman;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.resolve.Voyage;
import hexfleet.rules.resolve.Waypoint;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.ship.Turn;
import java.util.ArrayList;
import java.util.List;

/** Chooses one ship's helm, by flying a few candidate courses against enemies that hold theirs. */
final class Pilot {
  /** The phases ahead at which a course's shots are weighed. */
  private static final int[] SAMPLES = {2, 4, 6};

  private static final int LOOKOUT_PHASES = 9;
  private static final int SEA_ROOM = 5;

  /** A turn is kept for later unless it gains this many hull boxes' worth. */
  private static final double TURN_COST = 0.3;

  /** Unguided ordnance is hard to forecast, so an enemy near and in its arc counts as this. */
  private static final double LAUNCH_WORTH = 6;

  private static final int LAUNCH_RANGE = 8;

  private final Plot plot;
  private final Ship ship;
  private final Errand errand;
  private final Chart chart;
  private final List<Station> stations;

  Pilot(Plot plot, Ship ship, Errand errand) {
    this.plot = plot;
    this.ship = ship;
    this.errand = errand;
    this.chart = plot.view().setup().chart();
    this.stations = Station.all(plot, ship);
  }

  Standing helm() {
    Moment now = plot.view().now();
    boolean newRound = now.isDeployment() || now.endsRound();
    Standing best = ship.standing().withTurns(List.of());
    if (!newRound && Helmsman.turnsLeft(ship) == 0) {
      return best;
    }
    double most = Double.NEGATIVE_INFINITY;
    for (int speed :
        newRound ? List.of(ship.topSpeed(), (ship.topSpeed() + 1) / 2) : List.of(best.speed())) {
      for (List<Turn> turns : candidateTurns()) {
        Standing candidate = ship.standing().withTurns(turns).withNextRound(speed, Special.NONE);
        double merit =
            merit(new Voyage(plot.view().setup(), now, ship.with(candidate)))
                - TURN_COST * turns.size();
        if (merit > most) {
          best = candidate;
          most = merit;
        }
      }
    }
    return best;
  }

  private List<List<Turn>> candidateTurns() {
    int widest = ship.card().handling().turnSteps();
    List<List<Turn>> candidates = new ArrayList<>(List.of(List.of()));
    for (int steps = widest; steps > 0; steps -= widest > 6 ? 3 : 2) {
      candidates.add(List.of(new Turn(steps, 0)));
      candidates.add(List.of(new Turn(-steps, 0)));
    }
    return candidates;
  }

  private double merit(Voyage voyage) {
    double merit = -peril(voyage);
    for (Station station : stations) {
      merit += bestShot(station, voyage);
    }
    Course end = voyage.leg(Moment.PHASES).ship().course();
    Hex destination = errand.destination();
    double offBow =
        end.hex().equals(destination) ? 0 : Math.abs(end.bearingOf(destination).offBow());
    // Eight ticks are 30°, which takes about a hex of running to put right.
    return merit - errand.pull() * (end.hex().distanceTo(destination) + offBow / 8);
  }

  private double bestShot(Station station, Voyage voyage) {
    Weapon weapon = station.weapon();
    if (weapon.arc().equals(Arc.ALL_ROUND) && !(weapon instanceof Gun)) {
      return 0;
    }
    double best = 0;
    for (int phases : SAMPLES) {
      Voyage.Leg leg = voyage.leg(phases);
      if (leg.when().round() == plot.view().now().round()
          && ship.shotsLeft(station.system(), leg.when()) == 0) {
        continue;
      }
      for (Ship enemy : plot.enemies()) {
        Ship there = plot.voyage(enemy).leg(phases).ship();
        double worth =
            weapon instanceof Gun gun
                ? new Gunlayer(gun, station).worth(leg.ship(), there)
                : leg.ship().rangeTo(there) <= LAUNCH_RANGE
                        && weapon.arc().covers(leg.ship().course(), there.hex())
                    ? LAUNCH_WORTH
                    : 0;
        best = Math.max(best, worth * (1 - 0.03 * phases));
      }
    }
    return best;
  }

  /** Sooner dangers weigh more, since a later one may still be turned away from. */
  private double peril(Voyage voyage) {
    double peril = 0;
    for (int phases = 1; phases <= LOOKOUT_PHASES; phases++) {
      for (Waypoint point : voyage.leg(phases).path()) {
        double cost =
            switch (point.hazard()) {
              case NONE -> 0;
              case ASTEROIDS -> 10;
              case COLLISION -> 30;
              case EDGE -> 200;
            };
        peril += cost * (LOOKOUT_PHASES + 1 - phases) / LOOKOUT_PHASES;
      }
    }
    Ship last = voyage.leg(LOOKOUT_PHASES).ship();
    if (errand.escaping() && last.isInPlay() && chart.hasGravity(last.hex())) {
      peril += 10;
    }
    // A slow turner needs room before the edge, and the less the tighter it turns.
    Course course = last.course();
    for (int room = SEA_ROOM * 3 / ship.card().handling().turnSteps() + 1; room > 0; room--) {
      course = course.advanced();
      peril += chart.contains(course.hex()) || last.status() == Ship.Status.ESCAPED ? 0 : 3;
    }
    return peril;
  }
}
