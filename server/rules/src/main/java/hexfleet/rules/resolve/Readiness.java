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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What using a weapon takes, whatever it is aimed at: a shot, power, ammunition, a fire control.
 */
public final class Readiness {
  private Readiness() {}

  static @Nullable Objection objection(Ship ship, int system, Moment now, boolean drawsAmmunition) {
    Weapon weapon = (Weapon) ship.card().system(system);
    String name = ship.card().mounts().get(system).name();
    if (now.isDeployment()) {
      return new Objection("deployment", "2.2", () -> "Nothing fires before the first movement.");
    }
    if (ship.marker(system).broken()) {
      return new Objection("broken", "6.4", () -> name + " is broken.");
    }
    if (ship.shotsLeft(system, now) <= 0) {
      return new Objection(
          "used", "2.5", () -> name + " cannot fire again until " + readyIn(ship, system) + ".");
    }
    if (drawsAmmunition && lockerFor(ship, system) < 0) {
      return new Objection(
          "no-ammunition", "9.2", () -> name + " has no " + weapon.ammunition() + " to hand.");
    }
    if (weapon.needsFireControl() && ship.working(Fitting.FIRE_CONTROL) == 0) {
      return new Objection("no-fire-control", "6.4", () -> name + " needs a working fire control.");
    }
    int power = ship.stores().power();
    if (weapon.power() > power) {
      return new Objection(
          "no-power",
          "5.3",
          () -> name + " needs " + weapon.power() + " power, and " + power + " is left.");
    }
    return null;
  }

  static @Nullable Objection lockObjection(Ship ship, int lock) {
    List<Integer> locks = ship.stores().locks();
    if (lock == Unit.NONE
        || locks.contains(lock)
        || locks.size() < ship.card().crew().fireControls()) {
      return null;
    }
    return new Objection(
        "fire-control-busy",
        "8.4",
        () -> "Every fire control already serves another target this round.");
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
    return ship.with(stores).with(weapon.isFiring() ? condition.firingIn(now.round()) : condition);
  }

  /** The ammunition that a system can draw on. A broken magazine gives none (§6.4). */
  public static int ammunitionFor(Ship ship, int system) {
    return lockers(ship, system).map(ship.stores().ammunition()::get).sum();
  }

  private static int lockerFor(Ship ship, int system) {
    return lockers(ship, system).findFirst().orElse(-1);
  }

  private static IntStream lockers(Ship ship, int system) {
    List<Locker> lockers = ship.card().lockers();
    return IntStream.range(0, lockers.size())
        .filter(i -> lockers.get(i).feeds().contains(system))
        .filter(
            i ->
                ship.stores().ammunition().get(i) > 0
                    && !ship.marker(lockers.get(i).system()).broken());
  }

  private static String readyIn(Ship ship, int system) {
    Rate rate = ship.card().system(system).rate();
    int round = ship.marker(system).lastUsed().round() + rate.restRounds() + 1;
    return rate.together() ? "round " + round : "the next phase";
  }
}
