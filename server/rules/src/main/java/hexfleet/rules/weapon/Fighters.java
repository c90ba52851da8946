package hexfleet.rules.weapon;

import static java.util.Objects.requireNonNull;

import hexfleet.rules.form.Words;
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
import hexfleet.rules.view.Known;
import hexfleet.rules.view.View;
import java.util.List;
import java.util.function.IntUnaryOperator;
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
  public List<Integer> figures() {
    return List.of(speed, attacksASortie);
  }

  @Override
  public Fighters renumbered(IntUnaryOperator ids) {
    return new Fighters(
        speed, attacksASortie, attacks, attackedIn, ids.applyAsInt(carrier), rearming);
  }

  @Override
  public List<Integer> memory() {
    return List.of(attacks, attackedIn, carrier, rearming);
  }

  @Override
  public Fighters remembering(List<Integer> memory) {
    return new Fighters(
        speed, attacksASortie, memory.get(0), memory.get(1), memory.get(2), memory.get(3));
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

  /** An escort takes on the nearest hostile craft or ordnance. */
  @Override
  public Runnable interception(Engagement engagement, Ordnance group) {
    boolean escorting = engagement.ship(group.target()).side() == group.side();
    Unit prey =
        escorting && isReady(engagement, group)
            ? prey(engagement, group, engagement.ordnance())
            : null;
    return () -> {
      if (prey != null && engagement.ordnance(prey.id()) != null) {
        countAttack(engagement, group);
        Attack dogfight =
            Attack.onOrdnance(Strength.of(group.strength()), Battery.pointDefenceDie(false));
        Attacks.strike(engagement, group, dogfight, prey);
      }
    };
  }

  @Override
  public void raid(Engagement engagement, Ordnance group) {
    Ship target = engagement.ship(group.target());
    if (isReady(engagement, group)
        && target.isInPlay()
        && prey(engagement, group, List.of(target)) != null) {
      countAttack(engagement, group);
      Guard.defend(engagement, target.id(), group.id());
      Ordnance left = engagement.ordnance(group.id());
      if (left != null) {
        Attacks.strike(engagement, left, against(target, left.strength()), target);
      }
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

  /** What a group is doing, for its own side, such as "escorting Aviary". */
  String task(View view, Ordnance group) {
    if (group.aboard()) {
      return "rearming";
    }
    if (isReturning()) {
      return "flying home to rearm";
    }
    Known target = view.known(group.target());
    if (target == null || !target.ship().isInPlay()) {
      return "seeking a new target";
    }
    return (target.ship().side() == group.side() ? "escorting " : "sent against ")
        + target.ship().name()
        + ", "
        + Words.count(attacksASortie - attacks, "attack", "attacks")
        + " left";
  }

  private boolean isReturning() {
    return attacks >= attacksASortie;
  }

  private boolean isReady(Engagement engagement, Ordnance group) {
    return !group.aboard() && !isReturning() && attackedIn < engagement.now().round();
  }

  /** The nearest seen enemy among some units, if it is near enough to attack. */
  private static @Nullable Unit prey(
      Engagement engagement, Ordnance group, List<? extends Unit> units) {
    return nearestSeenEnemy(engagement, group, units, 1);
  }

  private void countAttack(Engagement engagement, Ordnance group) {
    Ordnance left = engagement.ordnance(group.id());
    if (left != null) {
      engagement.put(
          left.with(
              new Fighters(
                  speed, attacksASortie, attacks + 1, engagement.now().round(), Unit.NONE, 0),
              false));
    }
  }

  /** With its target gone, it goes for the nearest enemy in sight, or else escorts its carrier. */
  private static Ordnance retasked(Engagement engagement, Ordnance group, Ship home) {
    if (targetHex(engagement, group) != null) {
      return group;
    }
    Unit enemy = nearestSeenEnemy(engagement, group, engagement.shipsInPlay(), Integer.MAX_VALUE);
    Unit next = enemy == null ? home : enemy;
    engagement.report(Event.Kind.SORTIE, group).target(next).sendPrivately();
    return group.withTarget(next.id());
  }

  private static @Nullable Unit nearestSeenEnemy(
      Engagement engagement, Ordnance group, List<? extends Unit> units, int within) {
    Unit nearest = null;
    int furthest = within;
    for (Unit unit : units) {
      if (unit.side() != group.side()
          && group.rangeTo(unit) <= furthest
          && engagement.lookouts().sees(group.side(), unit)) {
        nearest = unit;
        furthest = group.rangeTo(unit) - 1;
      }
    }
    return nearest;
  }

  private static @Nullable Hex targetHex(Engagement engagement, Ordnance group) {
    return engagement.lookouts().whereabouts(group.side(), engagement.ship(group.target()));
  }

  /** Its own carrier, or failing that the nearest friend with a hangar. */
  private static @Nullable Ship home(Engagement engagement, Ordnance group) {
    Ship own = group.source().ship() == Unit.NONE ? null : engagement.ship(group.source().ship());
    if (own != null && own.isInPlay()) {
      return own;
    }
    Ship nearest = null;
    for (Ship ship : engagement.shipsInPlay()) {
      if (ship.side() == group.side()
          && (nearest == null || group.rangeTo(ship) < group.rangeTo(nearest))
          && ship.card().mounts().stream().anyMatch(mount -> mount.system() instanceof Hangar)) {
        nearest = ship;
      }
    }
    return nearest;
  }
}
