package hexfleet.rules.preview;

import hexfleet.rules.map.Arc;
import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Zone;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.resolve.Forecast;
import hexfleet.rules.resolve.Objection;
import hexfleet.rules.resolve.Readiness;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What one weapon could do in this phase.
 *
 * @param arc the hexes that it bears on and has a line to
 * @param shots how many orders it can take
 * @param status see {@link Weapon#status}
 */
public record WeaponPlan(
    int system,
    List<Hex> arc,
    int range,
    @Nullable Objection unready,
    List<Choice> choices,
    int shots,
    OptionalInt ammunition,
    String status) {

  /** One order, with its forecast or the reason that it is not possible. */
  public record Choice(
      Action action, String label, int range, @Nullable Objection objection, Forecast forecast) {
    private double merit() {
      Odds odds = forecast.odds();
      if (objection != null) {
        return -2.0 - range;
      }
      return !forecast.warning().isEmpty() ? -1 : odds == null ? 0 : odds.hull() + odds.shield();
    }
  }

  /** For a ship that the viewer does not command. */
  static WeaponPlan arcOnly(Station station) {
    return new WeaponPlan(
        station.system(),
        arc(station),
        reach(station),
        null,
        List.of(),
        0,
        OptionalInt.empty(),
        "");
  }

  static WeaponPlan of(Station station) {
    Weapon weapon = station.weapon();
    Objection unready = station.unready();
    List<Choice> choices =
        unready != null
            ? List.of()
            : weapon.actions(station).stream()
                .map(action -> choice(station, action))
                .sorted(Comparator.comparingDouble(Choice::merit).reversed())
                .toList();
    return new WeaponPlan(
        station.system(),
        arc(station),
        reach(station),
        unready,
        choices,
        unready != null
            ? 0
            : station.ship().shotsLeft(station.system(), station.view().now()) / station.barrels(),
        !weapon.drawsAmmunition(station)
            ? OptionalInt.empty()
            : OptionalInt.of(Readiness.ammunitionFor(station.ship(), station.system())),
        weapon.status(station));
  }

  static Choice choice(Station station, Action action) {
    Weapon weapon = station.weapon();
    Objection objection = weapon.objection(station, action);
    return new Choice(
        action,
        weapon.label(station, action),
        action.target() == Unit.NONE ? 0 : station.ship().rangeTo(station.targetOf(action)),
        objection,
        objection == null ? weapon.forecast(station, action) : Forecast.NONE);
  }

  private static int reach(Station station) {
    return station.weapon().reach(station.gunners());
  }

  private static List<Hex> arc(Station station) {
    Chart chart = station.setup().chart();
    Course course = station.ship().course();
    Arc arc = station.weapon().arc();
    return new Zone(course.hex(), reach(station))
        .hexes().stream()
            .filter(hex -> chart.contains(hex) && !chart.isSolid(hex) && arc.covers(course, hex))
            .filter(hex -> !chart.blocksSight(course.hex(), hex))
            .toList();
  }
}
