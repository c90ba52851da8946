package hexfleet.bots;

import hexfleet.rules.resolve.FirePlan;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Mount;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import hexfleet.rules.weapon.Launcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Decides what fires in this phase, what waits and what guards, once the courses are settled.
 * Missiles, fighters and research are left to their crews, with a target chosen for them.
 */
final class Gunnery {
  private static final int MOST_FOES = 8;

  /** A later shot must be this much better to be waited for, even in no danger. */
  private static final double WORTH_WAITING = 1.05;

  /** How much better again, for a ship that could be destroyed while it waits. */
  private static final double HASTE = 0.7;

  /** The chance that a promised shot is still to be had, for each phase of waiting. */
  private static final double STILL_THERE = 0.95;

  /** What a shot at shields counts, for a gun that would do better to wait until they are down. */
  private static final double BLUNTED = 0.6;

  private final Situation situation;
  private final View view;
  private final Plot plot;
  private final Targeting targeting;

  Gunnery(Situation situation) {
    this.situation = situation;
    this.view = situation.view;
    this.plot = situation.plotted();
    this.targeting = new Targeting(situation, plot);
  }

  /** Ships are taken in the order that their damage lands (§2.3). */
  Sheet sheet(int seat) {
    return new Sheet(
        situation.friends.stream()
            .filter(own -> own.ship().seat() == seat)
            .map(this::orders)
            .toList());
  }

  private Sheet.Orders orders(Situation.Passage own) {
    Ship ship = own.ship();
    List<Mode> modes = modes(ship);
    List<Action> fire = new ArrayList<>();
    Exchange ahead = null;
    for (int index : firingOrder(own.who())) {
      Combatant.Arm arm = own.who().arms.get(index);
      boolean guards = modes.get(arm.system()) == Mode.GUARD;
      while (hasTargetNear(ship, arm) && !(guards && isKeptForGuard(ship, arm.weapon()))) {
        Station station = new Station(plot, ship, arm.system());
        if (!station.isReady()) {
          break;
        }
        // Or its crew would take at will the shot that is being saved.
        modes.set(arm.system(), guards ? Mode.GUARD : Mode.HOLD);
        Targeting.Choice choice = targeting.best(station, own.who());
        if (choice == null) {
          break;
        }
        ahead = ahead == null ? prospects(own) : ahead;
        if (waits(own, index, choice, ahead)) {
          break;
        }
        fire.add(choice.action());
        targeting.take(choice);
        ship = FirePlan.checked(plot, ship, List.of(choice.action())).ship();
      }
    }
    Standing standing =
        ship.standing()
            .withModes(modes)
            .withTarget(quarry(ship))
            .withJump(Mission.mustEscape(view, ship));
    return new Sheet.Orders(ship.id(), standing, fire);
  }

  /** What has no end of ammunition strips the shields for what has, and guards come last. */
  private static List<Integer> firingOrder(Combatant who) {
    return IntStream.range(0, who.arms.size())
        .boxed()
        .sorted(
            Comparator.comparing(
                    (Integer arm) -> !who.arms.get(arm).weapon().ammunition().isEmpty())
                .thenComparing(arm -> who.arms.get(arm).weapon().modes().contains(Mode.GUARD)))
        .toList();
  }

  private boolean hasTargetNear(Ship ship, Combatant.Arm arm) {
    int reach = arm.reach() + (arm.weapon() instanceof Launcher ? Targeting.LEAD_PHASES : 0);
    for (Ship enemy : plot.enemies()) {
      if (ship.rangeTo(enemy) <= reach) {
        return true;
      }
    }
    return isThreatened(ship, reach);
  }

  /** Guns guard against whatever could arrive before they are ready again. */
  private List<Mode> modes(Ship ship) {
    boolean threatened = isThreatened(ship, 2 * situation.roundEnd + 3);
    List<Mode> modes = new ArrayList<>();
    for (Mount mount : ship.card().mounts()) {
      List<Mode> allowed = mount.system().modes();
      boolean guards =
          allowed.contains(Mode.GUARD) && (threatened || !mount.system().rate().together());
      modes.add(allowed.isEmpty() ? Mode.HOLD : guards ? Mode.GUARD : Mode.AT_WILL);
    }
    return modes;
  }

  /** A gun that fires every phase, or any as the round ends, is ready again for the next move. */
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
    for (Situation.Passage foe : Situation.nearest(situation.foes, own.ship(), MOST_FOES)) {
      ahead.at(foe.who(), own.track(), foe.track(), false);
    }
    return ahead;
  }

  /** Whether a later phase of this round promises enough more to be worth the risk. */
  private boolean waits(Situation.Passage own, int arm, Targeting.Choice choice, Exchange ahead) {
    Weapon weapon = own.who().arms.get(arm).weapon();
    if (view.now().endsRound() || !weapon.rate().together()) {
      return false;
    }
    double later = 0;
    double sure = 1;
    for (int phase = 1; phase <= situation.roundEnd; phase++) {
      sure *= STILL_THERE;
      later = Math.max(later, sure * ahead.shot(arm, phase));
    }
    // The prospects know nothing of this phase's fire, which may leave little to shoot at.
    double now =
        weapon instanceof Gun ? Math.min(ahead.shot(arm, 0), 2 * choice.worth()) : choice.worth();
    now *= choice.blunted() ? BLUNTED : 1;
    return later > now && later > now * (WORTH_WAITING + HASTE * danger(own));
  }

  /** The share of a ship that the enemy could take before the round ends. */
  private double danger(Situation.Passage own) {
    double danger = 0;
    for (Situation.Passage foe : Situation.nearest(situation.foes, own.ship(), MOST_FOES)) {
      danger +=
          new Exchange(situation, foe.who()).at(own.who(), foe.track(), own.track(), true).worth(0);
    }
    return Math.min(1, danger / own.who().value);
  }

  /** Near, frail and poorly screened. */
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
}
