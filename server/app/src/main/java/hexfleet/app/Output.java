package hexfleet.app;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --json} option, and the printing of a result in either form. */
final class Output {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(names = "--json", description = "Print the result as JSON.")
  boolean json;

  static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  static ArrayNode array() {
    return JsonNodeFactory.instance.arrayNode();
  }

  /** In ASCII, so that it is valid JSON whatever the encoding of the output. */
  static String text(JsonNode json) {
    try {
      return new ObjectMapper()
          .writerWithDefaultPrettyPrinter()
          .with(JsonWriteFeature.ESCAPE_NON_ASCII)
          .writeValueAsString(json);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Rows as aligned columns, with numbers to the right. */
  static List<String> table(List<List<Object>> rows) {
    int[] widths = new int[rows.get(0).size()];
    boolean[] numeric = new boolean[widths.length];
    for (List<Object> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], row.get(column).toString().length());
        numeric[column] |= row.get(column) instanceof Number;
      }
    }
    String format =
        IntStream.range(0, widths.length)
            .mapToObj(column -> "%" + (numeric[column] ? "" : "-") + widths[column] + "s")
            .collect(Collectors.joining("  "));
    return rows.stream().map(row -> String.format(format, row.toArray()).stripTrailing()).toList();
  }

  /** Where to say anything that must not spoil the JSON. */
  PrintWriter commentary() {
    return json ? spec.commandLine().getErr() : spec.commandLine().getOut();
  }

  int print(JsonNode asJson, List<String> asText) {
    (json ? List.of(text(asJson)) : asText).forEach(spec.commandLine().getOut()::println);
    return 0;
  }
}
