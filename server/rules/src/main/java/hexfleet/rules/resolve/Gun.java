package hexfleet.rules.resolve;

import hexfleet.rules.map.Moment;
import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Die;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Ordnance;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A weapon that is aimed at one target and strikes at once. One only has to describe its attack.
 */
public interface Gun extends Weapon {
  /** The section of the rulebook that gives its range and arc. */
  String rule();

  /** At a ship within reach. */
  Attack against(Shot shot);

  /** At ordnance or fighters. Unless a gun has a better way, its dice hit only on a 6 (§11.3). */
  default Attack intercept(Shot shot) {
    return Attack.onOrdnance(
        against(shot).strength(), Die.hittingOn(6, shot.gunners().rerollsOnes()));
  }

  default int interceptReach(Gunners gunners) {
    return reach(gunners);
  }

  /** Anything a hit on a ship does besides its damage. */
  default void afterHit(Engagement engagement, int firer, int target) {}

  @Override
  default Control control() {
    return Control.TARGET;
  }

  @Override
  default List<Action> actions(Station station) {
    Stream<Ordnance> hostile =
        station.view().ordnance().stream().filter(unit -> unit.side() != station.ship().side());
    return Stream.<Unit>concat(station.plot().enemies().stream(), hostile)
        .map(station::at)
        .toList();
  }

  @Override
  default @Nullable Objection objection(Station station, Action action) {
    return new Gunlayer(this, station).objection(action.target());
  }

  @Override
  default String label(Station station, Action action) {
    return "Fire at " + station.targetOf(action).name();
  }

  @Override
  default Forecast forecast(Station station, Action action) {
    return Forecast.of(new Gunlayer(this, station).odds(station.targetOf(action)));
  }

  @Override
  default @Nullable Action best(Station station) {
    return new Gunlayer(this, station).choose(0);
  }

  @Override
  default @Nullable Action atWill(Station station) {
    int phasesLeft = Moment.PHASES - station.view().now().phase();
    return new Gunlayer(this, station).choose(rate().together() ? phasesLeft : 0);
  }

  @Override
  default void fire(Engagement engagement, Station station, Action action) {
    Ship firer = station.ship();
    Unit target = station.targetOf(action);
    Attack attack = new Gunlayer(this, station).attack(target);
    int hits = Attacks.fire(engagement, firer, station.system(), attack, target);
    if (hits > 0 && target instanceof Ship) {
      afterHit(engagement, firer.id(), target.id());
    }
  }
}
