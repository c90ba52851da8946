package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.map.Arc;
import hexfleet.rules.odds.Attack;
import hexfleet.rules.resolve.Engagement;
import hexfleet.rules.resolve.Forecast;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Objection;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Locker;
import hexfleet.rules.ship.Part;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Ordnance;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** It launches its one group of fighters, and afterwards gives that group new orders (§11.2). */
public record Hangar(int size, Fighters munition) implements Weapon {
  public static Part read(Fields fields, House.Numbers numbers) {
    Fighters fighters = Fighters.fresh(numbers.get("speed"), numbers.get("attacks"));
    return new Part("Hangar", new Hangar(numbers.get("fighters"), fighters), numbers.get("mass"));
  }

  @Override
  public String type() {
    return "hangar";
  }

  @Override
  public String summary() {
    return size + " fighters · speed " + munition.speed();
  }

  @Override
  public int mostInFlight() {
    return 1;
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
    return 0;
  }

  @Override
  public Map<String, Integer> load() {
    return Map.of(ammunition(), 1);
  }

  @Override
  public String ammunition() {
    return "fighter groups";
  }

  @Override
  public String ammunitionRule() {
    return "11.2";
  }

  @Override
  public boolean drawsAmmunition(Station station) {
    return group(station).isEmpty();
  }

  @Override
  public String status(Station station) {
    Ordnance group = group(station).orElse(null);
    if (group != null) {
      return Words.count(group.strength(), "fighter ", "fighters ")
          + ((Fighters) group.munition()).task(station.view(), group);
    }
    return station.ship().stores().ammunition().get(locker(station)) > 0
        ? Words.count(size, "fighter", "fighters") + " aboard"
        : "All its fighters are lost";
  }

  @Override
  public List<Action> actions(Station station) {
    return station.plot().ships().stream().map(station::at).toList();
  }

  @Override
  public @Nullable Objection objection(Station station, Action action) {
    return station.view().ship(action.target()) == null ? Objection.NO_SUCH_TARGET : null;
  }

  @Override
  public String label(Station station, Action action) {
    return (station.enemy(action.target()) == null ? "Escort " : "Send against ")
        + station.targetOf(action).name();
  }

  @Override
  public Forecast forecast(Station station, Action action) {
    Ship enemy = station.enemy(action.target());
    if (enemy == null) {
      return Forecast.NONE;
    }
    Attack attack = Fighters.against(enemy, group(station).map(Ordnance::strength).orElse(size));
    return Forecast.of(attack.odds(enemy.condition().shield(), enemy.condition().hull()));
  }

  @Override
  public @Nullable Action best(Station station) {
    return drawsAmmunition(station)
        ? station.preferredEnemy(enemy -> true).map(station::at).orElse(null)
        : null;
  }

  @Override
  public void fire(Engagement engagement, Station station, Action action) {
    Ordnance group = group(station).orElse(null);
    if (group == null) {
      group = engagement.launch(station.ordnance(station.ship().course()).withStrength(size));
      engagement
          .report(Event.Kind.LAUNCH, station.ship())
          .system(station.system())
          .detail(munition.kind())
          .amount(size)
          .send();
    }
    Ordnance left = engagement.ordnance(group.id());
    if (left != null) {
      engagement.put(left.withTarget(action.target()));
      engagement.report(Event.Kind.SORTIE, left).target(station.targetOf(action)).sendPrivately();
    }
  }

  private static int locker(Station station) {
    return station.ship().card().lockers().stream()
        .map(Locker::system)
        .toList()
        .indexOf(station.system());
  }

  private static Optional<Ordnance> group(Station station) {
    Ordnance.Source source = station.source();
    for (Ordnance unit : station.view().ordnance()) {
      if (unit.source().equals(source)) {
        return Optional.of(unit);
      }
    }
    return Optional.empty();
  }
}
