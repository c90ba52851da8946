package hexfleet.host.content;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hexfleet.rules.design.Shipwright;
import hexfleet.rules.form.Fields;
import hexfleet.rules.scenario.FleetList;
import hexfleet.rules.scenario.ScenarioReader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A JSON Schema for editors, drawn from what a file's real reader asks for. */
public final class Schema implements Fields {
  private final ObjectNode schema = JsonNodeFactory.instance.objectNode();

  private Schema() {}

  public static ObjectNode ofShips(Library library) {
    return document("Hexfleet ship", fields -> Shipwright.read(fields, "", library.house()));
  }

  public static ObjectNode ofScenarios(Library library) {
    return document(
        "Hexfleet scenario",
        fields -> ScenarioReader.read(fields, "", library.ships(), library.house()));
  }

  public static ObjectNode ofFleets(Library library) {
    return document(
        "Hexfleet fleet", fields -> FleetList.read(fields, "", library.ships(), library.house()));
  }

  private static ObjectNode document(String title, Function<Fields, ?> reader) {
    ObjectNode document =
        JsonNodeFactory.instance
            .objectNode()
            .put("$schema", "https://json-schema.org/draft/2020-12/schema")
            .put("title", title);
    var unused = describe(document, reader);
    return document;
  }

  private static <T> T describe(ObjectNode into, Function<Fields, T> reader) {
    Schema recorder = new Schema();
    T value = reader.apply(recorder);
    into.put("type", "object").setAll(recorder.schema);
    into.put("unevaluatedProperties", false);
    return value;
  }

  @Override
  public int integer(String key, int min, int max) {
    return integer(required(key), min, max, min);
  }

  @Override
  public int integer(String key, int min, int max, int fallback) {
    number(property(key), min, max);
    return fallback;
  }

  @Override
  public boolean flag(String key, boolean fallback) {
    property(key).put("type", "boolean");
    return fallback;
  }

  @Override
  public String text(String key, int maxLength) {
    return text(required(key), maxLength, "");
  }

  @Override
  public String text(String key, int maxLength, String fallback) {
    words(property(key), maxLength);
    return fallback;
  }

  @Override
  public String choice(String key, List<String> allowed) {
    return choice(required(key), allowed, allowed.get(0));
  }

  @Override
  public String choice(String key, List<String> allowed, String fallback) {
    oneOf(property(key), allowed);
    return fallback;
  }

  @Override
  public List<Integer> integers(String key, int min, int max) {
    number(items(key), min, max);
    return List.of();
  }

  @Override
  public List<String> texts(String key, int maxLength) {
    words(items(key), maxLength);
    return List.of();
  }

  @Override
  public List<String> choices(String key, List<String> allowed) {
    oneOf(items(key), allowed);
    return List.of();
  }

  @Override
  public <T> Optional<T> section(String key, Function<Fields, T> reader) {
    return Optional.of(describe(property(key), reader));
  }

  @Override
  public <T> List<T> list(String key, int maxSize, Function<Fields, T> reader) {
    property(key).put("maxItems", maxSize);
    return List.of(describe(items(key), reader));
  }

  @Override
  public <T> Optional<T> variant(String key, Map<String, Function<Fields, T>> readers) {
    oneOf(property(required(key)), List.copyOf(readers.keySet()));
    readers.forEach(
        (word, reader) -> {
          Schema own = new Schema();
          own.property(key).put("const", word);
          var unused = reader.apply(own);
          schema.withArrayProperty("oneOf").add(own.schema);
        });
    return Optional.empty();
  }

  @Override
  public void error(String key, String message) {}

  @Override
  public boolean isSound(String... keys) {
    return true;
  }

  private String required(String key) {
    schema.withArrayProperty("required").add(key);
    return key;
  }

  private ObjectNode property(String key) {
    return schema.withObjectProperty("properties").withObjectProperty(key);
  }

  private ObjectNode items(String key) {
    return property(key).put("type", "array").putObject("items");
  }

  private static void number(ObjectNode node, int min, int max) {
    node.put("type", "integer").put("minimum", min).put("maximum", max);
  }

  private static void words(ObjectNode node, int maxLength) {
    node.put("maxLength", maxLength).putArray("type").add("string").add("number");
  }

  private static void oneOf(ObjectNode node, List<String> allowed) {
    ArrayNode values = node.putArray("enum");
    for (String word : allowed) {
      values.add(
          word.matches("\\d+") ? values.numberNode(Integer.parseInt(word)) : values.textNode(word));
    }
  }
}
