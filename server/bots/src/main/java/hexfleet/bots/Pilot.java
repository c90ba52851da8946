package hexfleet.bots;

import hexfleet.rules.map.Arc;
import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Aim;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Gunlayer;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.resolve.Track;
import hexfleet.rules.resolve.Voyage;
import hexfleet.rules.resolve.Waypoint;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.ship.Turn;
import hexfleet.rules.state.Setup;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

  /** A weapon that has to be pointed, with its place among those. A launcher has no gunlayer. */
  private record Arm(int index, int system, Arc arc, @Nullable Gunlayer gunlayer) {
    double worth(Aim aim) {
      if (!aim.isIn(arc)) {
        return 0;
      }
      return gunlayer != null
          ? gunlayer.worth(aim)
          : aim.range() <= LAUNCH_RANGE ? LAUNCH_WORTH : 0;
    }
  }

  /** A phase ahead: the arms that have a shot left then, and the enemies that may be in reach. */
  private record Sample(int phases, List<Arm> arms, List<Ship> enemies) {}

  private final Plot plot;
  private final Ship ship;
  private final Errand errand;
  private final Chart chart;
  private final List<Arm> arms = new ArrayList<>();
  private final List<Sample> samples = new ArrayList<>();

  /** No arm counts for anything beyond this. */
  private final int reach;

  private Pilot(Plot plot, Ship ship, Errand errand) {
    this.plot = plot;
    this.ship = ship;
    this.errand = errand;
    this.chart = plot.view().setup().chart();
    int furthest = 0;
    for (Station station : Station.all(plot, ship)) {
      Weapon weapon = station.weapon();
      if (weapon instanceof Gun gun) {
        arms.add(new Arm(arms.size(), station.system(), gun.arc(), new Gunlayer(gun, station)));
        furthest = Math.max(furthest, gun.reach(station.gunners()));
      } else if (!weapon.arc().equals(Arc.ALL_ROUND)) {
        arms.add(new Arm(arms.size(), station.system(), weapon.arc(), null));
        furthest = Math.max(furthest, LAUNCH_RANGE);
      }
    }
    reach = furthest;
    for (int phases : SAMPLES) {
      samples.add(sample(phases));
    }
  }

  private Sample sample(int phases) {
    Moment when = plot.view().now();
    for (int phase = 0; phase < phases; phase++) {
      when = when.next();
    }
    List<Arm> ready = new ArrayList<>();
    for (Arm arm : arms) {
      if (when.round() != plot.view().now().round() || ship.shotsLeft(arm.system, when) != 0) {
        ready.add(arm);
      }
    }
    // A run is rounded up once in each of the two rounds that it may span.
    int near = reach + phases * Math.max(ship.helm().speed(), ship.topSpeed()) / Moment.PHASES + 2;
    List<Ship> enemies = new ArrayList<>();
    for (Ship enemy : plot.enemiesWithin(near + Track.SHIP_HEXES_A_PHASE * phases, ship.hex())) {
      Ship there = plot.voyage(enemy).leg(phases).ship();
      if (ship.rangeTo(there) <= near) {
        enemies.add(there);
      }
    }
    return new Sample(phases, ready, enemies);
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
    double[] best = new double[arms.size()];
    for (Sample sample : samples) {
      weighShots(sample, voyage.leg(sample.phases).ship(), best);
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

  /** Raises each arm's best shot to any better that it has with the ship placed so. */
  private void weighShots(Sample sample, Ship placed, double[] best) {
    Setup setup = plot.view().setup();
    Gunners gunners = Gunners.of(placed, setup.house());
    for (Ship enemy : sample.enemies) {
      if (placed.rangeTo(enemy) <= reach) {
        Aim aim = new Aim(setup, placed, gunners, enemy);
        for (Arm arm : sample.arms) {
          best[arm.index] = Math.max(best[arm.index], arm.worth(aim) * (1 - 0.03 * sample.phases));
        }
      }
    }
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
