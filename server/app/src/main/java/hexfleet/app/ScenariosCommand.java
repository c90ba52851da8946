package hexfleet.app;

import com.fasterxml.jackson.databind.node.ArrayNode;
import hexfleet.host.content.BadContent;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "scenarios", description = "List the scenarios.")
final class ScenariosCommand implements Callable<Integer> {
  @Mixin DataFolder data;
  @Mixin Output output;

  @Override
  public Integer call() throws BadContent {
    ArrayNode json = Output.array();
    List<List<Object>> rows =
        new ArrayList<>(List.of(List.of("ID", "NAME", "SEATS", "SHIPS", "SIDES")));
    for (Scenario scenario : data.library().scenarios().values()) {
      Setup setup = scenario.setup();
      List<String> sides = setup.sides().stream().map(Side::name).toList();
      ArrayNode names =
          json.addObject()
              .put("id", setup.scenario())
              .put("name", setup.name())
              .put("description", setup.description())
              .put("seats", setup.seats())
              .putArray("sides");
      sides.forEach(names::add);
      rows.add(
          List.of(
              setup.scenario(),
              setup.name(),
              setup.seats(),
              scenario.placements().size(),
              String.join(" v ", sides)));
    }
    return output.print(json, Output.table(rows));
  }
}
