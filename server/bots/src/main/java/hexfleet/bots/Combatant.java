package hexfleet.bots;

import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Readiness;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Fitting;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Side;
import hexfleet.rules.view.View;
import hexfleet.rules.weapon.Launcher;
import java.util.ArrayList;
import java.util.List;

/** A ship as a captain sizes it up: what it can fire, and what harm to it is worth in points. */
final class Combatant {
  /** A ship whose fate is a side's goal counts this many times over. */
  private static final int PRIZE = 4;

  /** Beyond this, unguided ordnance seldom finds a ship that steers. */
  private static final int LAUNCH_RANGE = 8;

  /**
   * A working weapon that has to be pointed at its target.
   *
   * @param shots what it has left for each of the two rounds that are planned
   */
  record Arm(int system, Weapon weapon, int reach, List<Integer> shots) {}

  final Ship ship;
  final List<Arm> arms = new ArrayList<>();
  final int reach;

  /** What destroying it is worth. */
  final double value;

  private final double shieldPoint;
  private final double hullBox;

  Combatant(View view, Ship ship, Doctrine doctrine) {
    this.ship = ship;
    int furthest = 0;
    for (int system = 0; system < ship.card().mounts().size(); system++) {
      if (ship.card().system(system) instanceof Weapon weapon && isArmed(view, system, weapon)) {
        Arm arm = arm(view, system, weapon);
        arms.add(arm);
        furthest = Math.max(furthest, arm.reach);
      }
    }
    reach = furthest;
    int hull = ship.condition().hull();
    int shield = ship.condition().shield();
    // A battered ship fires as hard as a whole one, so its last boxes are worth the most.
    double whole = (double) (hull + shield) / (ship.card().hull() + ship.card().shieldPoints());
    value = worthOf(view, ship) * (doctrine.wounded() + (1 - doctrine.wounded()) * whole);
    shieldPoint = value / (hull + shield);
    hullBox = value / (hull + doctrine.shield() * shield);
  }

  /** A whole ship's points, weighted for the sides' goals. */
  static double worthOf(View view, Ship ship) {
    for (Side side : view.setup().sides()) {
      if ((side.goal() instanceof Goal.Escape escape && escape.ship() == ship.id())
          || (side.goal() instanceof Goal.Destroy destroy && destroy.ship() == ship.id())) {
        return PRIZE * ship.card().points();
      }
    }
    return ship.card().points();
  }

  /** What so many shield points and hull boxes of it are worth. */
  double loss(double shield, double hull) {
    return Math.min(value, shield * shieldPoint + hull * hullBox);
  }

  private boolean isArmed(View view, int system, Weapon weapon) {
    return (weapon instanceof Gun || weapon instanceof Launcher)
        && !ship.marker(system).broken()
        && (!weapon.needsFireControl() || ship.working(Fitting.FIRE_CONTROL) > 0)
        && (weapon.ammunition().isEmpty()
            || !view.audience().owns(ship)
            || Readiness.ammunitionFor(ship, system) > 0);
  }

  private Arm arm(View view, int system, Weapon weapon) {
    Moment first = view.now().next();
    Moment second = new Moment(first.round() + 1, 1);
    int now =
        weapon
            .rate()
            .shotsLeft(view.now().endsRound() ? ship.marker(system).cleared() : ship.marker(system), first);
    int then = weapon.rate().shotsLeft(ship.marker(system).cleared(), second);
    int far = weapon.reach(Gunners.of(ship, view.setup().house()));
    boolean runsOn = weapon instanceof Launcher && far == 1;
    return new Arm(system, weapon, runsOn ? LAUNCH_RANGE : far, List.of(now, then));
  }
}
