package hexfleet.rules.resolve;

import hexfleet.rules.map.Arc;
import hexfleet.rules.map.Moment;
import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Ordnance;
import org.jspecify.annotations.Nullable;

/** Lays one gun: whether it bears on a target, the attack it would make, and its choice at will. */
public final class Gunlayer {
  /** A later shot must be this much better to be worth the risk of waiting. */
  private static final double WORTH_WAITING = 1.1;

  /** What may stand between a gun and a target. */
  private enum Bar {
    RANGE,
    ARC,
    SIGHT
  }

  private final Gun gun;
  private final Station station;
  private final Gunners gunners;
  private final Arc arc;
  private final int barrels;

  /** In hundredths of a hit. A shot that promises less is a waste of ammunition. */
  private final int leastChance;

  public Gunlayer(Gun gun, Station station) {
    this.gun = gun;
    this.station = station;
    this.gunners = station.gunners();
    this.arc = gun.arc();
    this.barrels = station.barrels();
    this.leastChance =
        gun.ammunition().isEmpty() ? 0 : station.setup().house().leastChanceForAmmunition();
  }

  @Nullable Objection objection(int targetId) {
    Unit target = station.view().unit(targetId);
    Ship firer = station.ship();
    if (target == null || target.side() == firer.side()) {
      return Objection.NO_SUCH_TARGET;
    }
    Aim aim = aim(firer, target);
    Bar bar = bar(aim);
    if (bar != null) {
      return objection(bar, aim);
    }
    Attack attack = attack(aim);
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

  private Objection objection(Bar bar, Aim aim) {
    String name = aim.target().name();
    return switch (bar) {
      case RANGE ->
          new Objection(
              "out-of-range",
              gun.rule(),
              () ->
                  name
                      + " is at range "
                      + aim.range()
                      + ", and "
                      + station.name()
                      + " reaches "
                      + reach(aim)
                      + ".");
      case ARC ->
          new Objection(
              "out-of-arc",
              gun.rule(),
              () -> name + " is outside the arc of " + station.name() + ".");
      case SIGHT ->
          new Objection("no-line-of-fire", "4.2", () -> name + " is behind a planet or a star.");
    };
  }

  Attack attack(Unit target) {
    return attack(aim(station.ship(), target));
  }

  private Attack attack(Aim aim) {
    Shot shot = aim.shot(barrels);
    return aim.target() instanceof Ship ? gun.against(shot) : gun.intercept(shot);
  }

  Odds odds(Unit target) {
    Attack attack = attack(target);
    return target instanceof Ship ship
        ? attack.odds(ship.condition().shield(), ship.condition().hull())
        : attack.odds(0, ((Ordnance) target).strength());
  }

  /**
   * The shot to take now, unless present courses promise a better within so many phases of this
   * round (§2.6).
   */
  @Nullable Action choose(int phases) {
    Ship firer = station.ship();
    Ship chosen = station.view().ship(firer.standing().target());
    if (chosen != null && canLock(chosen)) {
      double now = worth(aim(firer, chosen));
      if (promises(phases, chosen, now * WORTH_WAITING)) {
        return null;
      }
      if (now > 0) {
        return station.at(chosen);
      }
    }
    Ship best = null;
    double most = 0;
    int reach = gun.reach(gunners);
    for (Ship target : station.plot().enemiesWithin(reach, firer.hex())) {
      double worth = canLock(target) ? worth(aim(firer, target)) : 0;
      // Of two equal shots, the one at the weaker ship ends a fight sooner.
      if (worth > most || (worth == most && best != null && left(target) < left(best))) {
        best = target;
        most = worth;
      }
    }
    if (best == null) {
      return null;
    }
    int near = reach + mostHexes(firer, phases);
    for (Ship target :
        station.plot().enemiesWithin(near + Track.SHIP_HEXES_A_PHASE * phases, firer.hex())) {
      if (firer.rangeTo(target) <= near + mostHexes(target, phases)
          && canLock(target)
          && promises(phases, target, most * WORTH_WAITING)) {
        return null;
      }
    }
    return station.at(best);
  }

  /** The damage to expect along a line to a ship, or 0 if there is no shot worth taking. */
  public double worth(Aim aim) {
    if (!(aim.target() instanceof Ship target)
        || !aim.firer().isInPlay()
        || !target.isInPlay()
        || bar(aim) != null) {
      return 0;
    }
    Attack attack = attack(aim);
    boolean wasteful = leastChance > 0 && 100 * attack.meanHits() < leastChance;
    return wasteful ? 0 : attack.worth(target.condition().shield(), target.condition().hull());
  }

  /** Whether some phase of the next so many has a shot at the target that is worth more. */
  private boolean promises(int phases, Ship target, double than) {
    if (phases == 0) {
      return false;
    }
    Voyage own = station.plot().voyage(station.ship());
    Voyage other = station.plot().voyage(target);
    for (int phase = 1; phase <= phases; phase++) {
      if (worth(aim(own.leg(phase).ship(), other.leg(phase).ship())) > than) {
        return true;
      }
    }
    return false;
  }

  private Aim aim(Ship firer, Unit target) {
    return new Aim(station.setup(), firer, gunners, target);
  }

  private boolean canLock(Ship target) {
    return Readiness.lockObjection(station.ship(), gun.lockFor(target)) == null;
  }

  private int reach(Aim aim) {
    return aim.target() instanceof Ship
        ? gun.reach(aim.gunners())
        : gun.interceptReach(aim.gunners());
  }

  private @Nullable Bar bar(Aim aim) {
    if (aim.range() > reach(aim)) {
      return Bar.RANGE;
    }
    if (!aim.isIn(arc)) {
      return Bar.ARC;
    }
    return aim.isBlocked() ? Bar.SIGHT : null;
  }

  /** The furthest that a ship runs in so many phases of this round. */
  private static int mostHexes(Ship ship, int phases) {
    return (ship.helm().speed() * phases + Moment.PHASES - 1) / Moment.PHASES;
  }

  private static int left(Ship ship) {
    return ship.condition().hull() + ship.condition().shield();
  }
}
