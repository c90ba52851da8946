package hexfleet.app;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hexfleet.host.content.Library;
import hexfleet.host.content.Schema;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "schema",
    description = "Print the JSON Schema of ship, fleet or scenario files, for an editor.")
final class SchemaCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "KIND", description = "ship, fleet or scenario")
  String kind;

  @Override
  public Integer call() throws BadInput {
    Library library = Library.stock();
    ObjectNode schema =
        switch (kind) {
          case "ship" -> Schema.ofShips(library);
          case "fleet" -> Schema.ofFleets(library);
          case "scenario" -> Schema.ofScenarios(library);
          default ->
              throw BadInput.noSuch("kind of file", kind, List.of("ship", "fleet", "scenario"));
        };
    spec.commandLine().getOut().println(Output.text(schema));
    return 0;
  }
}
