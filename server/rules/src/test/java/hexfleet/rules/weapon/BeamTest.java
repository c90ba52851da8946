package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Script.noCriticals;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.beam;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Table;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BeamTest {
  @ParameterizedTest
  @CsvSource({"1, 0", "2, 0", "3, 0", "4, 6", "5, 6", "6, 6"})
  @DisplayName("§7.2 ◆ Beams hit on 4, 5 or 6")
  void beamsHitOn45Or6(int die, int hullLost) {
    assertThat(table(escort(beam(1)), target(3)).fire(die + noCriticals(hullLost)).hullLost(2))
        .isEqualTo(hullLost);
  }

  @Test
  @DisplayName("§7.2 Armour and screens do not count")
  void armourAndScreensDoNotCount() {
    assertThat(
            table(escort(beam(1)), target(3).has("armour", 16).has("screens", 2))
                .fire("4, critical 1")
                .hullLost(2))
        .isEqualTo(6);
  }

  @Test
  @DisplayName("§7.2 Accuracy turns a miss into a hit on a d100 of 20 or less")
  void accuracyTurnsAMissIntoAHitOnAD100Of20OrLess() {
    Table table = table(escort(beam(3) + ", accuracy: 10"), target(3).has("shields", 3));
    assertThat(table.fire("3 4 1, accuracy 20 21").shield(2)).isEqualTo(6);
  }
}
