package hexfleet.bots;

import hexfleet.rules.map.Course;
import hexfleet.rules.map.Quarter;
import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Check;
import hexfleet.rules.odds.Harm;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Shot;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.resolve.Unguided;
import hexfleet.rules.ship.Armour;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.weapon.Launcher;
import java.util.List;

/**
 * What one ship's weapons are worth against another, wherever the two may be. A helm asks this
 * thousands of times a sheet, so each figure is worked out once.
 */
final class Matchup {
  /** The share of a launch that strikes, by range. It takes a phase to run three hexes. */
  private static final double[] STRIKES = {0.3, 0.9, 0.7, 0.7, 0.6, 0.45, 0.4, 0.3, 0.2};

  final Combatant firer;
  final Combatant target;
  private final Plot plot;
  private final Armour armour;

  /** By arm and range: the last figure, and the circumstances that it was for. */
  private final double[][] worths;

  private final int[][] keys;
  private final boolean[] ignoresSpeed;
  private final double[][] launches;

  Matchup(Plot plot, Combatant firer, Combatant target) {
    this.plot = plot;
    this.firer = firer;
    this.target = target;
    this.armour = target.ship.card().defences().armour();
    int arms = firer.arms.size();
    worths = new double[arms][];
    keys = new int[arms][];
    ignoresSpeed = new boolean[arms];
    launches = new double[arms][];
  }

  /** The armour that an attack from there meets. */
  int armour(Ship from, Ship at) {
    boolean even = armour.front() == armour.sides() && armour.rear() == armour.sides();
    return even ? armour.sides() : at.armourAgainst(from.course());
  }

  /** In points, for a whole round's shots in the open. The range must be within the arm's reach. */
  double worth(int arm, int range, int armourMet, Ship from, Ship at) {
    if (worths[arm] == null) {
      worths[arm] = new double[firer.arms.get(arm).reach() + 1];
      keys[arm] = new int[worths[arm].length];
    }
    boolean locked = from.helm().special() == Special.LOCK_ON;
    int key = 1 + (locked ? 1 : 0) + 2 * armourMet + (ignoresSpeed[arm] ? 0 : 64 * at.speed());
    if (keys[arm][range] != key) {
      keys[arm][range] = key;
      worths[arm][range] =
          firer.arms.get(arm).weapon() instanceof Gun gun
              ? shot(arm, gun, range, armourMet, locked, at.speed())
              : launch(arm, from, at) * STRIKES[Math.min(range, STRIKES.length - 1)];
    }
    return worths[arm][range];
  }

  private double shot(int arm, Gun gun, int range, int armourMet, boolean locked, int speed) {
    Ship ship = target.ship;
    int shots = gun.rate().together() ? gun.rate().shotsARound() : 1;
    int barrels = gun.barrels(shots);
    Gunners gunners = Gunners.of(firer.ship.card().crew(), locked, plot.view().setup().house());
    int evasion = ship.card().defences().holofield().evasion();
    Attack attack =
        gun.against(new Shot(gunners, barrels, range, speed, armourMet, ship.screens(), evasion));
    ignoresSpeed[arm] = !(attack.test() instanceof Check);
    double hits = attack.meanHits() * shots / barrels;
    Harm.Mean each = attack.harm().mean(1, ship.condition().shield(), ship.condition().hull());
    Harm.Mean bare = attack.harm().mean(1, 0, ship.condition().hull());
    // A gun that shields blunt may find them down by the time it fires.
    double hoped = each.hull() > 0 ? 0 : Math.max(0, bare.hull() - Math.max(6, each.shield())) / 3;
    double drained = each.hull() == 0 && bare.hull() == 6 ? 6 : each.shield();
    return target.loss(hits * (drained + hoped), hits * each.hull());
  }

  private double launch(int arm, Ship from, Ship at) {
    ignoresSpeed[arm] = true;
    if (launches[arm] == null) {
      launches[arm] = new double[Quarter.values().length];
    }
    int quarter = at.quarterStruckBy(from.course()).ordinal();
    if (launches[arm][quarter] == 0) {
      Station station = new Station(plot, firer.ship, firer.arms.get(arm).system());
      Launcher launcher = (Launcher) station.weapon();
      List<Ordnance> placed = launcher.placed(station, launcher.actions(station).get(0));
      Course arrival = from.course();
      Ordnance one = placed.get(0).flownTo(arrival);
      double hull = ((Unguided) one.munition()).odds(one, at).hull();
      // A spread leaves only across a hexside, so it is harder to aim than a salvo.
      launches[arm][quarter] = target.loss(0, placed.size() > 1 ? hull * placed.size() / 2 : hull);
    }
    return launches[arm][quarter];
  }
}
