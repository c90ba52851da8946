package hexfleet.rules.scenario;

import hexfleet.rules.dice.Dice;
import hexfleet.rules.map.Body;
import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Zone;
import hexfleet.rules.ship.House;
import hexfleet.rules.state.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Draws new terrain for a scenario (§2.7). It is the same when turned about the centre, so it is
 * fair.
 */
public final class Surveyor {
  /** Between a feature's edge and anything else that matters, besides a body's pull. */
  private static final int CLEARANCE = 3;

  private static final int TRIES = 40;
  private static final List<String> NAMES =
      List.of("Aster", "Brume", "Cairn", "Dross", "Eyrie", "Fallow");

  private final Scenario scenario;
  private final Chart old;
  private final House house;
  private final Dice dice;
  private final List<Zone> taken = new ArrayList<>();
  private final List<Body> bodies = new ArrayList<>();
  private final List<Hex> asteroids = new ArrayList<>();

  private Surveyor(Scenario scenario, Dice dice) {
    this.scenario = scenario;
    this.old = scenario.setup().chart();
    this.house = scenario.setup().house();
    this.dice = dice;
  }

  public static Chart chart(Scenario scenario, Dice dice) {
    return new Surveyor(scenario, dice).survey();
  }

  private Chart survey() {
    scenario.placements().forEach(ship -> taken.add(new Zone(ship.hex(), ship.scatter())));
    scenario.setup().sides().stream().map(Side::zone).filter(Objects::nonNull).forEach(taken::add);
    int firstName = dice.roll(NAMES.size());
    Zone middle = new Zone(old.centre(), dice.roll(2));
    int kind = dice.roll(3);
    if (kind < 3 && isClear(middle, house.gravityReach())) {
      addBody(middle, kind == 1 && dice.roll(2) == 1, firstName);
    } else {
      findPair(1, house.gravityReach()).forEach(surface -> addBody(surface, false, firstName));
    }
    for (int pairs = 1 + dice.roll(2); pairs > 0; pairs--) {
      for (Zone field : findPair(dice.roll(2), 0)) {
        taken.add(field);
        asteroids.addAll(field.hexes());
      }
    }
    return new Chart(
        old.width(), old.height(), bodies, asteroids, house.gravityReach(), house.coronaReach());
  }

  private void addBody(Zone surface, boolean star, int firstName) {
    taken.add(surface);
    bodies.add(new Body(NAMES.get((firstName + bodies.size()) % NAMES.size()), star, surface));
  }

  /** Empty if the map has no room. */
  private List<Zone> findPair(int radius, int pull) {
    Hex centre = old.centre();
    for (int attempt = 0; attempt < TRIES; attempt++) {
      Hex hex = Hex.at(dice.roll(old.width()) - 1, dice.roll(old.height()) - 1);
      Hex opposite = new Hex(2 * centre.q() - hex.q(), 2 * centre.r() - hex.r());
      List<Zone> pair = List.of(new Zone(hex, radius), new Zone(opposite, radius));
      if (hex.distanceTo(opposite) > 2 * radius + CLEARANCE
          && pair.stream().allMatch(zone -> isClear(zone, pull))) {
        return pair;
      }
    }
    return List.of();
  }

  private boolean isClear(Zone zone, int pull) {
    return zone.hexes().stream().allMatch(old::contains)
        && taken.stream()
            .allMatch(
                other ->
                    other.centre().distanceTo(zone.centre())
                        > other.radius() + zone.radius() + pull + CLEARANCE);
  }
}
