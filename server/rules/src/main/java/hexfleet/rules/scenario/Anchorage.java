package hexfleet.rules.scenario;

import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Zone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Where one side may start, and where its ships go if nobody places them (§2.7). */
final class Anchorage {
  private static final int REACH = 3;
  private static final int SPACING = 3;

  private final List<Hex> zone;
  private final List<Hex> berths = new ArrayList<>();

  /** From the scenario's own ships of that side. */
  Anchorage(Chart chart, List<Scenario.Placement> own) {
    Hex flagship = own.get(0).hex();
    zone =
        own.stream()
            .flatMap(ship -> new Zone(ship.hex(), REACH + ship.scatter()).hexes().stream())
            .distinct()
            .filter(hex -> chart.contains(hex) && !chart.isSolid(hex))
            .sorted(Comparator.comparingInt(flagship::distanceTo))
            .toList();
    own.stream().map(Scenario.Placement::hex).distinct().forEach(berths::add);
    for (int spacing = SPACING; spacing > 0; spacing--) {
      int least = spacing;
      zone.stream()
          .filter(hex -> !chart.hasAsteroids(hex) && !chart.isCorona(hex))
          .forEach(
              hex -> {
                if (berths.size() < ScenarioReader.MAX_SHIPS
                    && berths.stream().allMatch(taken -> taken.distanceTo(hex) >= least)) {
                  berths.add(hex);
                }
              });
    }
  }

  List<Hex> zone() {
    return zone;
  }

  Hex berth(int number) {
    return berths.get(number % berths.size());
  }
}
