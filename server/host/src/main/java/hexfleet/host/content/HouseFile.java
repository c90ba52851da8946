package hexfleet.host.content;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import hexfleet.rules.ship.House;
import java.io.UncheckedIOException;
import java.util.Map;

/** Reads {@code house.yaml}, or the copy of an earlier one that a stored battle holds. */
final class HouseFile {
  static final String STOCK = ContentFile.stock("house.yaml").text();

  /** A part that lacks this has the common price, so its absence is itself a setting. */
  private static final String OWN_PRICE = "points-per-mass";

  private static final YAMLMapper YAML =
      YAMLMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  private HouseFile() {}

  /** A number that is newer than the text has its stock value, and a retired one is ignored. */
  static House read(String text) {
    try {
      ObjectNode numbers = YAML.readValue(text, ObjectNode.class);
      if (!text.equals(STOCK)) {
        addMissing(numbers, YAML.readTree(STOCK));
      }
      return YAML.treeToValue(numbers, House.class);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void addMissing(ObjectNode stored, JsonNode stock) {
    for (Map.Entry<String, JsonNode> entry : stock.properties()) {
      if (stored.get(entry.getKey()) instanceof ObjectNode group) {
        addMissing(group, entry.getValue());
      } else if (!entry.getKey().equals(OWN_PRICE)) {
        stored.putIfAbsent(entry.getKey(), entry.getValue());
      }
    }
  }
}
