package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.cruiser;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.state.Action;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MagazineTest {
  private static final String LIGHT = "type: railgun, id: a, mount: light";
  private static final String MEDIUM = "type: railgun, id: b, mount: medium";

  @ParameterizedTest
  @CsvSource({"light, 20", "medium, 10", "heavy, 5"})
  @DisplayName("§9.1 One SU holds 20 light, 10 medium or 5 heavy rounds")
  void oneSuHolds20Light10MediumOr5HeavyRounds(String mount, int rounds) {
    String gun = "type: railgun, id: a, mount: " + mount;
    assertThat(cruiser(gun, magazine(1, mount + ": " + rounds, "a")).problems()).isEmpty();
    assertThat(cruiser(gun, magazine(1, mount + ": " + (rounds + 1), "a")).problems())
        .singleElement()
        .asString()
        .contains("need 2 SU");
  }

  @Test
  @DisplayName("§9.6 ◆ Magazines are bought separately and loaded by type")
  void magazinesAreBoughtSeparatelyAndLoadedByType() {
    assertThat(cruiser(LIGHT).problems()).singleElement().asString().contains("no ammunition");
    assertThat(cruiser(LIGHT, magazine(1, "medium: 10", "a")).problems())
        .singleElement()
        .asString()
        .contains("no ammunition");
    assertThat(cruiser(LIGHT, MEDIUM, magazine(1, "light: 10, medium: 5", "a, b")).problems())
        .isEmpty();
    assertThat(cruiser(LIGHT, MEDIUM, magazine(1, "light: 11, medium: 5", "a, b")).problems())
        .hasSize(1);
  }

  @Test
  @DisplayName("§9.6 A gun stops when its own type of round runs out")
  void aGunStopsWhenItsOwnTypeOfRoundRunsOut() {
    Table table =
        table(cruiser(LIGHT, MEDIUM, magazine(1, "light: 1, medium: 5", "a, b")), target(3))
            .fire("100");
    assertThat(table.verdictOnFiring()).isEqualTo("no-ammunition");
    assertThat(table.verdict(Action.at(1, 2))).isEqualTo(ACCEPTED);
  }

  @ParameterizedTest
  @CsvSource({"1, 3", "2, 5", "3, 7"})
  @DisplayName("§9.6 ◆ A magazine feeds one gun, and each further gun costs 2 SU")
  void aMagazineFeedsOneGunAndEachFurtherGunCosts2Su(int guns, int mass) {
    List<String> ids = List.of("a", "b", "c").subList(0, guns);
    Piece ship =
        Piece.designed(ShipClass.CRUISER, magazine(3, "light: 60", String.join(", ", ids)));
    ids.forEach(id -> ship.plus("type: railgun, mount: light, id: " + id));
    assertThat(ship.design().systems().get(0).mass()).isEqualTo(mass);
  }

  @Test
  @DisplayName("§9.6 Guns on one magazine share its rounds")
  void gunsOnOneMagazineShareItsRounds() {
    Table table =
        table(
            cruiser(LIGHT, "type: railgun, id: b, mount: light", magazine(1, "light: 1", "a, b")),
            target(3));
    assertThat(table.verdict(Action.at(0, 2), Action.at(1, 2))).isEqualTo("no-ammunition");
  }

  private static String magazine(int su, String rounds, String feeds) {
    return "type: magazine, su: %d, rounds: {%s}, feeds: [%s]".formatted(su, rounds, feeds);
  }
}
