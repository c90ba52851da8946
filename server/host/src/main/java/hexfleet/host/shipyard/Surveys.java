package hexfleet.host.shipyard;

import com.google.protobuf.ByteString;
import hexfleet.host.content.BadContent;
import hexfleet.host.content.ContentFile;
import hexfleet.host.content.Library;
import hexfleet.host.wire.CardWriter;
import hexfleet.protocol.messages.CheckShip;
import hexfleet.protocol.messages.FileKind;
import hexfleet.protocol.messages.FileProblem;
import hexfleet.protocol.messages.FleetEntry;
import hexfleet.protocol.messages.FleetReport;
import hexfleet.protocol.messages.PartGroup;
import hexfleet.protocol.messages.PartReport;
import hexfleet.protocol.messages.SavedFile;
import hexfleet.protocol.messages.ShipReport;
import hexfleet.rules.design.Design;
import hexfleet.rules.design.Shipwright;
import hexfleet.rules.design.Sketch;
import hexfleet.rules.form.Form;
import hexfleet.rules.form.Node;
import hexfleet.rules.form.Problem;
import hexfleet.rules.form.Words;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.scenario.FleetList;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.Part;
import hexfleet.rules.ship.ShipSystem;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads ship and fleet files, and reports as much of them as makes sense. For any thread. */
final class Surveys {
  private static final String ID = "draft";
  private static final Set<String> DEFENCES = Set.of("armour", "shields", "screens");

  private final Library library;
  private final TableChecker tables;

  Surveys(Library library) {
    this.library = library;
    tables = new TableChecker(library);
  }

  ShipReport ship(CheckShip request) {
    ShipReport.Builder report = ShipReport.newBuilder();
    try {
      Node file = parse(request.getContent());
      Form.Reading<Sketch> reading = readShip(file);
      Design design = reading.value().design();
      report
          .addAllProblems(problems(reading.problems()))
          .setCard(CardWriter.card(design.card()))
          .setMass(design.mass())
          .setCapacity(design.capacity());
      design.fittings().forEach(item -> report.addFittings(item(item, null)));
      addParts(report, reading.value(), request);
      if (reading.problems().isEmpty()) {
        report.setTable(tables.ship(file, request.getContent(), design, report.getPartsList()));
      }
    } catch (BadContent unreadable) {
      report.addAllProblems(problems(unreadable.problems()));
    }
    return report.build();
  }

  FleetReport fleet(ByteString content) {
    FleetReport.Builder report = FleetReport.newBuilder();
    try {
      Node file = parse(content);
      Form.Reading<FleetList.Sketch> reading = readFleet(file);
      if (reading.problems().isEmpty()) {
        report.setTable(tables.fleet(file, reading.value()));
      }
      report
          .addAllProblems(problems(reading.problems()))
          .setPoints(reading.value().fleet().points())
          .setLimit(reading.value().limit());
      for (List<FleetList.Member> members : reading.value().entries()) {
        FleetEntry.Builder entry = report.addEntriesBuilder().setCount(members.size());
        if (!members.isEmpty()) {
          entry.setCard(CardWriter.card(members.get(0).design().card()).toBuilder().clearSystems());
        }
      }
    } catch (BadContent unreadable) {
      report.addAllProblems(problems(unreadable.problems()));
    }
    return report.build();
  }

  /** What a list of saved files says of one. */
  SavedFile label(FileKind kind, ByteString content) {
    SavedFile.Builder label = SavedFile.newBuilder().setKind(kind);
    try {
      if (kind == FileKind.FILE_KIND_SHIP) {
        Form.Reading<Sketch> reading = readShip(parse(content));
        Card card = reading.value().design().card();
        label.setName(card.name()).setPoints(card.points()).setLegal(reading.problems().isEmpty());
      } else {
        Form.Reading<FleetList.Sketch> reading = readFleet(parse(content));
        FleetList fleet = reading.value().fleet();
        label
            .setName(fleet.name())
            .setPoints(fleet.points())
            .setLegal(reading.problems().isEmpty());
      }
    } catch (BadContent unreadable) {
      label.setLegal(false);
    }
    return label.build();
  }

  static String title(String type) {
    return Words.capitalised(type.replace('-', ' '));
  }

  private static Node parse(ByteString content) throws BadContent {
    return new ContentFile(ID, content.toByteArray()).parse();
  }

  private Form.Reading<Sketch> readShip(Node file) {
    return Form.read(file, fields -> Shipwright.sketch(fields, ID, library.house()));
  }

  private Form.Reading<FleetList.Sketch> readFleet(Node file) {
    return Form.read(
        file, fields -> FleetList.sketch(fields, ID, library.ships(), library.house()));
  }

  private void addParts(ShipReport.Builder report, Sketch sketch, CheckShip request) {
    Card card = sketch.design().card();
    Design target = library.ships().get(request.getTarget());
    Iterator<Design.Item> items = sketch.design().systems().iterator();
    int celled = 0;
    for (Optional<Part> listed : sketch.parts()) {
      ShipSystem system = listed.map(Part::system).orElse(null);
      PartReport.Builder part =
          listed.isPresent() ? item(items.next(), system) : PartReport.newBuilder();
      if (system != null) {
        int index = celled++;
        part.setTakesCell(true)
            .setUnfed(
                !system.ammunition().isEmpty()
                    && card.lockers().stream().noneMatch(locker -> locker.feeds().contains(index)));
        if (index < sketch.mounted()) {
          part.setSystem(index);
        }
        if (system instanceof Gun gun && target != null) {
          part.setCurve(
              Curves.of(gun, card, target.card(), request.getShieldsDown(), library.house()));
        }
      }
      report.addParts(part);
    }
  }

  private static PartReport.Builder item(Design.Item item, @Nullable ShipSystem system) {
    PartGroup unarmed =
        DEFENCES.contains(item.type())
            ? PartGroup.PART_GROUP_DEFENCE
            : PartGroup.PART_GROUP_SYSTEMS;
    return PartReport.newBuilder()
        .setType(item.type())
        .setName(item.name())
        .setGroup(
            system instanceof Weapon && !system.jumps() ? PartGroup.PART_GROUP_WEAPONS : unarmed)
        .setMass(item.mass())
        .setPoints(item.points());
  }

  private static List<FileProblem> problems(List<Problem> problems) {
    return problems.stream()
        .limit(BadContent.MAX_SHOWN)
        .map(
            problem ->
                FileProblem.newBuilder()
                    .setLine(problem.line())
                    .setMessage(problem.message())
                    .addAllPath(problem.path())
                    .build())
        .toList();
  }
}
