package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Arc;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.resolve.Engagement;
import hexfleet.rules.resolve.Forecast;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Objection;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Part;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Event;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** It launches one missile a round at a seen ship (§11.1). */
public record MissileBay(int missiles, Missile munition) implements Weapon {
  public static Part read(Fields fields, House.Numbers numbers) {
    Missile missile = new Missile(numbers.get("speed"), numbers.get("rounds"), numbers.get("dice"));
    return new Part(
        "Missile bay", new MissileBay(numbers.get("missiles"), missile), numbers.get("mass"));
  }

  @Override
  public String type() {
    return "missile-bay";
  }

  @Override
  public String summary() {
    return munition.dice() + "d6 · homes " + munition.range() + " hexes";
  }

  @Override
  public int mostInFlight() {
    return 2;
  }

  @Override
  public Control control() {
    return Control.TARGET;
  }

  @Override
  public Arc arc() {
    return Arc.ALL_ROUND;
  }

  @Override
  public int reach(Gunners gunners) {
    return munition.range();
  }

  @Override
  public Map<String, Integer> load() {
    return Map.of(ammunition(), missiles);
  }

  @Override
  public String ammunition() {
    return "missiles";
  }

  @Override
  public String ammunitionRule() {
    return "11.1";
  }

  @Override
  public List<Action> actions(Station station) {
    return station.plot().enemies().stream().map(station::at).toList();
  }

  @Override
  public @Nullable Objection objection(Station station, Action action) {
    return station.enemy(action.target()) == null ? Objection.NO_SUCH_TARGET : null;
  }

  @Override
  public String label(Station station, Action action) {
    return "Launch at " + station.targetOf(action).name();
  }

  @Override
  public Forecast forecast(Station station, Action action) {
    Ship target = (Ship) station.targetOf(action);
    Odds odds = munition.warhead().odds(station.ship().course(), target, 0);
    return new Forecast(odds, List.of(), risk(station, target));
  }

  // Within two thirds of its range, a ship that turns and runs is still caught.
  @Override
  public @Nullable Action best(Station station) {
    return station
        .preferredEnemy(
            enemy ->
                3 * station.ship().rangeTo(enemy) <= 2 * munition.range()
                    && risk(station, enemy).isEmpty())
        .map(station::at)
        .orElse(null);
  }

  @Override
  public void fire(Engagement engagement, Station station, Action action) {
    engagement.launch(station.ordnance(station.ship().course()).withTarget(action.target()));
    engagement
        .report(Event.Kind.LAUNCH, station.ship())
        .system(station.system())
        .detail(munition.kind())
        .amount(1)
        .send();
  }

  private String risk(Station station, Ship target) {
    if (station.setup().chart().blocksSight(station.ship().hex(), target.hex())) {
      return "A planet or a star is in the way";
    }
    return station.ship().rangeTo(target) > munition.range() ? "Further than a missile flies" : "";
  }
}
