package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Script.noCriticals;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.beam;
import static hexfleet.rules.fixture.Systems.macro;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CardWeaponTest {
  @Test
  @DisplayName("§7.1 ◆ The target must be in range and arc")
  void theTargetMustBeInRangeAndArc() {
    Piece firer = escort(beam(1));
    assertThat(table(firer, target(6)).verdictOnFiring()).isEqualTo(ACCEPTED);
    assertThat(table(firer, target(7)).verdictOnFiring()).isEqualTo("out-of-range");
    assertThat(table(firer, escort().at(3, -3)).verdictOnFiring()).isEqualTo("out-of-arc");
  }

  @ParameterizedTest
  @CsvSource({"1", "4", "12"})
  @DisplayName("§7.1 ◆ A d6 is rolled for each point of strength")
  void aD6IsRolledForEachPointOfStrength(int strength) {
    Table table =
        table(escort(beam(strength)), target(3))
            .fire("6 ".repeat(strength) + noCriticals(6 * strength));
    assertThat(table.ship(2).hp()).isEqualTo(20 - strength);
  }

  @Test
  @DisplayName("§7.1 A rolled strength is rolled at each firing")
  void aRolledStrengthIsRolledAtEachFiring() {
    Table table = table(escort(macro("D3+1")), target(3));
    assertThat(table.fire("strength 1, dice 6 6, criticals 1 1").ship(2).hp()).isEqualTo(18);
    assertThat(table.passTo(2, 1).fire("strength 3, dice 6 6 6 6, criticals 1 1 1 1").ship(2).hp())
        .isEqualTo(14);
  }

  @ParameterizedTest
  @CsvSource({"5, 0, 12, 0", "3, 0, 0, 0", "2, 0, 0, 6", "2, 5, 0, 6", "0, 0, 0, 18"})
  @DisplayName("§7.4 Each hit drains a shield level, or else costs an HP")
  void eachHitDrainsAShieldLevelOrElseCostsAnHp(
      int shields, int pointsDown, int shieldLeft, int hullLost) {
    Table table =
        table(escort(beam(3)), target(3).has("shields", shields).down(pointsDown, 0))
            .fire("4 4 4" + noCriticals(hullLost));
    assertThat(List.of(table.shield(2), table.hullLost(2))).containsExactly(shieldLeft, hullLost);
  }
}
