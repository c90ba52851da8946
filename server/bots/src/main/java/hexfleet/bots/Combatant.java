package hexfleet.bots;

import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Readiness;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Condition;
import hexfleet.rules.ship.Fitting;
import hexfleet.rules.ship.Marker;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Side;
import hexfleet.rules.view.View;
import hexfleet.rules.weapon.Launcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A ship as a captain sizes it up: what it can fire, and what harm to it is worth in points. */
final class Combatant {
  /** A ship whose fate is a side's goal counts this many times over. */
  private static final int PRIZE = 4;

  /**
   * A battered ship fires as hard as a whole one, so its last box keeps this share of its value.
   */
  private static final double LAST_BOX = 0.65;

  /** How far shields count as hull against a weapon that goes past them. */
  private static final double SHIELD_AS_HULL = 0.65;

  /** Beyond this, unguided ordnance seldom finds a ship that steers. */
  private static final int LAUNCH_RANGE = 8;

  /** A working weapon that has to be pointed at its target. */
  record Arm(int system, Weapon weapon, int reach, boolean readyFirst, boolean readySecond) {
    /** In one of the two planned rounds. */
    boolean isReady(int round) {
      return round == 0 ? readyFirst : readySecond;
    }
  }

  final Ship ship;

  /** Its place among the ships of its {@link Situation}. */
  final int index;

  final List<Arm> arms = new ArrayList<>();
  final int reach;

  /** What destroying it is worth. */
  final double value;

  private final double shieldPoint;
  private final double hullBox;
  private final Map<Integer, List<Ordnance>> launches = new HashMap<>();

  Combatant(View view, Ship ship, int index) {
    this.ship = ship;
    this.index = index;
    int furthest = 0;
    for (int system = 0; system < ship.card().mounts().size(); system++) {
      if (ship.card().system(system) instanceof Weapon weapon && isArmed(view, system, weapon)) {
        Arm arm = arm(view, system, weapon);
        arms.add(arm);
        furthest = Math.max(furthest, arm.reach);
      }
    }
    reach = furthest;
    Condition condition = ship.condition();
    int left = condition.hull() + condition.shield();
    double whole = (double) left / (ship.card().hull() + ship.card().shieldPoints());
    value =
        (isPrize(view) ? PRIZE : 1) * ship.card().points() * (LAST_BOX + (1 - LAST_BOX) * whole);
    shieldPoint = value / left;
    hullBox = value / (condition.hull() + SHIELD_AS_HULL * condition.shield());
  }

  /** What so many shield points and hull boxes of it are worth. */
  double loss(double shield, double hull) {
    return Math.min(value, shield * shieldPoint + hull * hullBox);
  }

  /** What an arm that is a launcher puts out. */
  List<Ordnance> launchOf(int arm, Plot plot) {
    return launches.computeIfAbsent(
        arms.get(arm).system,
        system -> {
          Station station = new Station(plot, ship, system);
          Launcher launcher = (Launcher) station.weapon();
          return launcher.placed(station, launcher.actions(station).get(0));
        });
  }

  private boolean isPrize(View view) {
    for (Side side : view.setup().sides()) {
      if ((side.goal() instanceof Goal.Escape escape && escape.ship() == ship.id())
          || (side.goal() instanceof Goal.Destroy destroy && destroy.ship() == ship.id())) {
        return true;
      }
    }
    return false;
  }

  /** An enemy's ammunition is secret, so it is taken to have some. */
  private boolean isArmed(View view, int system, Weapon weapon) {
    return (weapon instanceof Gun || weapon instanceof Launcher)
        && !ship.marker(system).broken()
        && (!weapon.needsFireControl() || ship.working(Fitting.FIRE_CONTROL) > 0)
        && (weapon.ammunition().isEmpty()
            || !view.audience().owns(ship)
            || Readiness.ammunitionFor(ship, system) > 0);
  }

  private Arm arm(View view, int system, Weapon weapon) {
    Marker marker = ship.marker(system);
    Moment first = view.now().next();
    Moment second = new Moment(first.round() + 1, 1);
    int furthest = weapon.reach(Gunners.of(ship, view.setup().house()));
    // A torpedo bay reaches only the hexes that it launches into.
    boolean runsOn = weapon instanceof Launcher && furthest == 1;
    return new Arm(
        system,
        weapon,
        runsOn ? LAUNCH_RANGE : furthest,
        weapon.rate().shotsLeft(view.now().endsRound() ? marker.cleared() : marker, first) > 0,
        weapon.rate().shotsLeft(marker.cleared(), second) > 0);
  }
}
