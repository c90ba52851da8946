package hexfleet.rules.scenario;

import hexfleet.rules.design.Shipwright;
import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Body;
import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Zone;
import hexfleet.rules.ship.House;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a scenario's {@code map} and {@code terrain}, and the hexes that refer to them. */
final class ChartReader {
  private static final int MAX_SIZE = 200;
  private static final int MAX_FEATURES = 200;

  private record Size(int width, int height) {}

  /** A body, or else a field of asteroids. */
  private record Feature(@Nullable Body body, Zone zone) {}

  private final Size size;
  private final boolean sizeKnown;
  private final Chart chart;

  ChartReader(Fields fields, House house) {
    size =
        fields
            .section(
                "map",
                map ->
                    new Size(map.integer("width", 8, MAX_SIZE), map.integer("height", 8, MAX_SIZE)))
            .orElse(new Size(36, 28));
    sizeKnown = fields.isSound("map");
    Map<String, Function<Fields, Feature>> readers = new LinkedHashMap<>();
    readers.put("planet", own -> body(own, "Planet", false));
    readers.put("star", own -> body(own, "Star", true));
    readers.put("asteroids", own -> new Feature(null, zone(own, 8)));
    List<Feature> features =
        fields.list("terrain", MAX_FEATURES, own -> own.variant("type", readers)).stream()
            .flatMap(Optional::stream)
            .toList();
    chart =
        new Chart(
            size.width,
            size.height,
            features.stream().map(Feature::body).filter(Objects::nonNull).toList(),
            features.stream()
                .filter(feature -> feature.body == null)
                .flatMap(feature -> feature.zone.hexes().stream())
                .toList(),
            house.gravityReach(),
            house.coronaReach());
  }

  Chart chart() {
    return chart;
  }

  /** The {@code at} key: a column and a row, from 0 at the top left. */
  Hex at(Fields fields) {
    List<Integer> place = fields.integers("at", 0, MAX_SIZE);
    if (place.size() != 2) {
      fields.error("at", "at takes a column and a row, such as [6, 14]");
      return Hex.at(0, 0);
    }
    if (sizeKnown && (place.get(0) >= size.width || place.get(1) >= size.height)) {
      fields.error(
          "at",
          place
              + " is off the map: columns run from 0 to "
              + (size.width - 1)
              + " and rows from 0 to "
              + (size.height - 1));
    }
    return Hex.at(place.get(0), place.get(1));
  }

  Zone zone(Fields fields, int maxRadius) {
    return new Zone(at(fields), fields.integer("radius", 0, maxRadius, 1));
  }

  private Feature body(Fields fields, String name, boolean star) {
    Zone surface = zone(fields, 2);
    return new Feature(
        new Body(fields.text("name", Shipwright.MAX_NAME, name), star, surface), surface);
  }
}
