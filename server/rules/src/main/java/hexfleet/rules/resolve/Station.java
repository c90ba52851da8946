package hexfleet.rules.resolve;

import static java.util.Objects.requireNonNull;

import hexfleet.rules.map.Course;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Munition;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Setup;
import hexfleet.rules.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One weapon of one ship, as its player sees things. The ship has paid for its earlier orders. */
public record Station(Plot plot, Ship ship, int system) {
  /** Those of a ship's systems that take orders. */
  public static List<Station> all(Plot plot, Ship ship) {
    List<Station> stations = new ArrayList<>();
    for (int system = 0; system < ship.card().mounts().size(); system++) {
      if (ship.card().system(system) instanceof Weapon) {
        stations.add(new Station(plot, ship, system));
      }
    }
    return stations;
  }

  public View view() {
    return plot.view();
  }

  public Setup setup() {
    return view().setup();
  }

  public Weapon weapon() {
    return (Weapon) ship.card().system(system);
  }

  public String name() {
    return ship.card().mounts().get(system).name();
  }

  public Mode mode() {
    return ship.standing().modes().get(system);
  }

  public Gunners gunners() {
    return Gunners.of(ship, setup().house());
  }

  /** How many shots an order would use. A used weapon counts as it will be when it clears. */
  public int barrels() {
    int left = ship.shotsLeft(system, view().now());
    return weapon().barrels(left > 0 ? left : weapon().rate().shotsARound());
  }

  public Action at(Unit target) {
    return Action.at(system, target.id());
  }

  public Ordnance.Source source() {
    return new Ordnance.Source(ship.side(), ship.id(), system);
  }

  /** One piece of ordnance from this weapon, not yet launched. */
  public Ordnance ordnance(Course course) {
    Munition munition = requireNonNull(weapon().munition());
    return new Ordnance(Unit.NONE, source(), munition, course, 1, Unit.NONE, 0, false);
  }

  /** For an order that has been found possible. */
  public Unit targetOf(Action action) {
    return requireNonNull(view().unit(action.target()));
  }

  /** The enemy ship in sight with this id, if there is one. */
  public @Nullable Ship enemy(int id) {
    Ship other = view().ship(id);
    return other == null || other.side() == ship.side() ? null : other;
  }

  /** The chosen target if it is in sight and will do, else the nearest enemy that will. */
  public Optional<Ship> preferredEnemy(Predicate<Ship> willDo) {
    Ship preferred = null;
    int least = Integer.MAX_VALUE;
    for (Ship enemy : plot.enemies()) {
      int rank = enemy.id() == ship.standing().target() ? -1 : ship.rangeTo(enemy);
      if (rank < least && willDo.test(enemy)) {
        preferred = enemy;
        least = rank;
      }
    }
    return Optional.ofNullable(preferred);
  }

  public boolean isReady() {
    return Readiness.isReady(ship, system, view().now(), weapon().drawsAmmunition(this));
  }

  /** Why it cannot be used at all now, if it cannot. */
  public @Nullable Objection unready() {
    return Readiness.objection(ship, system, view().now(), weapon().drawsAmmunition(this));
  }

  public @Nullable Objection objection(Action action) {
    Objection unready = unready();
    return unready != null ? unready : weapon().objection(this, action);
  }

  Ship paidFor(Action action) {
    Unit target = view().unit(action.target());
    int lock = target == null ? Unit.NONE : weapon().lockFor(target);
    return Readiness.paid(
        ship, system, view().now(), barrels(), weapon().drawsAmmunition(this), lock);
  }
}
