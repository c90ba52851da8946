package hexfleet.bots;

import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Check;
import hexfleet.rules.odds.Harm;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Shot;
import hexfleet.rules.resolve.Unguided;
import hexfleet.rules.ship.Condition;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import hexfleet.rules.state.Ordnance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one ship's arms are worth against another, wherever the two may be. A helm asks this
 * thousands of times a sheet, so the last answer for each arm and range is kept.
 */
final class Matchup {
  /** The share of a launch that is taken to strike, by range. A target has time to steer. */
  private static final double[] STRIKES = {0.3, 0.9, 0.7, 0.7, 0.6, 0.45, 0.4, 0.3, 0.2};

  /** A figure, and all that it depends on besides the arm and the range. */
  private record Answer(double worth, int armour, boolean lockedOn, int speed, boolean bySpeed) {}

  private final Plot plot;
  private final Combatant firer;
  private final Combatant target;

  private final @Nullable Answer[][] answers;

  Matchup(Plot plot, Combatant firer, Combatant target) {
    this.plot = plot;
    this.firer = firer;
    this.target = target;

    answers = new Answer[firer.arms.size()][firer.reach + 1];
  }

  /** In points, for a round's shots in the open. The range must be within the arm's reach. */
  double worth(int arm, int range, Ship from, Ship at) {
    int armour = at.armourAgainst(from.course());
    boolean lockedOn = from.helm().special() == Special.LOCK_ON;
    Answer answer = answers[arm][range];
    if (answer == null
        || answer.armour != armour
        || answer.lockedOn != lockedOn
        || (answer.bySpeed && answer.speed != at.speed())) {
      answer =
          firer.arms.get(arm).weapon() instanceof Gun gun
              ? shots(gun, range, armour, lockedOn, at.speed())
              : new Answer(launch(arm, range, from, at), armour, lockedOn, 0, false);
      answers[arm][range] = answer;
    }
    return answer.worth;
  }

  private Answer shots(Gun gun, int range, int armour, boolean lockedOn, int speed) {
    Ship ship = target.ship;
    int shots = gun.rate().together() ? gun.rate().shotsARound() : 1;
    int barrels = gun.barrels(shots);
    Gunners gunners = Gunners.of(firer.ship.card().crew(), lockedOn, plot.view().setup().house());
    int evasion = ship.card().defences().holofield().evasion();
    Attack attack =
        gun.against(new Shot(gunners, barrels, range, speed, armour, ship.screens(), evasion));
    Condition condition = ship.condition();
    Harm.Mean each = attack.harm().mean(1, condition.shield(), condition.hull());
    // A gun that shields stop may find them down by the time it fires.
    double bare = each.hull() > 0 ? 0 : attack.harm().mean(1, 0, condition.hull()).hull();
    double shield = Math.max(each.shield(), (2 * each.shield() + bare) / 3);
    double hits = attack.meanHits() * shots / barrels;
    return new Answer(
        target.loss(hits * shield, hits * each.hull()),
        armour,
        lockedOn,
        speed,
        attack.test() instanceof Check);
  }

  private double launch(int arm, int range, Ship from, Ship at) {
    List<Ordnance> placed = firer.launchOf(arm, plot);
    Ordnance one = placed.get(0).flownTo(from.course());
    double hull = ((Unguided) one.munition()).meanHull(one, at);
    // A spread leaves only across a hexside, so it is harder to aim than a salvo.
    double aimed = placed.size() > 1 ? placed.size() / 2.0 : 1;
    return target.loss(0, hull * aimed) * STRIKES[Math.min(range, STRIKES.length - 1)];
  }
}
