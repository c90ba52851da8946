package hexfleet.bots;

import hexfleet.rules.map.Course;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.resolve.Unguided;
import hexfleet.rules.ship.Helm;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import hexfleet.rules.ship.Stores;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.state.Side;
import hexfleet.rules.state.Tally;
import hexfleet.rules.view.View;
import hexfleet.rules.view.Views;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A whole battle that agrees with a view, for the rules to play on from. What the view hides is
 * filled in with what is likely. There is no fog in it, each side is one seat, and its ships are
 * those in sight, numbered from 1 whatever their ids in the view.
 */
final class Guess {
  /** Above any ship's id, and below those that launches make. */
  private static final int FIRST_ORDNANCE = 1_000;

  private final View view;
  private final List<Ship> seen;
  final Battle battle;

  Guess(View view) {
    this.view = view;
    this.seen = view.ships();
    List<Ship> ships = seen.stream().map(this::ship).toList();
    Battle begun = Rules.begin(setup(), view.now(), ships);
    List<Tally> tallies =
        view.fleets().stream().map(fleet -> new Tally(0, fleet.zoneRounds())).toList();
    battle =
        new Battle(begun.setup(), view.now(), ships, ordnance(), begun.contacts(), tallies, null);
  }

  /** A ship's id in the guess, or {@link Unit#NONE} if it is left out. */
  int idOf(int idInView) {
    for (int index = 0; index < seen.size(); index++) {
      if (seen.get(index).id() == idInView) {
        return index + 1;
      }
    }
    return Unit.NONE;
  }

  /** By side, what a bot would order in the enemy's place. The viewer's own sheet is empty. */
  List<Sheet> enemySheets(Bot bot) {
    return IntStream.range(0, view.setup().sides().size())
        .mapToObj(
            side ->
                side == view.audience().index()
                    ? Sheet.EMPTY
                    : bot.orders(Views.of(battle, Audience.side(side)), side))
        .toList();
  }

  /** The view to plan from, if the enemy's helms are as guessed and it gives these sheets. */
  Situation situation(Doctrine doctrine, List<Sheet> enemySheets) {
    List<Ship> ships =
        seen.stream().map(ship -> ship.with(battle.ship(idOf(ship.id())).helm())).toList();
    List<Sheet.Orders> expected =
        enemySheets.stream()
            .flatMap(sheet -> sheet.ships().stream())
            .map(
                orders ->
                    new Sheet.Orders(
                        seen.get(orders.ship() - 1).id(), orders.standing(), List.of()))
            .toList();
    View filled =
        new View(
            view.setup(),
            view.now(),
            view.audience(),
            view.known(),
            ships,
            view.ordnance(),
            view.located(),
            view.fleets(),
            view.result());
    return new Situation(filled, doctrine, new Sheet(expected));
  }

  private Setup setup() {
    Setup real = view.setup();
    return new Setup(
        real.scenario(),
        real.name(),
        real.description(),
        real.chart(),
        real.house(),
        real.roundLimit(),
        false,
        true,
        real.options(),
        real.sides().stream()
            .map(side -> new Side(side.name(), side.faction(), goal(side.goal())))
            .toList(),
        IntStream.range(0, real.sides().size()).boxed().toList());
  }

  private @Nullable Goal goal(@Nullable Goal goal) {
    if (goal instanceof Goal.Escape escape) {
      return idOf(escape.ship()) == Unit.NONE
          ? null
          : new Goal.Escape(idOf(escape.ship()), escape.name());
    }
    if (goal instanceof Goal.Destroy destroy) {
      return idOf(destroy.ship()) == Unit.NONE
          ? null
          : new Goal.Destroy(idOf(destroy.ship()), destroy.name());
    }
    return goal;
  }

  private Ship ship(Ship ship) {
    Ship.Identity identity =
        new Ship.Identity(idOf(ship.id()), ship.side(), ship.side(), ship.name(), ship.card());
    Ship fresh =
        Ship.commissioned(identity, ship.course(), ship.helm().speed()).with(ship.condition());
    if (!view.audience().owns(ship)) {
      return fresh.with(helm(ship));
    }
    Stores stores = ship.stores();
    List<Integer> locks =
        stores.locks().stream().map(lock -> lock < 0 ? lock : idOf(lock)).toList();
    return fresh
        .with(ship.helm())
        .with(new Stores(stores.power(), stores.ammunition(), locks, stores.jumpMarks(), 0))
        .with(ship.standing().withTarget(idOf(ship.standing().target())));
  }

  /**
   * A turn restarts a ship's pattern of steps (§3.2). So if it is no further into the pattern than
   * it has run since it could first turn, it has most likely used this round's turn.
   */
  private Helm helm(Ship enemy) {
    Helm helm = enemy.helm();
    int run = view.now().phase() * helm.speed() / Moment.PHASES;
    int leg = enemy.course().leg();
    boolean turned =
        !view.now().isDeployment() && leg <= run - enemy.card().handling().straightRun();
    Special special =
        helm.speed() > enemy.card().handling().topSpeed() ? Special.FULL_AHEAD : Special.NONE;
    return new Helm(helm.speed(), special, turned ? 1 : 0, turned ? leg : run, helm.held());
  }

  private List<Ordnance> ordnance() {
    List<Ordnance> all = new ArrayList<>();
    for (Ordnance unit : view.ordnance()) {
      boolean unguided = unit.munition() instanceof Unguided;
      int target =
          unguided ? Unit.NONE : view.audience().owns(unit) ? idOf(unit.target()) : prey(unit);
      if (!unit.aboard() && (unguided || target != Unit.NONE)) {
        Ordnance.Source source =
            new Ordnance.Source(unit.side(), idOf(unit.source().ship()), unit.source().system());
        all.add(
            new Ordnance(
                FIRST_ORDNANCE + all.size(),
                source,
                unit.munition(),
                unit.course(),
                unit.strength(),
                target,
                unit.flown(),
                false));
      }
    }
    return all;
  }

  /** The nearest ship that hostile missiles or fighters are heading for. */
  private int prey(Ordnance unit) {
    Course ahead = unit.course().advanced().advanced();
    return seen.stream()
        .filter(ship -> ship.side() != unit.side())
        .min(Comparator.comparingInt(ship -> ahead.hex().distanceTo(ship.hex())))
        .map(ship -> idOf(ship.id()))
        .orElse(Unit.NONE);
  }
}
