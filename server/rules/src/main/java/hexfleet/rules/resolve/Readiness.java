package hexfleet.rules.resolve;

import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Condition;
import hexfleet.rules.ship.Fitting;
import hexfleet.rules.ship.Locker;
import hexfleet.rules.ship.Rate;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Stores;
import hexfleet.rules.ship.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What using a weapon takes, whatever it is aimed at: a shot, power, ammunition, a fire control.
 */
public final class Readiness {
  private static final Objection FIRE_CONTROL_BUSY =
      new Objection(
          "fire-control-busy",
          "8.4",
          () -> "Every fire control already serves another target this round.");

  private Readiness() {}

  /** What may keep a weapon from being used. */
  private enum Lack {
    BATTLE,
    REPAIR,
    SHOT,
    AMMUNITION,
    FIRE_CONTROL,
    POWER
  }

  static boolean isReady(Ship ship, int system, Moment now, boolean drawsAmmunition) {
    return lack(ship, system, now, drawsAmmunition) == null;
  }

  static @Nullable Objection objection(Ship ship, int system, Moment now, boolean drawsAmmunition) {
    Lack lack = lack(ship, system, now, drawsAmmunition);
    if (lack == null) {
      return null;
    }
    Weapon weapon = (Weapon) ship.card().system(system);
    String name = ship.card().mounts().get(system).name();
    int power = ship.stores().power();
    return switch (lack) {
      case BATTLE ->
          new Objection("deployment", "2.2", () -> "Nothing fires before the first movement.");
      case REPAIR -> new Objection("broken", "6.4", () -> name + " is broken.");
      case SHOT ->
          new Objection(
              "used",
              "2.5",
              () -> name + " cannot be used again until " + readyIn(ship, system) + ".");
      case AMMUNITION ->
          new Objection(
              "no-ammunition",
              weapon.ammunitionRule(),
              () -> name + " has no " + weapon.ammunition() + " to hand.");
      case FIRE_CONTROL ->
          new Objection("no-fire-control", "6.4", () -> name + " needs a working fire control.");
      case POWER ->
          new Objection(
              "no-power",
              "5.3",
              () -> name + " needs " + weapon.power() + " power, and " + power + " is left.");
    };
  }

  private static @Nullable Lack lack(Ship ship, int system, Moment now, boolean drawsAmmunition) {
    Weapon weapon = (Weapon) ship.card().system(system);
    if (now.isDeployment()) {
      return Lack.BATTLE;
    }
    if (ship.marker(system).broken()) {
      return Lack.REPAIR;
    }
    if (ship.shotsLeft(system, now) <= 0) {
      return Lack.SHOT;
    }
    if (drawsAmmunition && lockerFor(ship, system) < 0) {
      return Lack.AMMUNITION;
    }
    if (weapon.needsFireControl() && ship.working(Fitting.FIRE_CONTROL) == 0) {
      return Lack.FIRE_CONTROL;
    }
    return weapon.power() > ship.stores().power() ? Lack.POWER : null;
  }

  static @Nullable Objection lockObjection(Ship ship, int lock) {
    List<Integer> locks = ship.stores().locks();
    return lock == Unit.NONE
            || locks.size() < ship.card().crew().fireControls()
            || locks.contains(lock)
        ? null
        : FIRE_CONTROL_BUSY;
  }

  /** The ship once it has paid for a use. */
  static Ship paid(
      Ship ship, int system, Moment now, int barrels, boolean drawsAmmunition, int lock) {
    Weapon weapon = (Weapon) ship.card().system(system);
    Stores stores = ship.stores().withPower(ship.stores().power() - weapon.power());
    stores = drawsAmmunition ? stores.drawingOn(lockerFor(ship, system)) : stores;
    stores = lock == Unit.NONE ? stores : stores.locking(lock);
    Condition condition =
        ship.condition().withMarker(system, ship.marker(system).using(barrels, now));
    return ship.with(weapon.isFiring() ? condition.firingIn(now.round()) : condition, stores);
  }

  /** The ammunition that a system can draw on. A broken magazine gives none (§6.4). */
  public static int ammunitionFor(Ship ship, int system) {
    int rounds = 0;
    for (int locker = 0; locker < ship.card().lockers().size(); locker++) {
      rounds += toHand(ship, system, locker);
    }
    return rounds;
  }

  private static int lockerFor(Ship ship, int system) {
    for (int locker = 0; locker < ship.card().lockers().size(); locker++) {
      if (toHand(ship, system, locker) > 0) {
        return locker;
      }
    }
    return -1;
  }

  private static int toHand(Ship ship, int system, int index) {
    Locker locker = ship.card().lockers().get(index);
    return locker.feeds().contains(system) && !ship.marker(locker.system()).broken()
        ? ship.stores().ammunition().get(index)
        : 0;
  }

  private static String readyIn(Ship ship, int system) {
    Rate rate = ship.card().system(system).rate();
    int round = ship.marker(system).lastUsed().round() + rate.restRounds() + 1;
    return rate.together() ? "round " + round : "the next phase";
  }
}
