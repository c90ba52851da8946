package hexfleet.host;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.content.BadContent;
import hexfleet.host.content.ContentFile;
import hexfleet.host.content.Library;
import hexfleet.rules.form.Fields;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.ship.Faction;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.weapon.RailMount;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Random legal designs and scenarios, written as files and passed through the real reader. */
public final class RandomContent {
  private static final List<String> FACINGS = List.of("fore", "aft", "port", "starboard");
  private static final Library LIBRARY = withDesigns(new Random(14), 200);

  private RandomContent() {}

  /** Two or three sides of one or two players, among terrain, with any goals and options. */
  public static Scenario scenario(Random random) {
    return library(random, 1).scenarios().get("0");
  }

  /** So many such scenarios, with ids from "0". */
  public static Library library(Random random, int count) {
    var library = LIBRARY;
    for (int id = 0; id < count; id++) {
      library = withScenario(library, id, random);
    }
    return library;
  }

  private static Library withScenario(Library library, int id, Random random) {
    while (true) {
      try {
        return library.with(
            List.of(),
            List.of(Stock.file("" + id, scenarioText(random, random.nextInt(4) > 0, ""))));
      } catch (BadContent misplaced) {
        assertThat(misplaced).hasMessageFindingMatch("inside a planet|with a hyperdrive");
      }
    }
  }

  /** With fog, and one more ship, last of the last side: a stealthy one, placed at random. */
  public static Optional<Scenario> withGhost(long seed, Random ghost) {
    String line =
        "      - {ship: ghost, name: Ghost, at: [%d, %d], heading: %d, speed: %d}\n"
            .formatted(
                ghost.nextInt(40), ghost.nextInt(30), 15 * ghost.nextInt(24), ghost.nextInt(4));
    try {
      return Optional.of(
          LIBRARY.readScenario(Stock.file(scenarioText(new Random(seed), true, line))));
    } catch (BadContent misplaced) {
      return Optional.empty();
    }
  }

  public static <T> T pick(Random random, List<T> from) {
    return from.get(random.nextInt(from.size()));
  }

  private static String scenarioText(Random random, boolean fog, String lastShip) {
    var text = new StringBuilder("name: Random\nmap: {width: 40, height: 30}\n");
    text.append(
        "rounds: %d\nfog: %b\nlists: %s\n"
            .formatted(3 + random.nextInt(10), fog, pick(random, List.of("open", "closed"))));
    text.append("options: ")
        .append(
            Fields.words(GameOption.class).stream()
                .filter(option -> random.nextInt(6) == 0)
                .toList())
        .append("\nterrain:\n");
    for (int features = random.nextInt(6); features > 0; features--) {
      text.append(
          "  - {type: %s, at: %s, radius: %d}\n"
              .formatted(
                  pick(random, List.of("planet", "star", "asteroids", "asteroids")),
                  place(random),
                  random.nextInt(3)));
    }
    text.append("sides:\n");
    int sides = 2 + random.nextInt(4) / 3;
    var ids = LIBRARY.ships().keySet().stream().filter(id -> !id.equals("ghost")).toList();
    var stock = List.copyOf(Stock.LIBRARY.ships().keySet());
    for (int side = 0; side < sides; side++) {
      text.append("  - name: Side ")
          .append(side)
          .append("\n    faction: ")
          .append(pick(random, Fields.words(Faction.class)))
          .append('\n');
      text.append(
          switch (random.nextInt(10)) {
            case 0 ->
                "    goal: {type: hold, at: %s, radius: 3, rounds: 2}\n".formatted(place(random));
            case 1 -> "    goal: {type: destroy, ship: S%d-0}\n".formatted((side + 1) % sides);
            case 2 -> "    goal: {type: escape, ship: S%d-0}\n".formatted(side);
            default -> "";
          });
      text.append("    ships:\n");
      for (int ship = random.nextInt(3); ship >= 0; ship--) {
        text.append(
            "      - {ship: %s, name: S%d-%d, at: %s, heading: %d, scatter: 1, player: %d}\n"
                .formatted(
                    pick(random, random.nextInt(4) == 0 ? stock : ids),
                    side,
                    ship,
                    place(random),
                    15 * random.nextInt(24),
                    1 + random.nextInt(2)));
      }
    }
    return text.append(lastShip).toString();
  }

  private static String place(Random random) {
    return List.of(11 + random.nextInt(18), 8 + random.nextInt(14)).toString();
  }

  private static Library withDesigns(Random random, int count) {
    var files = new ArrayList<ContentFile>();
    for (int i = 0; i < count; i++) {
      files.add(Stock.file("design-" + i, design(random)));
    }
    files.add(
        Stock.file(
            "ghost",
            """
        name: Ghost
        hull: escort
        card: {hp: 3, speed: 15, turn: special, points: 40, holofield: stealth}
        shields: 1
        systems: [{type: salvo, range: 20, strength: 2, arcs: [front]}, {type: hyperdrive}]
        """));
    try {
      return Stock.LIBRARY.withoutScenarios().with(files, List.of());
    } catch (BadContent e) {
      throw new AssertionError(e);
    }
  }

  /** Offers a hull one random part after another, and keeps those that leave it legal. */
  private static String design(Random random) {
    String text =
        "name: Random\nhull: %s\narmour: %d\nshields: %d\nscreens: %d\nsystems:\n"
            .formatted(
                pick(random, Fields.words(ShipClass.class)),
                2 + random.nextInt(5),
                random.nextInt(4),
                random.nextInt(3));
    for (int offer = 0; offer < 10; offer++) {
      String longer = text + part(random, offer);
      text = isLegal(longer) ? longer : text;
    }
    return text;
  }

  private static String part(Random random, int number) {
    int first = random.nextInt(6);
    String mount = pick(random, Fields.words(RailMount.class));
    return "  - {type: "
        + switch (random.nextInt(12)) {
          case 0 -> "battery, class: 1, count: " + (1 + random.nextInt(4));
          case 1, 2 -> {
            int grade = 2 + random.nextInt(3);
            yield "battery, class: %d, count: %d, arcs: %s"
                .formatted(
                    grade,
                    1 + random.nextInt(3),
                    IntStream.range(0, grade == 4 ? 2 : 3)
                        .mapToObj(i -> (first + i) % 6 + 1)
                        .toList());
          }
          case 3, 4 ->
              "railgun, id: g%d, mount: %s, bearing: %d, turret: %b}\n  - {type: magazine, su: 1, rounds: {%s: %d}, feeds: [g%d]"
                  .formatted(
                      number,
                      mount,
                      15 * random.nextInt(24),
                      random.nextBoolean(),
                      mount,
                      1 + random.nextInt(5),
                      number);
          case 5, 6, 7, 8 ->
              pick(random, List.of("gatling", "cannon", "projector", "torpedo-bay"))
                  + ", facing: "
                  + pick(random, FACINGS);
          case 9, 10 -> pick(random, List.of("missile-bay", "hangar", "hyperdrive"));
          default ->
              pick(
                  random,
                  List.of(
                      "aether-screw",
                      "fire-control",
                      "targeting, bonus: 10",
                      "ballistic-fire-control, level: 2"));
        }
        + "}\n";
  }

  private static boolean isLegal(String text) {
    try {
      return Stock.LIBRARY.readShip(Stock.file(text)) != null;
    } catch (BadContent illegal) {
      return false;
    }
  }
}
