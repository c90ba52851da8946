package hexfleet.app;

import com.fasterxml.jackson.databind.node.ArrayNode;
import hexfleet.host.content.BadContent;
import hexfleet.rules.design.Design;
import hexfleet.rules.form.Fields;
import hexfleet.rules.ship.Card;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "ships", description = "List the ships.")
final class ShipsCommand implements Callable<Integer> {
  @Mixin DataFolder data;
  @Mixin Output output;

  @Override
  public Integer call() throws BadContent {
    ArrayNode json = Output.array();
    List<List<Object>> rows =
        new ArrayList<>(List.of(List.of("ID", "NAME", "HULL", "HP", "POINTS", "KIND")));
    for (Design design : data.library().ships().values()) {
      Card card = design.card();
      String hull = Fields.word(card.shipClass());
      String kind = design.isCard() ? "card" : "design";
      json.addObject()
          .put("id", card.id())
          .put("name", card.name())
          .put("hull", hull)
          .put("hp", card.hp())
          .put("points", card.points())
          .put("kind", kind);
      rows.add(List.of(card.id(), card.name(), hull, card.hp(), card.points(), kind));
    }
    return output.print(json, Output.table(rows));
  }
}
