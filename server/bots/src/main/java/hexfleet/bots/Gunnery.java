package hexfleet.bots;

import hexfleet.rules.map.Moment;
import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.resolve.FirePlan;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Shot;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.resolve.Track;
import hexfleet.rules.resolve.Unguided;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import hexfleet.rules.weapon.Launcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives out a fleet's fire for one phase. Ships must be taken in the order that their damage lands
 * (§2.3), so that each knows what the others will have left of its targets.
 */
final class Gunnery {
  private static final int LEAD_PHASES = 3;

  /** The hull boxes that one missile or fighter is taken to do if it is left alone. */
  private static final double GUIDED_HARM = 3;

  /** What is expected to be left of an enemy, and the chance that there is anything. */
  private record Left(double shield, double hull, double afloat) {}

  private record Choice(Action action, double worth, int target, Left left, boolean blunted) {}

  private final Situation situation;
  private final View view;
  private final Plot plot;
  private final Map<Integer, Left> left = new HashMap<>();

  /**
   * @param plot with the fleet's new courses
   */
  Gunnery(Situation situation, Plot plot) {
    this.situation = situation;
    this.view = situation.view;
    this.plot = plot;
  }

  Sheet.Orders orders(Situation.Passage own, Ship steered) {
    Combatant who = own.who();
    List<Mode> modes = new ArrayList<>(modes(steered));
    List<Action> fire = new ArrayList<>();
    Ship ship = steered;
    Exchange ahead = null;
    for (int index : firingOrder(who)) {
      Combatant.Arm arm = who.arms.get(index);
      boolean guards = modes.get(arm.system()) == Mode.GUARD;
      while (isNear(ship, arm) && !(guards && isKeptForGuard(ship, arm.weapon()))) {
        Station station = new Station(plot, ship, arm.system());
        if (station.unready() != null) {
          break;
        }
        modes.set(arm.system(), guards ? Mode.GUARD : Mode.HOLD);
        Choice choice = arm.weapon() instanceof Gun gun ? shot(station, gun, who) : launch(station);
        if (choice == null) {
          break;
        }
        ahead = ahead == null ? prospects(own) : ahead;
        if (waits(arm, index, choice, ahead)) {
          break;
        }
        fire.add(choice.action);
        left.put(choice.target, choice.left);
        ship = FirePlan.checked(plot, ship, List.of(choice.action)).ship();
      }
    }
    return new Sheet.Orders(
        ship.id(), steered.standing().withModes(modes).withTarget(quarry(steered)), fire);
  }

  /** Guns that draw on a magazine go last, as shields blunt them and the others strip shields. */
  private static List<Integer> firingOrder(Combatant who) {
    List<Integer> order = new ArrayList<>();
    for (int index = 0; index < who.arms.size(); index++) {
      order.add(index);
    }
    order.sort(
        Comparator.comparing((Integer index) -> !who.arms.get(index).weapon().ammunition().isEmpty())
            .thenComparing(index -> who.arms.get(index).weapon().modes().contains(Mode.GUARD)));
    return order;
  }

  private boolean isNear(Ship ship, Combatant.Arm arm) {
    int reach = arm.reach() + (arm.weapon() instanceof Launcher ? LEAD_PHASES : 0);
    for (Ship enemy : plot.enemies()) {
      if (ship.rangeTo(enemy) <= reach) {
        return true;
      }
    }
    return isThreatened(ship, reach);
  }

  private List<Mode> modes(Ship ship) {
    boolean threatened = isThreatened(ship, 2 * situation.roundEnd + 3);
    List<Mode> modes = new ArrayList<>();
    for (int system = 0; system < ship.card().mounts().size(); system++) {
      List<Mode> allowed = ship.card().system(system).modes();
      boolean guards = allowed.contains(Mode.GUARD) && (threatened || !ship.card().system(system).rate().together());
      modes.add(allowed.isEmpty() ? Mode.HOLD : guards ? Mode.GUARD : Mode.AT_WILL);
    }
    return modes;
  }

  /** A gun that fires every phase is ready again before anything but fighters can strike. */
  private boolean isKeptForGuard(Ship ship, Weapon weapon) {
    return weapon.rate().together() && (!view.now().endsRound() || isThreatened(ship, 1));
  }

  private boolean isThreatened(Ship ship, int within) {
    for (Ordnance ordnance : view.ordnance()) {
      if (ordnance.side() != ship.side() && ship.rangeTo(ordnance) <= within) {
        return true;
      }
    }
    return false;
  }

  private Exchange prospects(Situation.Passage own) {
    Exchange ahead = new Exchange(situation, own.who());
    for (Situation.Passage foe : situation.foesNear(own.who().ship)) {
      ahead.at(situation.matchup(own.who(), foe.who()), own.track(), foe.track(), false);
    }
    return ahead;
  }

  /** Whether a later phase of this round promises more. */
  private boolean waits(Combatant.Arm arm, int index, Choice choice, Exchange ahead) {
    if (view.now().endsRound() || !arm.weapon().rate().together()) {
      return false;
    }
    double later = 0;
    for (int phase = 1; phase <= situation.roundEnd; phase++) {
      later = Math.max(later, ahead.shot(index, phase));
    }
    // The forecast knows nothing of this phase's fire, which may leave little to shoot at.
    double now = arm.weapon() instanceof Gun ? Math.min(ahead.shot(index, 0), 2 * choice.worth) : choice.worth;
    return later > now * (choice.blunted ? 0.7 : situation.doctrine.patience());
  }

  private @Nullable Choice shot(Station station, Gun gun, Combatant who) {
    Ship ship = station.ship();
    int reach = gun.reach(station.gunners());
    Choice best = null;
    for (Situation.Passage foe : situation.foes) {
      Ship target = foe.who().ship;
      int range = ship.rangeTo(target);
      if (range > reach || gun.objection(station, station.at(target)) != null) {
        continue;
      }
      Attack attack = gun.against(Shot.of(view.setup(), ship, station.barrels(), range, target));
      boolean wasteful =
          !gun.ammunition().isEmpty()
              && 100 * attack.meanHits() < view.setup().house().leastChanceForAmmunition();
      best = wasteful ? best : better(best, at(station.at(target), attack, foe.who()));
    }
    for (Ordnance threat : view.ordnance()) {
      if (threat.side() != ship.side()
          && gun.ammunition().isEmpty()
          && (!gun.rate().together() || (best == null && view.now().endsRound()))
          && ship.rangeTo(threat) <= reach
          && gun.objection(station, station.at(threat)) == null) {
        Shot shot = Shot.of(view.setup(), ship, station.barrels(), ship.rangeTo(threat), threat);
        double kills = Math.min(threat.strength(), gun.intercept(shot).meanHits());
        Left rest = left.getOrDefault(threat.id(), new Left(0, threat.strength(), 1));
        double worth = who.loss(0, Math.min(kills, rest.hull) * harmOf(threat));
        best = better(best, new Choice(station.at(threat), worth, threat.id(), new Left(0, Math.max(0, rest.hull - kills), 1), false));
      }
    }
    return best;
  }

  private double harmOf(Ordnance threat) {
    if (!(threat.munition() instanceof Unguided)) {
      return GUIDED_HARM;
    }
    double harm = 0;
    for (Ship friend : plot.ships()) {
      if (view.audience().owns(friend)) {
        harm = Math.max(harm, situation.torpedoes.harm(threat, plot.voyage(friend)));
      }
    }
    return harm / threat.strength();
  }

  /** Damage is worth more the less there is left, until the target is likely to be gone anyway. */
  private Choice at(Action action, Attack attack, Combatant target) {
    Ship ship = target.ship;
    Left was = left.getOrDefault(ship.id(), new Left(ship.condition().shield(), ship.condition().hull(), 1));
    int shield = (int) Math.round(was.shield);
    int hull = (int) Math.max(1, Math.round(was.hull));
    Odds odds = attack.odds(shield, hull);
    double kill = 0;
    for (int hits = 1; hits < odds.hits().size(); hits++) {
      kill += attack.harm().mean(hits, shield, hull).hull() > hull - 0.5 ? odds.hits().get(hits) : 0;
    }
    double spared = Math.max(1e-6, 1 - kill);
    Left after =
        new Left(
            Math.max(0, was.shield - odds.shield()),
            Math.max(1, was.hull - (odds.hull() - kill * hull) / spared),
            was.afloat * spared);
    double nearer = (ship.condition().shield() + ship.condition().hull()) / (was.shield + was.hull);
    double worth = was.afloat * (target.loss(odds.shield(), odds.hull()) * (1 + situation.doctrine.focus() * (Math.sqrt(nearer) - 1)) + kill * target.value * 0.25);
    boolean blunted = shield > 0 && attack.odds(0, hull).hull() > 2 * (odds.shield() + odds.hull());
    return new Choice(action, worth, ship.id(), after, blunted);
  }

  private @Nullable Choice launch(Station station) {
    Launcher launcher = (Launcher) station.weapon();
    Choice best = null;
    for (Action action : launcher.actions(station)) {
      double worth = 0;
      double hull = 0;
      for (Track track : launcher.tracks(station, action, LEAD_PHASES)) {
        Ship met = track.meets();
        if (met != null) {
          int phases = Situation.phasesSince(view.now(), track.points().get(track.points().size() - 1).when());
          double sure = StrictMath.pow(situation.doctrine.trust(), phases);
          double boxes = track.odds().hull();
          boolean friend = view.audience().owns(met);
          worth += friend ? -2 * loss(met, boxes) : sure * loss(met, boxes);
          hull += friend ? 0 : sure * boxes;
        }
      }
      // What runs out is kept for a good chance.
      if (launcher.ammunition().isEmpty() || hull >= 12) {
        best = better(best, new Choice(action, worth, Unit.NONE, new Left(0, 0, 0), false));
      }
    }
    return best;
  }

  private double loss(Ship ship, double boxes) {
    for (Situation.Passage passage : view.audience().owns(ship) ? situation.friends : situation.foes) {
      if (passage.who().ship.id() == ship.id()) {
        Left was = left.get(ship.id());
        return passage.who().loss(0, boxes) * (was == null ? 1 : was.afloat);
      }
    }
    return 0;
  }

  /** The enemy that missiles, fighters and research go for. */
  private int quarry(Ship ship) {
    int quarry = Unit.NONE;
    double keenest = 0;
    for (Situation.Passage foe : situation.foes) {
      Ship enemy = foe.who().ship;
      double keen = foe.who().loss(1, 1) / (12 + ship.rangeTo(enemy)) / (2 + enemy.screens());
      if (keen > keenest && view.ship(enemy.id()) != null) {
        quarry = enemy.id();
        keenest = keen;
      }
    }
    return quarry;
  }

  private static @Nullable Choice better(@Nullable Choice best, Choice other) {
    return other.worth > (best == null ? 0 : best.worth) ? other : best;
  }
}
