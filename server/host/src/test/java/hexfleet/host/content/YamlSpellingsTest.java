package hexfleet.host.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hexfleet.rules.design.Design;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The browser's parser is tested on the same spellings, in parseYaml.test.ts. */
class YamlSpellingsTest {
  private final Library library = Library.bare();

  @TestFactory
  Stream<DynamicTest> theseAreAllOneShip() throws IOException {
    return spellings("alike")
        .map(
            spelling ->
                dynamicTest(
                    spelling.getKey(),
                    () -> {
                      Design design = read(spelling.getValue());
                      assertThat(design.card().name()).isEqualTo("Why?");
                      assertThat(design.systems())
                          .extracting(Design.Item::name)
                          .containsExactly("Who goes there?");
                    }));
  }

  @TestFactory
  Stream<DynamicTest> theseAreRefusedWithTheirLine() throws IOException {
    return spellings("refused")
        .map(
            spelling ->
                dynamicTest(
                    spelling.getKey(),
                    () ->
                        assertThatThrownBy(() -> read(spelling.getValue().path("text")))
                            .hasMessageStartingWith(
                                "a.yaml:" + spelling.getValue().path("error").asText())));
  }

  private Design read(JsonNode text) throws BadContent {
    return library.readShip(new ContentFile("a.yaml", text.asText().getBytes(UTF_8)));
  }

  private Stream<Map.Entry<String, JsonNode>> spellings(String group) throws IOException {
    try (var in = getClass().getResourceAsStream("/yaml-spellings.json")) {
      return new ObjectMapper().readTree(in).required(group).properties().stream();
    }
  }
}
