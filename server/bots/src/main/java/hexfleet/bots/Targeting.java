package hexfleet.bots;

import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Shot;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.resolve.Track;
import hexfleet.rules.resolve.Unguided;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.Condition;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.view.View;
import hexfleet.rules.weapon.Launcher;
import hexfleet.rules.weapon.Torpedo;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds each weapon's best order, knowing what the fleet's earlier shots will have left. */
final class Targeting {
  /** How far ahead a launch leads its target. */
  static final int LEAD_PHASES = Launcher.AT_WILL_PHASES;

  /** The hull boxes that one missile or fighter is taken to do if it is left alone. */
  private static final double GUIDED_HARM = 3;

  /** A launcher that runs dry waits for a chance of this many hull boxes. */
  private static final double WORTH_A_SPREAD = 12;

  /** The hull boxes that a torpedo's blast does next door. */
  private static final double BLAST = 3.5;

  /** Of a ship's value, on top of the damage that does it. */
  private static final double KILL = 0.25;

  /** How strongly a gun prefers a target that others have weakened in this phase. */
  private static final double FOCUS = 1.5;

  /** What is expected to be left of a target if it lasts, and the chance that it does. */
  private record Left(double shield, double hull, double afloat) {}

  /**
   * @param worth in points
   * @param left of the action's target afterwards
   * @param blunted whether the shot would do far more with the shields down
   */
  record Choice(Action action, double worth, @Nullable Left left, boolean blunted) {}

  private final Situation situation;
  private final View view;
  private final Plot plot;
  private final Map<Integer, Left> left = new HashMap<>();

  Targeting(Situation situation, Plot plot) {
    this.situation = situation;
    this.view = situation.view;
    this.plot = plot;
  }

  /** For a gun or a launcher that is ready. */
  @Nullable Choice best(Station station, Combatant firer) {
    if (!(station.weapon() instanceof Gun gun)) {
      return launch(station, (Launcher) station.weapon());
    }
    Choice best = null;
    int reach = gun.reach(station.gunners());
    for (Situation.Passage foe : situation.foes) {
      if (canFire(station, reach, foe.who().ship)) {
        best = better(best, shot(station, gun, foe.who()));
      }
    }
    // Any other gun shoots at ordnance only with a shot that would otherwise go unused.
    boolean intercepts = !gun.rate().together() || (best == null && view.now().endsRound());
    for (Ordnance threat : view.ordnance()) {
      if (intercepts && gun.ammunition().isEmpty() && canFire(station, reach, threat)) {
        best = better(best, interception(station, gun, firer, threat));
      }
    }
    return best;
  }

  void take(Choice choice) {
    if (choice.left != null) {
      left.put(choice.action.target(), choice.left);
    }
  }

  private static boolean canFire(Station station, int reach, Unit target) {
    return target.side() != station.ship().side()
        && station.ship().rangeTo(target) <= reach
        && station.weapon().objection(station, station.at(target)) == null;
  }

  private Shot shotAt(Station station, Unit target) {
    return Shot.of(
        view.setup(), station.ship(), station.barrels(), station.ship().rangeTo(target), target);
  }

  /** Damage is worth more the less there is left, until the target is likely to be gone anyway. */
  private @Nullable Choice shot(Station station, Gun gun, Combatant target) {
    Attack attack = gun.against(shotAt(station, target.ship));
    if (!gun.ammunition().isEmpty()
        && 100 * attack.meanHits() < view.setup().house().leastChanceForAmmunition()) {
      return null;
    }
    Condition whole = target.ship.condition();
    Left was = left.getOrDefault(target.ship.id(), new Left(whole.shield(), whole.hull(), 1));
    // A mean of one shield point is no point that a whole hit could be wasted on (§7.4).
    int levelsLost = (int) Math.round((whole.shield() - was.shield) / Card.BOXES);
    int shield = was.shield < 1 ? 0 : Math.max(0, whole.shield() - levelsLost * Card.BOXES);
    int hull = (int) Math.max(1, Math.round(was.hull + was.shield - shield));
    Odds odds = attack.odds(shield, hull);
    double kill = 0;
    for (int hits = 1; hits < odds.hits().size(); hits++) {
      kill +=
          attack.harm().mean(hits, shield, hull).hull() > hull - 0.5 ? odds.hits().get(hits) : 0;
    }
    double spared = Math.max(1e-6, 1 - kill);
    Left after =
        new Left(
            shield - odds.shield(),
            Math.max(1, hull - Math.max(0, odds.hull() - kill * hull) / spared),
            was.afloat * spared);
    double weakened = Math.sqrt((whole.shield() + whole.hull()) / (was.shield + was.hull)) - 1;
    double worth =
        target.loss(odds.shield(), odds.hull()) * (1 + FOCUS * weakened)
            + kill * KILL * target.value;
    boolean blunted = shield > 0 && attack.worth(0, hull) > 2 * attack.worth(shield, hull);
    return new Choice(station.at(target.ship), was.afloat * worth, after, blunted);
  }

  private Choice interception(Station station, Gun gun, Combatant firer, Ordnance threat) {
    double strength = left.getOrDefault(threat.id(), new Left(0, threat.strength(), 1)).hull;
    double kills = Math.min(strength, gun.intercept(shotAt(station, threat)).meanHits());
    return new Choice(
        station.at(threat),
        firer.loss(0, kills * harmOf(threat)),
        new Left(0, strength - kills, 1),
        false);
  }

  /** For each point of its strength. */
  private double harmOf(Ordnance threat) {
    if (!(threat.munition() instanceof Unguided)) {
      return GUIDED_HARM;
    }
    double harm = 0;
    for (Situation.Passage friend : situation.friends) {
      harm = Math.max(harm, situation.torpedoes.harm(threat, plot.voyage(friend.ship())));
    }
    return harm / threat.strength();
  }

  private @Nullable Choice launch(Station station, Launcher launcher) {
    Choice best = null;
    for (Action action : launcher.promising(station)) {
      double worth = 0;
      double boxes = 0;
      for (Track track : launcher.tracks(station, action, LEAD_PHASES)) {
        Ship met = track.meets();
        if (met == null) {
          continue;
        }
        int phases =
            Situation.phasesBetween(
                view.now(), track.points().get(track.points().size() - 1).when());
        double hull = track.meanHull();
        if (view.audience().owns(met)) {
          worth -= 2 * loss(met, hull);
        } else {
          double sure = StrictMath.pow(situation.doctrine.lead(), phases);
          boxes += sure * hull;
          worth += sure * (loss(met, hull) - blastOnFriends(track, phases));
        }
      }
      if (launcher.ammunition().isEmpty() || boxes >= WORTH_A_SPREAD) {
        best = better(best, new Choice(action, worth, null, false));
      }
    }
    return best;
  }

  private double blastOnFriends(Track track, int phases) {
    double loss = 0;
    for (Situation.Passage friend : situation.friends) {
      if (track.arrival().munition() instanceof Torpedo
          && friend.track()[phases].rangeTo(track.arrival()) <= 1) {
        loss += friend.who().loss(0, BLAST);
      }
    }
    return loss;
  }

  private double loss(Ship ship, double boxes) {
    Left was = left.get(ship.id());
    for (Situation.Passage passage :
        view.audience().owns(ship) ? situation.friends : situation.foes) {
      if (passage.ship().id() == ship.id()) {
        return passage.who().loss(0, boxes) * (was == null ? 1 : was.afloat);
      }
    }
    return 0;
  }

  private static @Nullable Choice better(@Nullable Choice best, @Nullable Choice other) {
    return other != null && other.worth > (best == null ? 0 : best.worth) ? other : best;
  }
}
