package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.cruiser;
import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.CANNON;
import static hexfleet.rules.fixture.Systems.bearingsOf;
import static hexfleet.rules.fixture.Systems.degrees;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CannonTest {
  @ParameterizedTest
  @CsvSource({"fore, -150, 150", "starboard, -30, 210", "aft, 30, 330", "port, 150, 390"})
  @DisplayName("§10.1 A gun fires into its own arc and the two next to it")
  void aGunFiresIntoItsOwnArcAndTheTwoNextToIt(String facing, int from, int to) {
    assertThat(bearingsOf(escort(CANNON + ", facing: " + facing))).isEqualTo(degrees(from, to));
  }

  @ParameterizedTest
  @CsvSource({"0, 3 1 1, 5", "1, 6 2 1 2, 5", "2, 1 6 5 1 2, 4", "5, 6 6 1 6 3 6 6 1, 5"})
  @DisplayName("§10.1 ◆ Each shield level adds a die, and as many of the highest are dropped")
  void eachShieldLevelAddsADieAndAsManyOfTheHighestAreDropped(int level, String dice, int damage) {
    Table table = table(escort(CANNON), target(3).has("shields", level).has("armour", 6));
    assertThat(table.fire("6 6, " + dice + ", lane 3 4").hullLost(2)).isEqualTo(damage);
  }

  @Test
  @DisplayName("§10.5 Difficulty is the target's speed plus range, and damage is 3d6")
  void difficultyIsTheTargetsSpeedPlusRangeAndDamageIs3d6() {
    Piece[] ships = {escort(CANNON), target(7).speed(4)};
    assertThat(table(ships).fire("4 4, damage 3 3 2, lane 3 4").hullLost(2)).isEqualTo(8);
    assertThat(table(ships).fire("4 3").hullLost(2)).isZero();
  }

  @Test
  @DisplayName("§10.5 It fires once a round for 3 power, and a hit drains a level")
  void itFiresOnceARoundFor3PowerAndAHitDrainsALevel() {
    Table table =
        table(cruiser(CANNON), target(3).has("shields", 2)).fire("6 6, damage 1 1 1 1 1, lane 3 4");
    assertThat(List.of(table.power(1), table.shield(2))).containsExactly(3, 6);
    assertThat(table.verdictOnFiring()).isEqualTo("used");
  }

  @Test
  @DisplayName("§10.5 A check that two sixes would fail is refused")
  void aCheckThatTwoSixesWouldFailIsRefused() {
    assertThat(table(escort(CANNON), target(12).speed(3)).verdictOnFiring()).isEqualTo(ACCEPTED);
    assertThat(table(escort(CANNON), target(12).speed(4)).verdictOnFiring()).isEqualTo("no-chance");
  }
}
