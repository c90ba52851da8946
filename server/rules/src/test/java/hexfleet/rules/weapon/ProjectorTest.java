package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.cruiser;
import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.PROJECTOR;
import static hexfleet.rules.fixture.Systems.SCREW;
import static hexfleet.rules.fixture.Systems.bearingsOf;
import static hexfleet.rules.fixture.Systems.degrees;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectorTest {
  private static final String LEAST_DAMAGE = ", damage 1 1 1 1 1 1, lane 3 4";

  @Test
  @DisplayName("§10.3 ◆ A projector fires once a round, gaining a used marker")
  void aProjectorFiresOnceARoundGainingAUsedMarker() {
    Table table = table(escort(PROJECTOR, SCREW, SCREW), target(10)).fire("1 1");
    assertThat(table.ship(1).marker(0).used()).isEqualTo(1);
    assertThat(table.power(1)).isEqualTo(9 - 4);
    assertThat(table.passTo(1, 6).verdictOnFiring()).isEqualTo("used");
    assertThat(table.pass(1).verdictOnFiring()).isEqualTo(ACCEPTED);
  }

  @Test
  @DisplayName("§10.3 ◆ Difficulty is the target's speed plus range")
  void difficultyIsTheTargetsSpeedPlusRange() {
    Piece[] ships = {cruiser(PROJECTOR), target(8).speed(5)};
    assertThat(table(ships).fire("5 5" + LEAST_DAMAGE).hullLost(2)).isEqualTo(6);
    assertThat(table(ships).fire("5 4").hullLost(2)).isZero();
  }

  @Test
  @DisplayName("§10.3 ◆ Damage is 6d6 and a die for each level, and it penetrates")
  void damageIs6d6AndADieForEachLevelAndItPenetrates() {
    Table table =
        table(cruiser(PROJECTOR), cruiser().crowded().ahead(3))
            .fire("6 6, damage 1 6 2 5 3 4, lane 3 4");
    assertThat(table.hullLost(2)).isEqualTo(21);
    assertThat(table.deck(2)).isEqualTo(".x. .x. .x. ... ... ... ...");

    Table shielded =
        table(cruiser(PROJECTOR), target(3).has("shields", 2))
            .fire("6 6, damage 6 1 1 2 2 5 3 3 3 3, lane 3 4");
    assertThat(shielded.hullLost(2)).isEqualTo(1 + 1 + 2 + 2 + 3 + 3 + 3 + 3);
  }

  @Test
  @DisplayName("§10.3 ◆ A hit drains a level")
  void aHitDrainsALevel() {
    Piece[] ships = {cruiser(PROJECTOR), target(10).has("shields", 2)};
    assertThat(table(ships).fire("6 6, 1 1 1 1" + LEAST_DAMAGE).shield(2)).isEqualTo(6);
    assertThat(table(ships).fire("1 1").shield(2)).isEqualTo(12);
  }

  @ParameterizedTest
  @CsvSource({"fore, -15, 15", "starboard, 45, 135", "aft, 165, 195", "port, -135, -45"})
  @DisplayName("§10.3 ◆ It fires only into the narrow arc it faces")
  void itFiresOnlyIntoTheNarrowArcItFaces(String facing, int from, int to) {
    assertThat(bearingsOf(cruiser(PROJECTOR + ", facing: " + facing))).isEqualTo(degrees(from, to));
  }
}
