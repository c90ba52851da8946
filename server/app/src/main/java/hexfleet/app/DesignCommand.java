package hexfleet.app;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hexfleet.host.content.BadContent;
import hexfleet.host.content.ContentFile;
import hexfleet.host.content.Library;
import hexfleet.rules.design.Design;
import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Arc;
import hexfleet.rules.map.Heading;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Armour;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.Cell;
import hexfleet.rules.ship.Defences;
import hexfleet.rules.ship.Mount;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "design", description = "Check a ship file and print its sheet.")
final class DesignCommand implements Callable<Integer> {
  @Mixin Output output;

  @Parameters(paramLabel = "FILE", description = "A ship file, or the id of a stock ship.")
  Path file;

  @Override
  public Integer call() throws BadContent {
    Library library = Library.stock();
    Design stock = Files.exists(file) ? null : library.ships().get(file.toString());
    Design design = stock != null ? stock : library.readShip(ContentFile.at(file));
    Card card = design.card();
    ObjectNode json =
        Output.object()
            .put("name", card.name())
            .put("hull", Fields.word(card.shipClass()))
            .put("hp", card.hp())
            .put("mass", design.mass())
            .put("capacity", design.capacity())
            .put("points", card.points());
    items(json.putArray("systems"), design.systems());
    items(json.putArray("fittings"), design.fittings());
    design.warnings().values().forEach(json.putArray("warnings")::add);
    List<String> warnings =
        design.warnings().values().stream().map(warning -> "Warning: " + warning).toList();
    return output.print(
        json,
        Stream.of(figures(design), costs(design), mounts(card), deck(card), warnings)
            .filter(part -> !part.isEmpty())
            .flatMap(part -> Stream.concat(Stream.of(""), part.stream()))
            .skip(1)
            .toList());
  }

  private static void items(ArrayNode into, List<Design.Item> items) {
    items.forEach(
        item ->
            into.addObject()
                .put("type", item.type())
                .put("name", item.name())
                .put("mass", item.mass())
                .put("points", item.points()));
  }

  private static List<String> figures(Design design) {
    Card card = design.card();
    Defences defences = card.defences();
    Armour armour = defences.armour();
    String rating =
        armour.equals(Armour.allRound(armour.sides()))
            ? armour.sides()
                + (design.armourUpTo() > armour.sides() ? " to " + design.armourUpTo() : "")
            : armour.front() + " front, " + armour.sides() + " sides, " + armour.rear() + " rear";
    return List.of(
        card.name()
            + ", "
            + Fields.word(card.shipClass())
            + ", "
            + card.points()
            + " points"
            + (design.isCard() ? "" : ", mass " + design.mass() + " of " + design.capacity()),
        "HP "
            + card.hp()
            + " · speed "
            + card.handling().topSpeed()
            + " · turn "
            + card.handling().turnSteps() * Heading.DEGREES_A_STEP
            + "° · power "
            + card.power()
            + " · skill "
            + card.crew().skill(),
        "Armour "
            + rating
            + " · shields "
            + defences.shields()
            + " · screens "
            + defences.screens()
            + " · holofield "
            + Fields.word(defences.holofield()));
  }

  private static List<String> costs(Design design) {
    List<List<Object>> rows = new ArrayList<>(List.of(List.of("PART", "MASS", "POINTS")));
    Stream.concat(design.fittings().stream(), design.systems().stream())
        .forEach(item -> rows.add(List.of(item.name(), item.mass(), item.points())));
    return Output.table(rows);
  }

  private static List<String> mounts(Card card) {
    List<List<Object>> rows = new ArrayList<>(List.of(List.of("NO", "SYSTEM", "FIGURES", "ARC")));
    for (Mount mount : card.mounts()) {
      Stream<Arc.Span> spans =
          mount.system() instanceof Weapon weapon ? weapon.arc().spans().stream() : Stream.empty();
      String arc =
          spans
              .map(
                  span ->
                      span.width() == 360
                          ? "all round"
                          : span.width() + "° at " + span.centre() + "°")
              .collect(Collectors.joining(", "));
      rows.add(List.of(rows.size(), mount.name(), mount.system().summary(), arc));
    }
    return Output.table(rows);
  }

  private static List<String> deck(Card card) {
    List<Cell> cells = card.mounts().stream().map(Mount::cell).toList();
    List<String> lines = new ArrayList<>(List.of("DECK PLAN, BOW AT THE TOP"));
    for (int row = 0; row < card.shipClass().length(); row++) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < card.shipClass().width(); column++) {
        int index = cells.indexOf(new Cell(column, row));
        line.append(String.format("[%2s]", index < 0 ? "" : index + 1));
      }
      lines.add(line.toString());
    }
    return lines;
  }
}
