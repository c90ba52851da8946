package hexfleet.bots;

import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.map.Zone;
import hexfleet.rules.resolve.Voyage;
import hexfleet.rules.resolve.Waypoint;
import hexfleet.rules.ship.Handling;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Side;
import java.util.ArrayList;
import java.util.List;

/** What a course is worth to one ship, in points: the shots it gives, less those it takes. */
final class Appraisal {
  private static final double MEAN_DIE = 3.5;

  /** Of a ship's value, for ending a round in a goal's zone. */
  private static final double HOLDING = 0.3;

  /**
   * An enemy, and the two ships' fire at each other.
   *
   * @param drawn by arm and round, the best that it has against the ship's friends
   */
  private record Opponent(Ship[] track, Matchup given, Matchup taken, double[] drawn) {}

  private final Situation situation;
  private final Setup setup;
  private final Doctrine doctrine;
  private final Combatant own;
  private final List<Opponent> opponents = new ArrayList<>();
  private final boolean escaping;
  private final Hex destination;
  private final int standOff;
  private final double pull;

  Appraisal(Situation situation, Situation.Passage passage) {
    this.situation = situation;
    this.setup = situation.view.setup();
    this.doctrine = situation.doctrine;
    this.own = passage.who();
    Situation.Passage quarry = null;
    double keenest = 0;
    for (Situation.Passage foe : situation.foesNear(own.ship)) {
      opponents.add(
          new Opponent(
              foe.track(),
              situation.matchup(own, foe.who()),
              situation.matchup(foe.who(), own),
              drawn(foe)));
      double keen = foe.who().loss(1, 1) / (4 + own.ship.rangeTo(foe.track()[situation.roundEnd]));
      if (keen > keenest) {
        quarry = foe;
        keenest = keen;
      }
    }
    Goal goal = setup.sides().get(own.ship.side()).goal();
    escaping = goal instanceof Goal.Escape escape && escape.ship() == own.ship.id();
    Zone zone = zoneToReach();
    if (zone != null) {
      destination = zone.centre();
      standOff = zone.radius() / 2;
    } else if (quarry != null) {
      destination = quarry.track()[situation.roundEnd].hex();
      standOff = Math.min(own.reach, 9) * 2 / 3;
    } else {
      destination = setup.chart().centre();
      standOff = 0;
    }
    pull = escaping ? 0 : doctrine.pull() * own.ship.card().points() / 4;
  }

  double merit(Standing standing) {
    Voyage voyage = new Voyage(setup, situation.view.now(), own.ship.with(standing));
    Ship[] track = situation.track(voyage, 0);
    Exchange given = new Exchange(situation, own);
    double taken = 0;
    for (Opponent foe : opponents) {
      given.at(foe.given, track, foe.track, false);
      taken += taken(foe, track);
    }
    return given.worth()
        - doctrine.caution() * taken
        - own.loss(0, situation.torpedoes.harm(voyage))
        - peril(voyage)
        + position(track)
        - (track[1].helm().turnsMade() > (situation.beginsRound() ? 0 : own.ship.helm().turnsMade()) ? doctrine.turnCost() * own.ship.card().points() / 4 : 0);
  }

  /** A gun that would fire on a friend anyway costs the fleet little more by firing on this ship. */
  private double taken(Opponent foe, Ship[] track) {
    Exchange fire = new Exchange(situation, foe.taken.firer).at(foe.taken, foe.track, track, true);
    double taken = 0;
    for (int slot = 0; slot < foe.drawn.length; slot++) {
      double worth = fire.worth(slot / 2, slot % 2);
      taken += worth - (1 - doctrine.shared()) * Math.min(worth, foe.drawn[slot]);
    }
    return taken;
  }

  private double[] drawn(Situation.Passage foe) {
    Exchange fire = new Exchange(situation, foe.who());
    for (Situation.Passage friend : situation.friends) {
      if (friend.who() != own) {
        fire.at(situation.matchup(foe.who(), friend.who()), foe.track(), friend.track(), true);
      }
    }
    double[] drawn = new double[2 * foe.who().arms.size()];
    for (int slot = 0; slot < drawn.length; slot++) {
      drawn[slot] = fire.worth(slot / 2, slot % 2);
    }
    return drawn;
  }

  private double peril(Voyage voyage) {
    double peril = 0;
    for (int phase = 1; phase <= situation.horizon; phase++) {
      for (Waypoint point : voyage.leg(phase).path()) {
        peril +=
            situation.certainty[phase]
                * switch (point.hazard()) {
                  case NONE -> 0;
                  case ASTEROIDS -> own.loss(0, MEAN_DIE * setup.house().asteroidDice());
                  case COLLISION -> own.loss(0, MEAN_DIE * setup.house().collisionDice());
                  case EDGE -> 3 * own.value;
                };
      }
    }
    Ship last = voyage.leg(situation.horizon).ship();
    boolean trapped = last.isInPlay() && !canComeRound(last, 1) && !canComeRound(last, -1);
    return peril + (trapped ? own.value / 2 : 0);
  }

  /** Whether it can stay on the map, at its least speed and with the helm hard over. */
  private boolean canComeRound(Ship ship, int way) {
    Chart chart = setup.chart();
    Handling handling = ship.card().handling();
    int speed = own.ship.leastSpeed();
    Course course = ship.course();
    for (int turned = 0; turned < 12 && speed > 0; turned += handling.turnSteps()) {
      for (int hex = 0; hex < speed; hex++) {
        course = course.advanced();
        if (!chart.contains(course.hex())) {
          return false;
        }
        course = hex + 1 == Math.min(speed, Math.max(1, handling.straightRun())) ? course.turned(way * handling.turnSteps()) : course;
      }
    }
    return true;
  }

  /** Where the course leaves it at the ends of the two rounds. */
  private double position(Ship[] track) {
    Ship soon = track[situation.roundEnd];
    Ship last = track[situation.horizon];
    double merit = holding(soon) + doctrine.next() * holding(last);
    if (escaping) {
      boolean caught = last.isInPlay() && setup.chart().hasGravity(last.hex());
      return merit + (last.status() == Ship.Status.ESCAPED ? own.value : 0) - (caught ? own.value / 4 : 0) + searoom(last);
    }
    int far = Math.max(0, last.hex().distanceTo(destination) - standOff);
    int sooner = Math.max(0, soon.hex().distanceTo(destination) - standOff);
    double offBow = last.hex().equals(destination) ? 0 : Math.abs(last.course().bearingOf(destination).offBow()) / 4.0;
    // Near the enemy, abeam is as good as ahead.
    double turning = Math.max(0, offBow - Math.max(0, 6 - far)) / own.ship.card().handling().turnSteps();
    return merit - pull * ((far + sooner) / 2.0 + doctrine.offBow() * Moment.PHASES * turning);
  }

  /** A fugitive keeps its distance. */
  private double searoom(Ship last) {
    return opponents.isEmpty() ? 0 : own.value / 200 * last.rangeTo(opponents.get(0).track[situation.horizon]);
  }

  private double holding(Ship ship) {
    for (Side side : setup.sides()) {
      Zone zone = side.zone();
      if (zone != null && zone.contains(ship.hex())) {
        return HOLDING * own.value;
      }
    }
    // §12.2: the centre counts only if the battle goes the distance.
    double late = (double) situation.view.now().round() / setup.roundLimit();
    return setup.centre().contains(ship.hex())
        ? late * late * own.ship.card().points() * setup.house().centreBonus() / 100
        : 0;
  }

  private @org.jspecify.annotations.Nullable Zone zoneToReach() {
    Zone zone = setup.sides().get(own.ship.side()).zone();
    for (Side side : setup.sides()) {
      zone = zone == null ? side.zone() : zone;
    }
    return zone;
  }
}
