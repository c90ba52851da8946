package hexfleet.host.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import hexfleet.host.Stock;
import hexfleet.protocol.messages.ScenarioSource;
import hexfleet.rules.dice.KeyedChance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenarioFileTest {
  private static final String DUEL =
      """
      name: Duel
      sides:
        - {name: West, ships: [{ship: gothic-cruiser, name: One, at: [6, 14]}]}
        - {name: East, ships: [{ship: my-ship, name: Two, at: [30, 14]}]}
      """;

  @TempDir Path data;

  private void write(String name, String text) throws IOException {
    Files.createDirectories(data.resolve(name).getParent());
    Files.writeString(data.resolve(name), text);
  }

  @Test
  void aHostsOwnFilesJoinTheStockOnesAndAScenarioMayReplaceOne() throws Exception {
    write("ships/My-Ship.YML", "name: Mine\nhull: escort");
    write("ships/notes.txt", "not a ship");
    write("ships/._My-Ship.yaml", "what macOS leaves on a memory stick");
    write("scenarios/duel.yaml", DUEL);

    var library = Stock.LIBRARY.withFolder(data);
    var battle = library.scenarios().get("duel").begin(List.of(), KeyedChance.seeded(1, 0));

    assertThat(library.scenarios()).containsKeys("patrol", "duel");
    assertThat(battle.ships())
        .extracting(
            ship ->
                ship.card().name() + " " + ship.course().heading().degrees() + " " + ship.speed())
        .containsExactly("Gothic cruiser 90 4", "Mine 270 6");
    assertThat(battle.setup().fog()).isTrue();
  }

  @Test
  void aHostsShipTakesAStockShipsPlaceExceptInTheStockScenarios() throws Exception {
    write("ships/gothic-cruiser.yaml", "name: Mine\nhull: escort");
    write("scenarios/own.yaml", DUEL.replace("my-ship", "chaos-escort"));

    var library = Stock.LIBRARY.withFolder(data);

    assertThat(library.ships()).hasSameSizeAs(Stock.LIBRARY.ships());
    assertThat(library.ships().get("gothic-cruiser").card().name()).isEqualTo("Mine");
    for (var names : List.of(List.of("own", "Mine"), List.of("line-of-battle", "Gothic cruiser"))) {
      var offered = library.scenarios().get(names.get(0));
      assertThat(List.of(offered, Library.reread(library.sourceOf(offered))))
          .extracting(scenario -> scenario.placements().get(0).design().card().name())
          .containsOnly(names.get(1));
    }
  }

  @Test
  void storedBattlesShareAReadingOnlyIfAllTheirFilesAreTheSame() throws Exception {
    var source = Stock.LIBRARY.sourceOf(Stock.LIBRARY.scenarios().get("duel"));
    var edited = source.toBuilder();
    edited.getShipsBuilder(0).setContent(ByteString.copyFromUtf8("name: Mine\nhull: escort"));

    var first = Library.reread(source);

    assertThat(Library.reread(ScenarioSource.parseFrom(source.toByteArray()))).isSameAs(first);
    assertThat(Library.reread(edited.build()).placements().get(0).design().card().name())
        .isEqualTo("Mine");
  }

  @Test
  void theErrorsOfAllFilesComeTogether() throws IOException {
    write("ships/twin.yaml", "name: Mine\nhull: escort");
    write("ships/twin.yml", "name: Mine\nhull: escort");
    write("scenarios/duel.yaml", DUEL);

    assertThatThrownBy(() -> Stock.LIBRARY.withFolder(data))
        .hasMessageContaining("twin.yml: the id \"twin\" is taken")
        .hasMessageContaining("duel.yaml:4: there is no ship \"my-ship\": choose gothic-cruiser, ");
  }

  @Test
  void everyErrorComesAtOnce() {
    assertThatThrownBy(
            () ->
                Stock.LIBRARY.readScenario(
                    Stock.file(
                        """
        name: Wrong
        fog: thick
        options: [no-guns]
        terrain:
          - {type: planet, at: [18, 14], radius: 2}
          - {type: star, at: [50, 3], radius: 3}
        sides:
          - name: West
            goal: {type: escape, ship: One}
            ships:
              - {ship: gothic-cruiser, name: One, at: [18, 15], speed: 1}
              - {ship: chaos-escort, name: one, at: [3], heading: 10}
          - {name: East, goal: {type: destroy, ship: Three}}
        """)))
        .extracting(error -> error.getMessage().lines().toList())
        .isEqualTo(
            List.of(
                "test.yaml:2: fog is \"thick\", but must be true or false",
                "test.yaml:3: options is \"no-guns\", but must be no-screens, torpedoes-only, gatling-triple-range or kroozer-armour-6",
                "test.yaml:6: [50, 3] is off the map: columns run from 0 to 35 and rows from 0 to 27",
                "test.yaml:6: radius is \"3\", but must be a whole number from 0 to 2",
                "test.yaml:9: no ship of this side with a hyperdrive is named \"One\"",
                "test.yaml:11: that hex is inside a planet or a star",
                "test.yaml:11: speed is \"1\", but must be a whole number from 2 to 4",
                "test.yaml:12: at takes a column and a row, such as [6, 14]",
                "test.yaml:12: heading is 10, but must be a multiple of 15 degrees",
                "test.yaml:12: another ship is already named \"one\"",
                "test.yaml:13: a side needs at least one ship",
                "test.yaml:13: no ship of another side is named \"Three\": choose One or one"));
  }

  @Test
  void theMapAndTheFleetsAreBounded() {
    var fleets =
        IntStream.range(0, 2)
            .mapToObj(
                side ->
                    "  - name: Side\n    ships:\n"
                        + IntStream.range(0, 101)
                            .mapToObj(
                                ship ->
                                    "      - {ship: chaos-escort, name: S%d-%d, at: [1, 1]}\n"
                                        .formatted(side, ship))
                            .collect(Collectors.joining()));

    assertThatThrownBy(
            () ->
                Stock.LIBRARY.readScenario(
                    Stock.file(
                        "name: Vast\nmap: {width: 100000, height: 28}\nsides:\n"
                            + fleets.collect(Collectors.joining()))))
        .hasMessage(
            """
            test.yaml:2: width is "100000", but must be a whole number from 8 to 200
            test.yaml:3: the sides have 202 ships, and a battle takes at most 200""");
  }
}
