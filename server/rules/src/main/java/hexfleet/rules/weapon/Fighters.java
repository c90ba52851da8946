package hexfleet.rules.weapon;

import static java.util.Objects.requireNonNull;

import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Hex;
import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Strength;
import hexfleet.rules.resolve.Attacks;
import hexfleet.rules.resolve.Engagement;
import hexfleet.rules.resolve.Flight;
import hexfleet.rules.resolve.Guard;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Ordnance;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A group of fighters in flight (§11.2). Its target is the enemy it is sent against, or the friend
 * it escorts.
 *
 * @param attacks made since it last rearmed
 * @param attackedIn the last round in which it attacked
 * @param carrier the ship that it is aboard
 * @param rearming the steps of movement that it must still sit out there
 */
public record Fighters(
    int speed, int attacksASortie, int attacks, int attackedIn, int carrier, int rearming)
    implements Flight {

  static Fighters fresh(int speed, int attacksASortie) {
    return new Fighters(speed, attacksASortie, 0, 0, Unit.NONE, 0);
  }

  static Attack against(Ship ship, int fighters) {
    return new Attack(
        Strength.of(fighters),
        Battery.dieAgainst(ship.screens(), false),
        ship.card().defences().holofield().evasion(),
        Battery.POINTS);
  }

  @Override
  public String kind() {
    return "fighters";
  }

  @Override
  public Ordnance advance(Engagement engagement, Ordnance group) {
    if (group.aboard()) {
      Fighters rested = new Fighters(speed, attacksASortie, 0, attackedIn, carrier, rearming - 1);
      return group.flownTo(engagement.ship(carrier).course()).with(rested, rearming > 1);
    }
    Ship home = requireNonNull(home(engagement, group));
    Ordnance tasked = retasked(engagement, group, home);
    Hex goal = isReturning() ? home.hex() : requireNonNull(targetHex(engagement, tasked));
    Ordnance moved =
        tasked.flownTo(Homing.around(engagement.setup().chart(), group.course(), goal));
    if (!isReturning() || !moved.hex().equals(home.hex())) {
      return moved;
    }
    engagement.report(Event.Kind.REARMING, moved).sendPrivately();
    return moved.with(new Fighters(speed, attacksASortie, 0, attackedIn, home.id(), speed), true);
  }

  @Override
  public void afterShooting(Engagement engagement, Ordnance group) {
    boolean ready = !group.aboard() && !isReturning() && attackedIn < engagement.now().round();
    Unit prey = ready ? prey(engagement, group) : null;
    if (prey == null) {
      return;
    }
    Fighters spent =
        new Fighters(speed, attacksASortie, attacks + 1, engagement.now().round(), Unit.NONE, 0);
    engagement.put(group.with(spent, false));
    if (prey instanceof Ship ship) {
      Guard.defend(engagement, ship.id(), group.id());
      Ordnance left = engagement.ordnance(group.id());
      if (left != null) {
        Attacks.strike(engagement, left, against(ship, left.strength()), ship);
      }
    } else {
      Attack dogfight =
          Attack.onOrdnance(Strength.of(group.strength()), Battery.pointDefenceDie(false));
      Attacks.strike(engagement, group, dogfight, prey);
    }
  }

  @Override
  public boolean isOrphaned(Engagement engagement, Ordnance group) {
    return group.aboard() ? !engagement.ship(carrier).isInPlay() : home(engagement, group) == null;
  }

  @Override
  public boolean isSetOffBy(Ordnance group, Ship ship) {
    return false;
  }

  @Override
  public boolean isStoppedAt(Chart chart, Hex hex) {
    return false;
  }

  @Override
  public boolean isSpent(Ordnance group) {
    return false;
  }

  private boolean isReturning() {
    return attacks >= attacksASortie;
  }

  /** The ship it was sent against or, for an escort, the nearest hostile craft or ordnance. */
  private static @Nullable Unit prey(Engagement engagement, Ordnance group) {
    Ship target = engagement.ship(group.target());
    Stream<? extends Unit> candidates =
        target.side() == group.side()
            ? engagement.ordnance().stream()
            : Stream.of(target).filter(Ship::isInPlay);
    return nearestSeenEnemy(engagement, group, candidates)
        .filter(unit -> group.rangeTo(unit) <= 1)
        .orElse(null);
  }

  /** With its target gone, it goes for the nearest enemy in sight, or else escorts its carrier. */
  private static Ordnance retasked(Engagement engagement, Ordnance group, Ship home) {
    if (targetHex(engagement, group) != null) {
      return group;
    }
    Unit next = nearestSeenEnemy(engagement, group, engagement.shipsInPlay().stream()).orElse(home);
    engagement.report(Event.Kind.SORTIE, group).target(next).sendPrivately();
    return group.withTarget(next.id());
  }

  private static Optional<Unit> nearestSeenEnemy(
      Engagement engagement, Ordnance group, Stream<? extends Unit> units) {
    return units
        .<Unit>map(unit -> unit)
        .filter(
            unit -> unit.side() != group.side() && engagement.lookouts().sees(group.side(), unit))
        .min(Comparator.comparingInt(group::rangeTo));
  }

  private static @Nullable Hex targetHex(Engagement engagement, Ordnance group) {
    return engagement.lookouts().whereabouts(group.side(), engagement.ship(group.target()));
  }

  /** Its own carrier, or failing that the nearest friend with a hangar. */
  private static @Nullable Ship home(Engagement engagement, Ordnance group) {
    return engagement.shipsInPlay().stream()
        .filter(ship -> ship.side() == group.side())
        .filter(
            ship ->
                ship.card().mounts().stream().anyMatch(mount -> mount.system() instanceof Hangar))
        .min(
            Comparator.comparingInt(
                ship -> ship.id() == group.source().ship() ? -1 : group.rangeTo(ship)))
        .orElse(null);
  }
}
