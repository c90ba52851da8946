package hexfleet.rules.resolve;

import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Ordnance;
import org.jspecify.annotations.Nullable;

/** Lays one gun: whether it bears on a target, the attack it would make, and its choice at will. */
public record Gunlayer(Gun gun, Station station) {
  /** A later shot must be this much better to be worth the risk of waiting. */
  private static final double WORTH_WAITING = 1.1;

  /** What may stand between a gun and a target. */
  private enum Bar {
    RANGE,
    ARC,
    SIGHT
  }

  @Nullable Objection objection(int targetId) {
    Unit target = station.view().unit(targetId);
    Ship firer = station.ship();
    if (target == null || target.side() == firer.side()) {
      return Objection.NO_SUCH_TARGET;
    }
    Objection objection = bearingObjection(firer, target);
    if (objection != null) {
      return objection;
    }
    Attack attack = attack(firer, target);
    if (attack.meanHits() == 0) {
      return new Objection(
          "no-chance",
          gun.rule(),
          () ->
              "%s has no chance of hitting %s (%s)."
                  .formatted(
                      station.name(), target.name(), String.join(", ", attack.test().factors())));
    }
    return Readiness.lockObjection(firer, gun.lockFor(target));
  }

  Attack attack(Ship firer, Unit target) {
    Shot shot = Shot.of(station.setup(), firer, station.barrels(), firer.rangeTo(target), target);
    return target instanceof Ship ? gun.against(shot) : gun.intercept(shot);
  }

  Odds odds(Unit target) {
    Attack attack = attack(station.ship(), target);
    return target instanceof Ship ship
        ? attack.odds(ship.condition().shield(), ship.condition().hull())
        : attack.odds(0, ((Ordnance) target).strength());
  }

  /** The shot to take now, unless present courses promise a better within so many phases (§2.6). */
  @Nullable Action choose(int phases) {
    Ship chosen = station.view().ship(station.ship().standing().target());
    if (chosen != null) {
      double now = worth(0, chosen);
      if (promises(phases, chosen, now * WORTH_WAITING)) {
        return null;
      }
      if (now > 0) {
        return station.at(chosen);
      }
    }
    Ship best = null;
    double most = 0;
    int reach = gun.reach(station.gunners());
    for (Ship target : station.plot().enemies()) {
      double worth = station.ship().rangeTo(target) <= reach ? worth(0, target) : 0;
      // Of two equal shots, the one at the weaker ship ends a fight sooner.
      if (worth > most || (worth == most && best != null && left(target) < left(best))) {
        best = target;
        most = worth;
      }
    }
    if (best == null) {
      return null;
    }
    for (Ship target : station.plot().enemies()) {
      if (promises(phases, target, most * WORTH_WAITING)) {
        return null;
      }
    }
    return station.at(best);
  }

  /** The damage to expect were the two ships placed so, or 0 if there is no shot worth taking. */
  public double worth(Ship firer, Ship target) {
    if (!firer.isInPlay() || !target.isInPlay() || bar(firer, target) != null) {
      return 0;
    }
    Attack attack = attack(firer, target);
    boolean wasteful =
        !gun.ammunition().isEmpty()
            && 100 * attack.meanHits() < station.setup().house().leastChanceForAmmunition();
    return wasteful ? 0 : attack.worth(target.condition().shield(), target.condition().hull());
  }

  private double worth(int phases, Ship target) {
    if (Readiness.lockObjection(station.ship(), gun.lockFor(target)) != null) {
      return 0;
    }
    return phases == 0
        ? worth(station.ship(), target)
        : worth(after(phases, station.ship()), after(phases, target));
  }

  /** Whether some phase of the next so many has a shot at the target that is worth more. */
  private boolean promises(int phases, Ship target, double than) {
    for (int phase = 1; phase <= phases; phase++) {
      if (worth(phase, target) > than) {
        return true;
      }
    }
    return false;
  }

  private Ship after(int phases, Ship ship) {
    return station.plot().voyage(ship).leg(phases).ship();
  }

  private int reach(Ship firer, Unit target) {
    Gunners gunners = Gunners.of(firer, station.setup().house());
    return target instanceof Ship ? gun.reach(gunners) : gun.interceptReach(gunners);
  }

  private @Nullable Bar bar(Ship firer, Unit target) {
    if (firer.rangeTo(target) > reach(firer, target)) {
      return Bar.RANGE;
    }
    if (!gun.arc().covers(firer.course(), target.hex())) {
      return Bar.ARC;
    }
    return station.setup().chart().blocksSight(firer.hex(), target.hex()) ? Bar.SIGHT : null;
  }

  private @Nullable Objection bearingObjection(Ship firer, Unit target) {
    Bar bar = bar(firer, target);
    if (bar == null) {
      return null;
    }
    return switch (bar) {
      case RANGE ->
          new Objection(
              "out-of-range",
              gun.rule(),
              () ->
                  target.name()
                      + " is at range "
                      + firer.rangeTo(target)
                      + ", and "
                      + station.name()
                      + " reaches "
                      + reach(firer, target)
                      + ".");
      case ARC ->
          new Objection(
              "out-of-arc",
              gun.rule(),
              () -> target.name() + " is outside the arc of " + station.name() + ".");
      case SIGHT ->
          new Objection(
              "no-line-of-fire", "4.2", () -> target.name() + " is behind a planet or a star.");
    };
  }

  private static int left(Ship ship) {
    return ship.condition().hull() + ship.condition().shield();
  }
}
