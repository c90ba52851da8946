package hexfleet.host.shipyard;

import com.google.protobuf.ByteString;
import hexfleet.host.content.ContentFile;
import hexfleet.host.content.Library;
import hexfleet.host.wire.Quay;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.FileProblem;
import hexfleet.protocol.messages.FleetChoice;
import hexfleet.protocol.messages.FleetChosen;
import hexfleet.protocol.messages.PartReport;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.ShipChoice;
import hexfleet.protocol.messages.TableCheck;
import hexfleet.rules.design.Design;
import hexfleet.rules.form.Form;
import hexfleet.rules.form.Node;
import hexfleet.rules.scenario.FleetList;
import hexfleet.rules.scenario.IllegalMuster;
import hexfleet.rules.scenario.Muster;
import hexfleet.rules.scenario.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Puts a legal ship or fleet file to the check that a table makes, so that the shipyard never calls
 * ready what a table would refuse. For any thread.
 */
final class TableChecker {
  /** A client's message is at most 64 kB, and placing the ships adds a little. */
  private static final int MAX_CHOICE_BYTES = 60 * 1024;

  /** A ship, and the path of its entry in the file. */
  private record Listed(ShipChoice choice, List<String> path) {}

  private final Library library;

  TableChecker(Library library) {
    this.library = library;
  }

  TableCheck.Builder ship(Node file, ByteString content, Design design, List<PartReport> parts) {
    ShipChoice choice =
        ShipChoice.newBuilder().setName(design.card().name()).setDesign(content).build();
    TableCheck.Builder check =
        judge(file, List.of(new Listed(choice, List.of())), design.card().points());
    var warnings = design.warnings();
    for (int place = 0; place < parts.size(); place++) {
      PartReport part = parts.get(place);
      String warning = part.hasSystem() ? warnings.get(part.getSystem()) : null;
      if (warning != null) {
        check.addWarnings(problem(file, List.of("systems", String.valueOf(place)), warning));
      }
    }
    return check;
  }

  TableCheck.Builder fleet(Node file, FleetList.Sketch fleet) {
    List<Listed> ships = new ArrayList<>();
    List<FileProblem> warnings = new ArrayList<>();
    for (int place = 0; place < fleet.entries().size(); place++) {
      List<FleetList.Member> members = fleet.entries().get(place);
      FleetList.Member member = members.get(0);
      List<String> path = List.of("ships", String.valueOf(place));
      Optional<Node> own = Form.at(file, path).flatMap(entry -> Form.at(entry, List.of("design")));
      ships.addAll(Collections.nCopies(members.size(), new Listed(choice(member, own), path)));
      for (String warning : member.design().warnings().values()) {
        warnings.add(problem(file, path, member.name() + ": " + warning));
      }
    }
    return judge(file, ships, Math.max(fleet.limit(), fleet.fleet().points()))
        .addAllWarnings(warnings);
  }

  /** The table names a stock ship that has no name of its own. */
  private static ShipChoice choice(FleetList.Member member, Optional<Node> own) {
    ShipChoice.Builder choice = ShipChoice.newBuilder().setName(member.name());
    if (own.isPresent()) {
      return choice.setDesign(ContentFile.section(own.get())).build();
    }
    if (member.name().equals(member.design().card().name())) {
      choice.clearName();
    }
    return choice.setShip(member.design().card().id()).build();
  }

  private TableCheck.Builder judge(Node file, List<Listed> ships, int wantedPoints) {
    TableCheck.Builder check = TableCheck.newBuilder();
    List<ShipChoice> asked = ships.stream().map(Listed::choice).toList();
    int points = Math.min(Math.max(wantedPoints, cheapestOpponent()), Muster.MAX_POINTS);
    try {
      Scenario scenario = scenario();
      FleetChosen chosen =
          new Quay(0, new Muster(scenario, List.of(), points, false))
              .judge(FleetChoice.newBuilder().addAllShips(asked).build(), library, true);
      return check
          .addAllShips(sendable(asked, chosen))
          .setScenario(scenario.setup().scenario())
          .setPoints(points);
    } catch (Rejected rejected) {
      Refusal refusal = rejected.answer(0).getRefusal();
      List<String> path = refusal.hasShip() ? ships.get(refusal.getShip()).path : List.of();
      return check.addObstacles(problem(file, path, refusal.getMessage()));
    } catch (IllegalMuster illegal) {
      return check.addObstacles(problem(file, List.of(), Objects.toString(illegal.getMessage())));
    }
  }

  /** With the table's ids, which stand for a design after its first ship. */
  private static List<ShipChoice> sendable(List<ShipChoice> asked, FleetChosen chosen)
      throws Rejected {
    FleetChoice.Builder choice = FleetChoice.newBuilder();
    Set<String> sent = new HashSet<>();
    for (int index = 0; index < asked.size(); index++) {
      String id = chosen.getShips(index).getShip();
      ShipChoice.Builder ship = asked.get(index).toBuilder().setShip(id);
      choice.addShips(sent.add(id) ? ship : ship.clearDesign());
    }
    if (choice.build().getSerializedSize() > MAX_CHOICE_BYTES) {
      throw new Rejected(
          "bad-fleet",
          "A fleet's designs at a table are at most " + MAX_CHOICE_BYTES / 1024 + " kB in all.");
    }
    return choice.getShipsList();
  }

  private Scenario scenario() throws Rejected {
    return library.scenarios().values().stream()
        .filter(scenario -> Muster.isBuyable(scenario) && scenario.setup().seats() == 2)
        .findFirst()
        .orElseThrow(
            () -> new Rejected("bad-fleet", "This server has no scenario for two bought fleets."));
  }

  private int cheapestOpponent() {
    return library.ships().values().stream()
        .filter(Design::isArmed)
        .mapToInt(design -> design.card().points())
        .min()
        .orElse(0);
  }

  /** An empty path is the file as a whole, which has no line. */
  private static FileProblem problem(Node file, List<String> path, String message) {
    int line = path.isEmpty() ? 0 : Form.at(file, path).map(Node::line).orElse(0);
    return FileProblem.newBuilder().setLine(line).setMessage(message).addAllPath(path).build();
  }
}
