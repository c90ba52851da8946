package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.CLAW;
import static hexfleet.rules.fixture.Systems.beam;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Hex;
import hexfleet.rules.state.Action;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClawTest {
  @Test
  @DisplayName("§7.6 ◆ The Claw grabs and tears")
  void theClawGrabsAndTears() {
    Table table =
        table(
                escort(CLAW).speed(6),
                target(1).heading(0).speed(6).has("shields", 5).has("armour", 6))
            .fire("4, critical 1");
    assertThat(List.of(table.hullLost(2), table.shield(2))).containsExactly(6, 30);
    assertThat(List.of(table.where(1), table.where(2)))
        .containsExactly(new Hex(0, 0), new Hex(0, -1));
    assertThat(List.of(table.ship(1).speed(), table.ship(2).speed())).containsOnly(0);
  }

  @Test
  @DisplayName("§7.6 A 3 misses and holds nothing")
  void a3MissesAndHoldsNothing() {
    assertThat(table(escort(CLAW), target(1).heading(0).speed(6)).fire("3").where(2))
        .isEqualTo(new Hex(0, -2));
  }

  @ParameterizedTest
  @CsvSource({"0, accepted", "1, accepted", "2, out-of-range"})
  @DisplayName("§7.6 It reaches its own hex or the next")
  void itReachesItsOwnHexOrTheNext(int range, String verdict) {
    assertThat(table(escort(CLAW), target(range)).verdictOnFiring()).isEqualTo(verdict);
  }

  @Test
  @DisplayName("§7.6 Neither ship moves or turns for six phases")
  void neitherShipMovesOrTurnsForSixPhases() {
    Table table =
        table(escort(CLAW), target(1).heading(0).speed(6))
            .turn(45, 0)
            .fire("4, critical 1")
            .pass(5);
    assertThat(table.heading(1)).isZero();
    assertThat(table.where(2)).isEqualTo(new Hex(0, -1));
    assertThat(table.pass(1).heading(1)).isEqualTo(45);
    assertThat(table.where(2)).isEqualTo(new Hex(0, -2));
  }

  @Test
  @DisplayName("§2.3 A Claw lost in this step holds its victim, whichever ship is listed first")
  void aClawLostInThisStepHoldsItsVictimWhicheverShipIsListedFirst() {
    Piece grabber = escort(CLAW).card("hp", 1).ahead(1);
    Piece victim = escort(beam(1)).speed(6);
    Table victimFirst =
        table(victim, grabber, target(9))
            .order(2, Action.at(0, 1))
            .fire("beam 4, claw 4, critical 1");
    Table clawFirst =
        table(grabber, target(9).side(0), victim)
            .order(1, Action.at(0, 3))
            .order(3, Action.at(0, 1))
            .play("claw 4, critical 1, beam 4");
    assertThat(List.of(victimFirst.where(1), clawFirst.where(3))).containsOnly(new Hex(0, 0));
  }
}
