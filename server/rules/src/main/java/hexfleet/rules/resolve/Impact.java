package hexfleet.rules.resolve;

import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Ordnance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Ordnance about to go off, on a ship or, with {@link Unit#NONE}, on terrain (§10.4). */
public record Impact(int ordnance, int victim) {
  public static final Comparator<Ship> BY_SIZE =
      Comparator.comparing(ship -> ship.card().shipClass());

  /** Of the candidates in its hex it takes the largest, ties by dice; failing that, the terrain. */
  public static Optional<Impact> of(
      Engagement engagement, Ordnance ordnance, Predicate<Ship> candidate, boolean terrain) {
    List<Ship> there =
        engagement.mayHoldShip(ordnance.hex())
            ? shipsAt(engagement, ordnance.hex(), candidate)
            : List.of();
    if (there.isEmpty()) {
      boolean stopped =
          terrain && Flight.of(ordnance).isStoppedAt(engagement.setup().chart(), ordnance.hex());
      return stopped ? Optional.of(new Impact(ordnance.id(), Unit.NONE)) : Optional.empty();
    }
    Ship largest = Collections.max(there, BY_SIZE);
    there.removeIf(ship -> BY_SIZE.compare(ship, largest) < 0);
    int pick = there.size() == 1 ? 0 : engagement.dice(ordnance, "victim").roll(there.size()) - 1;
    return Optional.of(new Impact(ordnance.id(), there.get(pick).id()));
  }

  /** Guards fire first. What is left goes off together, so no blast stops another. */
  public static void resolve(Engagement engagement, List<Impact> impacts) {
    if (impacts.isEmpty()) {
      return;
    }
    Map<Ordnance, Integer> detonating = new LinkedHashMap<>();
    for (Impact impact : impacts) {
      if (impact.victim != Unit.NONE) {
        Guard.defend(engagement, impact.victim, impact.ordnance);
      }
      Ordnance survivor = engagement.ordnance(impact.ordnance);
      if (survivor != null) {
        engagement.remove(survivor);
        detonating.put(survivor, impact.victim);
      }
    }
    detonating.forEach(
        (ordnance, id) -> {
          Ship victim =
              id != Unit.NONE && engagement.ship(id).isInPlay() ? engagement.ship(id) : null;
          if (victim == null) {
            engagement.report(Event.Kind.DETONATION, ordnance).send();
          }
          Flight.of(ordnance).detonate(engagement, ordnance, victim);
        });
  }

  private static List<Ship> shipsAt(Engagement engagement, Hex hex, Predicate<Ship> candidate) {
    List<Ship> there = new ArrayList<>();
    for (Ship ship : engagement.ships()) {
      if (ship.isInPlay() && ship.hex().equals(hex) && candidate.test(ship)) {
        there.add(ship);
      }
    }
    return there;
  }
}
