package hexfleet.rules.preview;

import hexfleet.rules.ship.Condition;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Known;
import hexfleet.rules.view.View;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What a seat that commits until contact has already seen. Contact is anything new (§2.6).
 *
 * @param concerns a sentence for each, most urgent first
 */
public record Watch(Map<String, String> concerns) {
  public static Watch of(View view, int seat, Sheet sheet) {
    Map<String, String> concerns = new LinkedHashMap<>();
    for (Known known : view.known()) {
      Ship ship = known.ship();
      if (ship.seat() == seat) {
        Condition condition = ship.condition();
        concerns.put(
            "damage " + ship.id() + " " + condition.hull() + " " + condition.shield(),
            ship.name() + " has been hit.");
      }
    }
    view.enemies()
        .forEach(enemy -> concerns.put("unit " + enemy.id(), enemy.name() + " is in sight."));
    for (Ordnance ordnance : view.ordnance()) {
      if (!view.audience().owns(ordnance)) {
        concerns.put("unit " + ordnance.id(), "Hostile " + ordnance.name() + " in sight.");
      }
    }
    for (Prospect plan : new Outlook(view, seat, sheet).plans()) {
      Ship ship = plan.ship();
      Prospect.Danger danger = plan.danger();
      if (ship.seat() != seat) {
        continue;
      }
      if (danger != null) {
        concerns.put("danger " + ship.id() + " " + danger.sentence(), danger.sentence());
      }
      for (int system : plan.decisions()) {
        String weapon = ship.card().mounts().get(system).name();
        concerns.put(
            "shot " + ship.id() + " " + system, ship.name() + " has a shot: " + weapon + ".");
      }
    }
    return new Watch(concerns);
  }

  /** The first thing in this watch that was not in an earlier one. */
  public Optional<String> contactSince(Watch earlier) {
    return concerns.entrySet().stream()
        .filter(concern -> !earlier.concerns.containsKey(concern.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }
}
