package hexfleet.host.shipyard;

import com.google.protobuf.ByteString;
import hexfleet.host.content.Library;
import hexfleet.protocol.messages.CheckShip;
import hexfleet.protocol.messages.FileForm;
import hexfleet.protocol.messages.FileKey;
import hexfleet.protocol.messages.HullOffer;
import hexfleet.protocol.messages.LevelOffer;
import hexfleet.protocol.messages.PartReport;
import hexfleet.protocol.messages.ShipReport;
import hexfleet.protocol.messages.Yard;
import hexfleet.rules.design.Shipwright;
import hexfleet.rules.form.Fields;
import hexfleet.rules.scenario.FleetList;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.weapon.RailMount;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What is on offer and what it weighs, found by putting trial ships to the real reader. */
final class Offers {
  private static final int ARCS = 6;

  private final Surveys surveys;
  private final Yard.Builder yard = Yard.newBuilder();

  private Offers(Surveys surveys) {
    this.surveys = surveys;
  }

  static Yard.Builder of(Library library, Surveys surveys) {
    Map<String, FileForm> forms = new LinkedHashMap<>();
    Questions questions = new Questions(forms);
    var unused = Shipwright.read(questions, "", library.house());
    Offers offers = new Offers(surveys);
    Yard.Builder yard =
        offers.yard.setShip(questions.form()).putAllForms(forms).setMostShips(FleetList.MAX_SHIPS);
    Fields.words(ShipClass.class).forEach(hull -> yard.addHulls(offers.hull(hull)));
    forms.forEach(
        (type, form) -> offers.starters(type, form).forEach(keys -> offers.offer(type, keys)));
    for (RailMount mount : RailMount.values()) {
      yard.putRoundsASu(Fields.word(mount), mount.roundsASu());
    }
    library.ships().entrySet().stream()
        .filter(ship -> !ship.getValue().isCard())
        .forEach(ship -> yard.addExamples(ship.getKey()));
    return yard;
  }

  private HullOffer.Builder hull(String id) {
    ShipReport bare = trial(id, "");
    HullOffer.Builder hull =
        HullOffer.newBuilder()
            .setId(id)
            .setCapacity(bare.getCapacity())
            .setPoints(bare.getCard().getPoints());
    yard.getShip().getKeysList().stream()
        .filter(key -> key.getKind() == FileKey.Kind.NUMBER)
        .forEach(key -> hull.addLevels(level(id, key)));
    return hull;
  }

  private LevelOffer.Builder level(String hull, FileKey key) {
    String name = key.getKey();
    int least = Integer.parseInt(key.getFallback());
    int most = least;
    while (most < key.getMost() && !blames(trial(hull, name + ": " + (most + 1)), name)) {
      most++;
    }
    PartReport one = trial(hull, name + ": " + (least + 1)).getFittings(1);
    return LevelOffer.newBuilder()
        .setKey(name)
        .setGroup(one.getGroup())
        .setLeast(least)
        .setMost(most)
        .setMass(one.getMass())
        .setPoints(one.getPoints());
  }

  /** The keys that each offer of a type starts with. A type that requires none needs no line. */
  private List<String> starters(String type, FileForm form) {
    return switch (type) {
      case "battery" -> batteries(key(form, "class"));
      case "railgun" ->
          key(form, "mount").getChoicesList().stream().map(mount -> ", mount: " + mount).toList();
      case "magazine" -> List.of(", su: 1");
      case "targeting" -> List.of(", bonus: " + key(form, "bonus").getChoices(0));
      default -> List.of("");
    };
  }

  /** Notes every legal size, and gives the narrowest of each class, pointing ahead. */
  private List<String> batteries(FileKey grades) {
    List<String> starters = new ArrayList<>();
    for (int grade = grades.getLeast(); grade <= grades.getMost(); grade++) {
      List<String> legal = new ArrayList<>();
      for (int width = 1; width <= ARCS; width++) {
        int first = width == ARCS ? 0 : ARCS - width / 2;
        String keys =
            ", class: "
                + grade
                + ", arcs: "
                + IntStream.range(first, first + width).mapToObj(arc -> arc % ARCS + 1).toList();
        ShipReport report = trialOf(entry("battery", keys));
        if (report.getProblemsCount() == 0) {
          yard.addBatteriesBuilder().setGrade(grade).setArcs(width).setMass(report.getMass());
          legal.add(keys);
        }
      }
      starters.add(legal.get(0));
    }
    return starters;
  }

  private void offer(String type, String keys) {
    String entry = entry(type, keys);
    ShipReport report = trialOf(entry);
    PartReport part = report.getParts(0);
    boolean forCardsOnly = blames(report, "type") && !part.getUnfed();
    if (!forCardsOnly) {
      yard.addPartsBuilder()
          .setName(keys.isEmpty() && part.getTakesCell() ? Surveys.title(type) : part.getName())
          .setType(type)
          .setGroup(part.getGroup())
          .setEntry(entry)
          .setMass(part.getMass())
          .setPoints(part.getPoints())
          .setTakesCell(part.getTakesCell());
    }
  }

  private ShipReport trialOf(String entry) {
    return trial(Fields.word(ShipClass.BATTLESHIP), "systems: [" + entry + "]");
  }

  private ShipReport trial(String hull, String more) {
    ByteString file = ByteString.copyFromUtf8("name: Trial\nhull: " + hull + "\n" + more);
    return surveys.ship(CheckShip.newBuilder().setContent(file).build());
  }

  private static String entry(String type, String keys) {
    return "{type: " + type + keys + "}";
  }

  private static boolean blames(ShipReport report, String key) {
    return report.getProblemsList().stream()
        .anyMatch(problem -> problem.getPathList().contains(key));
  }

  private static FileKey key(FileForm form, String name) {
    return form.getKeysList().stream()
        .filter(key -> key.getKey().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
