package hexfleet.app;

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
    description = "Print the JSON Schema of ship or scenario files, for an editor.")
final class SchemaCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "KIND", description = "ship or scenario")
  String kind;

  @Override
  public Integer call() throws BadInput {
    if (!kind.equals("ship") && !kind.equals("scenario")) {
      throw BadInput.noSuch("kind of file", kind, List.of("ship", "scenario"));
    }
    Library library = Library.stock();
    spec.commandLine()
        .getOut()
        .println(
            (kind.equals("ship") ? Schema.ofShips(library) : Schema.ofScenarios(library))
                .toPrettyString());
    return 0;
  }
}
