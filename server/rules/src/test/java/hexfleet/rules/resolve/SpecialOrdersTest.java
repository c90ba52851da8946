package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.CANNON;
import static hexfleet.rules.fixture.Systems.beam;
import static hexfleet.rules.fixture.Systems.railgun;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Special;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecialOrdersTest {
  @ParameterizedTest
  @CsvSource({"20, 6", "25, 7", "30, 9"})
  @DisplayName("§3.5 Full ahead is one and a half times top speed, for one round")
  void fullAheadIsOneAndAHalfTimesTopSpeedForOneRound(int cm, int hexes) {
    Table table =
        stage().deploying().with(escort().card("speed", cm)).nextRound(0, Special.FULL_AHEAD);
    assertThat(table.passTo(2, 6).where(1)).isEqualTo(new Hex(0, -hexes));
  }

  @Test
  @DisplayName("§3.5 Lock on rolls each 1 once more, from the next round")
  void lockOnRollsEach1OnceMoreFromTheNextRound() {
    Table table =
        table(escort(beam(3)), target(3).has("shields", 5))
            .nextRound(0, Special.LOCK_ON)
            .fire("1 1 2");
    assertThat(table.passTo(2, 1).fire("1 1 2, again 4 1").shield(2)).isEqualTo(24);
  }

  @Test
  @DisplayName("§3.5 Lock on adds 1 to checks")
  void lockOnAdds1ToChecks() {
    Piece firer = escort(CANNON).under(Special.LOCK_ON);
    assertThat(table(firer, target(10)).fire("3 3, damage 1 1 1, lane 3 4").hullLost(2))
        .isEqualTo(3);
    assertThat(table(firer, target(10)).fire("3 2").hullLost(2)).isZero();
  }

  @Test
  @DisplayName("§3.5 Lock on adds 10 to railguns")
  void lockOnAdds10ToRailguns() {
    Piece firer = escort(railgun("medium")).under(Special.LOCK_ON);
    assertThat(table(firer, target(3).has("shields", 1)).fire("85").shield(2)).isZero();
    assertThat(table(firer, target(3).has("shields", 1)).fire("86").shield(2)).isEqualTo(6);
  }

  @Test
  @DisplayName("§3.5 Under Come about its targets evade as if in cover")
  void underComeAboutItsTargetsEvadeAsIfInCover() {
    Table table = table(escort(beam(2)).under(Special.COME_ABOUT), target(3).has("shields", 2));
    assertThat(table.fire("4 4, evasion 30 31").shield(2)).isEqualTo(6);
  }
}
