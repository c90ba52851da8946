package hexfleet.bots;

import hexfleet.rules.map.Arc;
import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Gunlayer;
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
  private final List<Station> stations = new ArrayList<>();

  /** No weapon of its counts for anything beyond this. */
  private final int reach;

  /** For each sample, the enemies as they will be then, of those that it may have within reach. */
  private final List<List<Ship>> enemies = new ArrayList<>();

  private Pilot(Plot plot, Ship ship, Errand errand) {
    this.plot = plot;
    this.ship = ship;
    this.errand = errand;
    this.chart = plot.view().setup().chart();
    int furthest = 0;
    for (Station station : Station.all(plot, ship)) {
      Weapon weapon = station.weapon();
      if (weapon instanceof Gun || !weapon.arc().equals(Arc.ALL_ROUND)) {
        stations.add(station);
        furthest =
            Math.max(
                furthest, weapon instanceof Gun ? weapon.reach(station.gunners()) : LAUNCH_RANGE);
      }
    }
    reach = furthest;
    int speed = Math.max(ship.helm().speed(), ship.topSpeed());
    for (int phases : SAMPLES) {
      int run = phases * speed / Moment.PHASES + 2;
      List<Ship> near = new ArrayList<>();
      for (Ship enemy : plot.enemies()) {
        Ship there = plot.voyage(enemy).leg(phases).ship();
        if (ship.rangeTo(there) <= reach + run) {
          near.add(there);
        }
      }
      enemies.add(near);
    }
  }

  static Standing helm(Plot plot, Ship ship, Errand errand) {
    return Navigator.hasChoice(plot.view(), ship)
        ? new Pilot(plot, ship, errand).helm()
        : ship.standing().withTurns(List.of());
  }

  private Standing helm() {
    Moment now = plot.view().now();
    boolean newRound = Situation.beginsRound(plot.view());
    Standing best = ship.standing().withTurns(List.of());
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
    double[] best = new double[stations.size()];
    for (int sample = 0; sample < SAMPLES.length; sample++) {
      weighShots(sample, voyage.leg(SAMPLES[sample]), best);
    }
    for (double shot : best) {
      merit += shot;
    }
    Course end = voyage.leg(Moment.PHASES).ship().course();
    Hex destination = errand.destination();
    double offBow =
        end.hex().equals(destination) ? 0 : Math.abs(end.bearingOf(destination).offBow());
    // Eight ticks are 30°, which takes about a hex of running to put right.
    return merit - errand.pull() * (end.hex().distanceTo(destination) + offBow / 8);
  }

  /** Raises each station's best shot to any better that it has at the end of this leg. */
  private void weighShots(int sample, Voyage.Leg leg, double[] best) {
    boolean thisRound = leg.when().round() == plot.view().now().round();
    for (Ship enemy : enemies.get(sample)) {
      if (leg.ship().rangeTo(enemy) > reach) {
        continue;
      }
      for (int index = 0; index < best.length; index++) {
        Station station = stations.get(index);
        if (!thisRound || ship.shotsLeft(station.system(), leg.when()) != 0) {
          best[index] =
              Math.max(
                  best[index], worth(station, leg.ship(), enemy) * (1 - 0.03 * SAMPLES[sample]));
        }
      }
    }
  }

  private static double worth(Station station, Ship from, Ship enemy) {
    if (station.weapon() instanceof Gun gun) {
      return new Gunlayer(gun, station).worth(from, enemy);
    }
    boolean bears =
        from.rangeTo(enemy) <= LAUNCH_RANGE
            && station.weapon().arc().covers(from.course(), enemy.hex());
    return bears ? LAUNCH_WORTH : 0;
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
