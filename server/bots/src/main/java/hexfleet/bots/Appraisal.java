package hexfleet.bots;

import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Heading;
import hexfleet.rules.resolve.Voyage;
import hexfleet.rules.resolve.Waypoint;
import hexfleet.rules.ship.Handling;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Standing;
import java.util.function.ToDoubleFunction;

/** What a helm order is worth to one ship, in points: the fire, the dangers and where it leads. */
final class Appraisal {
  private static final double MEAN_DIE = 3.5;

  /** Of its points. A turn that gains less is kept for later. */
  private static final double TURN_COST = 0.007;

  private final Situation situation;
  private final Combatant own;
  private final ToDoubleFunction<Ship[]> fire;
  private final Mission mission;

  /**
   * @param fire the balance of the shooting along a track
   */
  Appraisal(Situation situation, Combatant own, ToDoubleFunction<Ship[]> fire) {
    this.situation = situation;
    this.own = own;
    this.fire = fire;
    this.mission = new Mission(situation, own);
  }

  double merit(Standing standing) {
    Voyage voyage = situation.voyage(own.ship.with(standing));
    Ship[] track = situation.track(voyage, 0);
    boolean turnsAtOnce = voyage.leg(1).path().stream().anyMatch(point -> point.turned() != 0);
    return fire.applyAsDouble(track)
        + mission.progress(track)
        - own.loss(0, situation.torpedoes.harm(voyage))
        - peril(voyage)
        - (turnsAtOnce ? TURN_COST * own.ship.card().points() : 0);
  }

  private double peril(Voyage voyage) {
    House house = situation.view.setup().house();
    double peril = 0;
    for (int phase = 1; phase <= situation.horizon; phase++) {
      for (Waypoint point : voyage.leg(phase).path()) {
        double cost =
            switch (point.hazard()) {
              case NONE -> 0;
              case ASTEROIDS -> own.loss(0, MEAN_DIE * house.asteroidDice());
              case COLLISION -> own.loss(0, MEAN_DIE * house.collisionDice());
              case EDGE -> 3 * own.value;
            };
        peril += cost * situation.certainty[phase];
      }
    }
    Ship last = voyage.leg(situation.horizon).ship();
    boolean trapped = last.isInPlay() && !canComeRound(last, 1) && !canComeRound(last, -1);
    return peril + (trapped ? own.value / 2 : 0);
  }

  /** Whether it can stay on the map, at its least speed and with the helm hard over. */
  private boolean canComeRound(Ship ship, int way) {
    Chart chart = situation.view.setup().chart();
    Handling handling = ship.card().handling();
    int speed = ship.leastSpeed();
    int run = Math.max(1, Math.min(speed, handling.straightRun()));
    Course course = ship.course();
    for (int turned = 0; turned < Heading.COUNT / 2; turned += handling.turnSteps()) {
      for (int hex = 1; hex <= speed; hex++) {
        course = course.advanced();
        if (!chart.contains(course.hex())) {
          return false;
        }
        course = hex == run ? course.turned(way * handling.turnSteps()) : course;
      }
    }
    return true;
  }
}
