package hexfleet.host.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.host.Stock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a server makes of a data folder with broken ships and scenarios. */
class SkippedFilesTest {
  private static final String SHIP = "name: Mine\nhull: escort";

  @TempDir Path data;

  private void write(String name, String text) throws IOException {
    Files.createDirectories(data.resolve(name).getParent());
    Files.writeString(data.resolve(name), text);
  }

  private void writeDuel(String id, String ship) throws IOException {
    write(
        "scenarios/" + id + ".yaml",
        """
        name: Own
        sides:
          - {name: West, ships: [{ship: chaos-escort, name: One, at: [6, 14]}]}
          - {name: East, ships: [{ship: %s, name: Two, at: [30, 14]}]}
        """
            .formatted(ship));
  }

  @Test
  void aBrokenShipIsSkippedWithTheScenariosThatUseItAndTheRestAreOffered() throws IOException {
    write("ships/bad.yaml", "name: Bad\nhull: barge\ncolour: red");
    write("ships/good.yaml", SHIP);
    writeDuel("with-bad", "bad");
    writeDuel("with-good", "good");

    var library = Stock.LIBRARY.withSoundFilesOf(data);

    assertThat(library.ships()).containsKey("good").doesNotContainKey("bad");
    assertThat(library.scenarios()).containsKey("with-good").doesNotContainKey("with-bad");
    assertThat(library.skipped())
        .satisfiesExactly(
            ship -> assertThat(ship).contains("bad.yaml:2:", "bad.yaml:3:"),
            scenario -> assertThat(scenario).contains("with-bad.yaml:4:", "\"bad\""));
    assertThatThrownBy(() -> Stock.LIBRARY.withFolder(data))
        .hasMessage(String.join("\n", library.skipped()));
  }

  @Test
  void aBrokenFileLeavesTheStockOneOnOfferButNotInTheHostsScenarios() throws IOException {
    write("ships/gothic-cruiser.yaml", "name: [");
    write("scenarios/duel.yaml", "");
    writeDuel("own", "gothic-cruiser");

    var library = Stock.LIBRARY.withSoundFilesOf(data);

    assertThat(library.ships()).containsExactlyEntriesOf(Stock.LIBRARY.ships());
    assertThat(library.scenarios()).containsExactlyEntriesOf(Stock.LIBRARY.scenarios());
    assertThat(library.skipped())
        .hasSize(3)
        .last()
        .asString()
        .endsWith("own.yaml: it uses the ship \"gothic-cruiser\", whose file is broken");
  }

  @Test
  void aBattleStoresTheFileThatWasOfferedWhenTwoHaveOneId() throws Exception {
    write("ships/twin.yaml", SHIP);
    write("ships/twin.yml", "name: Other\nhull: cruiser");
    writeDuel("own", "twin");

    var library = Stock.LIBRARY.withSoundFilesOf(data);

    var stored = Library.reread(library.sourceOf(library.scenarios().get("own")));
    assertThat(stored.placements().get(1).design().card().name()).isEqualTo("Mine");
    assertThat(library.skipped()).singleElement().asString().contains("twin.yml", "is taken");
  }

  @Test
  void whatCannotBeReadIsSkippedToo() throws IOException {
    write("ships/good.yaml", SHIP);
    Files.createDirectory(data.resolve("ships/folder.yaml"));
    Files.createSymbolicLink(data.resolve("ships/link.yaml"), data.resolve("gone"));
    write("scenarios", "a file where a folder belongs");

    var library = Stock.LIBRARY.withSoundFilesOf(data);

    assertThat(library.ships()).containsKey("good");
    assertThat(library.skipped())
        .satisfiesExactly(
            entry -> assertThat(entry).endsWith("folder.yaml: is not a plain file"),
            entry -> assertThat(entry).endsWith("link.yaml: there is no such file"),
            entry -> assertThat(entry).endsWith("scenarios: is not a folder"));
  }
}
