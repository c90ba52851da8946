package hexfleet.host.content;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import hexfleet.host.Stock;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaTest {
  private static List<?> errors(JsonNode schema, String yaml) throws IOException {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(schema)
        .validate(new YAMLMapper().readTree(yaml));
  }

  @Test
  void anIndependentValidatorPassesEveryStockFile() throws IOException {
    for (var name : ContentFile.stock("stock.txt").text().lines().toList()) {
      var schema =
          name.startsWith("ships/")
              ? Schema.ofShips(Stock.LIBRARY)
              : Schema.ofScenarios(Stock.LIBRARY);
      assertThat(errors(schema, ContentFile.stock(name).text())).as(name).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{hull: escort}",
        "{name: A, hull: barge}",
        "{name: A, hull: escort, armor: 3}",
        "{name: A, hull: escort, systems: [{type: gatling, class: 3}]}",
        "{name: A, hull: escort, systems: [{type: battery, class: 5}]}"
      })
  void andFailsFaultyShips(String yaml) throws IOException {
    assertThat(errors(Schema.ofShips(Stock.LIBRARY), yaml)).isNotEmpty();
  }
}
