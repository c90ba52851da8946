package hexfleet.host.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.Stock;
import hexfleet.rules.design.Design;
import hexfleet.rules.ship.Mount;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ShipFileTest {
  private static final String CLEAN =
      """
      name: Épée Longue
      hull: cruiser
      armour: 4
      shields: 2
      screens: 1
      systems:
        - {type: battery, class: 3, arcs: [6, 1, 2], count: 2}
        - {type: railgun, id: spine, mount: heavy, bearing: 0}
        - {type: railgun, id: chaser, mount: light, bearing: 180, turret: true}
        - {type: magazine, su: 2, rounds: {heavy: 5, light: 20}, feeds: [spine, chaser]}
        - {type: ballistic-fire-control, level: 1}
        - {type: gatling, facing: port}
        - {type: aether-screw}
      """;

  private static Design read(byte[] bytes) throws BadContent {
    return Stock.LIBRARY.readShip(new ContentFile("test.yaml", bytes));
  }

  private static List<String> errors(byte[] bytes) {
    return org.junit.jupiter.api.Assertions.assertThrows(BadContent.class, () -> read(bytes))
        .getMessage()
        .lines()
        .toList();
  }

  private static List<String> errors(String text) {
    return errors(text.getBytes(UTF_8));
  }

  @Test
  void massAndPointsFollowTheFilesOrder() throws BadContent {
    var design = read(CLEAN.getBytes(UTF_8));

    assertThat(design.systems())
        .extracting(Design.Item::mass)
        .containsExactly(10, 14, 6, 4, 3, 6, 4);
    assertThat(design.mass()).isEqualTo(60);
    assertThat(design.card().points()).isEqualTo(50 + 3 * 34 + 4 * (14 + 6 + 6));
  }

  @Test
  void onlyANameAndAHullAreNeeded() throws BadContent {
    assertThat(read("name: Bare\nhull: escort\nsystems:\n".getBytes(UTF_8)).card().mounts())
        .extracting(Mount::name)
        .containsExactly("Helm", "Aether screw", "Fire control");
  }

  static Stream<byte[]> asPeopleSaveIt() {
    return Stream.concat(
        Stream.of(
                CLEAN.replace("\n", "\r\n"),
                "\uFEFF" + CLEAN,
                CLEAN.replace(": ", ":\u00A0"),
                "---\n# Mine\n\n" + CLEAN.replace("\n", "  \n").strip(),
                CLEAN
                    .replace("cruiser", "Cruiser")
                    .replace("heavy", "HEAVY")
                    .replace("port", "Port")
                    .replace("true", "Yes")
                    .replace("[spine", "[Spine"),
                CLEAN.replace("aether-screw", "Aether screw").replace("armour", "Armour"),
                CLEAN
                    .replace("180", "-180")
                    .replace("bearing: 0", "bearing: 000")
                    .replace("su: 2", "su: '2'"),
                Normalizer.normalize(CLEAN, Normalizer.Form.NFD))
            .map(text -> text.getBytes(UTF_8)),
        Stream.of(("\uFEFF" + CLEAN).getBytes(StandardCharsets.UTF_16LE)));
  }

  @ParameterizedTest
  @MethodSource("asPeopleSaveIt")
  void aFileAsPeopleSaveItReadsAsACleanOne(byte[] bytes) throws BadContent {
    assertThat(read(bytes)).isEqualTo(read(CLEAN.getBytes(UTF_8)));
  }

  @Test
  void everyErrorComesAtOnceWithItsLineAndWhatIsAllowed() {
    assertThat(
            errors(
                """
        name: Wrong
        hull: cruiser
        sheilds: 2
        screens: 3
        systems:
          - {type: battery, class: 4, arcs: [6, 1, 2]}
          - {type: battery, class: 3, arcs: [1, 3]}
          - {type: railgun, id: spine, mount: heavy, bearing: 20}
          - {type: gatling, facing: up}
          - {type: beam, range: 30, strength: 2, arcs: [front]}
          - {type: projector, cell: [4, 1]}
          - {type: torpedo-bay}
          - {type: hangar}
          - {type: aether-screw}
        """))
        .containsExactly(
            "test.yaml:2: the ship is 4 too heavy: its mass is 68, and this hull carries 64",
            "test.yaml:3: \"sheilds\" is not a key here: use name, faction, hull, armour, shields, screens, skill, card, systems or deck",
            "test.yaml:4: screens is \"3\", but must be a whole number from 0 to 2",
            "test.yaml:6: class 4 takes 1 or 2 arcs, not 3",
            "test.yaml:7: a battery's arcs must adjoin, as 6, 1 and 2 do",
            "test.yaml:8: bearing is 20, but must be a multiple of 15 degrees",
            "test.yaml:8: Spine railgun has no ammunition: list its id in the feeds of a magazine with heavy rounds",
            "test.yaml:9: facing is \"up\", but must be fore, starboard, aft or port",
            "test.yaml:10: beam is a card weapon, for a ship with a card section only",
            "test.yaml:11: cell [4, 1] is off a deck 3 wide and 7 long");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      hull: cruiser              | hull: barge                  | 2: hull is "barge", but must be escort, cruiser or battleship
      hull: cruiser              | # no hull                    | 1: hull is missing: give escort, cruiser or battleship
      armour: 4                  | armour: 1                    | 3: armour is 1, but a design takes 2 to 6
      shields: 2                 | shields: 1.5                 | 4: shields is "1.5", but must be a whole number from 0 to 5
      shields: 2                 | shields: [2]                 | 4: shields is a list, but must be a whole number from 0 to 5
      screens: 1                 | armour: 4                    | 5: "armour" is given twice, here and on line 3
      class: 3                   | class: 9                     | 7: class is "9", but must be a whole number from 1 to 4
      [6, 1, 2]                  | [6, 1, 7]                    | 7: arcs is "7", but must be a whole number from 1 to 6
      type: gatling              | type: gattling               | 12: type is "gattling", but must be battery, railgun,
      type: magazine             | type: magasine               | 10: type is "magasine"
      heavy: 5                   | heavy: 6                     | 10: these rounds need 3 SU, and the magazine has 2
      heavy: 5                   | heavy: 5, hevy: 1            | 10: "hevy" is not a key here: use light, medium or heavy
      [spine, chaser]            | [spine, chase]               | 10: no railgun has the id "chase": it can feed spine or chaser
      {type: aether-screw}       | aether-screw                 | 13: an entry of systems is "aether-screw", but must be a set of keys
      {type: aether-screw}       | {type: ballistic-fire-control} | 13: a ship takes only one ballistic-fire-control
      name: Épée Longue          | name: "A\\e[31m"             | 1: name is "A�[31m", but must be printable text
      """)
  void oneMistakeGivesOneError(String right, String wrong, String error) {
    assertThat(errors(CLEAN.replace(right, wrong)))
        .singleElement()
        .asString()
        .startsWith("test.yaml:" + error);
  }

  @Test
  void anEscortHasNineCells() {
    assertThat(
            errors(
                "name: Full\nhull: escort\nsystems:\n"
                    + "  - {type: battery, class: 1}\n".repeat(7)))
        .containsExactly(
            "test.yaml:3: the systems take 10 cells, counting the helm and the other fittings, and this hull has 9");
  }

  @Test
  void whatIsNotAShipFileAtAllSaysWhy() {
    assertThat(errors("")).containsExactly("test.yaml: is empty");
    assertThat(errors("just words")).singleElement().asString().contains("must be a set of keys");
    assertThat(errors("name: A\n\thull: escort"))
        .singleElement()
        .asString()
        .startsWith("test.yaml:2: not valid YAML");
    assertThat(errors(CLEAN.getBytes(StandardCharsets.ISO_8859_1)))
        .containsExactly("test.yaml: is not UTF-8 text: save it as UTF-8");
  }

  @Test
  void sizeNestingAndAliasesAreBounded() {
    assertThat(errors("#".repeat(ContentFile.MAX_BYTES + 1)))
        .containsExactly("test.yaml: is larger than the limit of 256 kB");
    assertThat(errors("name: " + "[".repeat(5_000)))
        .singleElement()
        .asString()
        .contains("Nesting Depth");
    assertThat(errors("name: A\nhull: escort\nsystems: [" + "{type: hangar}, ".repeat(61) + "]"))
        .containsExactly("test.yaml:3: systems has 61 entries, and the limit is 60");
    assertThat(errors("name: A\nhull: escort\nsystems: &loop [*loop]"))
        .containsExactly("test.yaml: its aliases repeat too much, or one contains itself");
    assertThat(errors("&loop {<<: *loop, name: A}")).isNotEmpty();
  }
}
