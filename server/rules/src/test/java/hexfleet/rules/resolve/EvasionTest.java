package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.beam;
import static hexfleet.rules.fixture.Systems.salvo;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Stage;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Heading;
import hexfleet.rules.state.Action;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvasionTest {
  @ParameterizedTest
  @CsvSource({"plain", "stealth"})
  @DisplayName("§4.5 ◆ A holofield cuts the chance to hit by 60%")
  void aHolofieldCutsTheChanceToHitBy60Percent(String holofield) {
    Table table = table(escort(beam(3)), target(3).card("holofield", holofield));
    assertThat(table.fire("4 4 3, evasion 60 61, critical 1").hullLost(2)).isEqualTo(6);
  }

  @Test
  @DisplayName("§4.5 A holofield in cover cuts it by 72%")
  void aHolofieldInCoverCutsItBy72Percent() {
    Table table =
        stage().asteroids(0, -3).with(escort(beam(2)), target(3).card("holofield", "plain"));
    assertThat(table.fire("4 4, evasion 72 73, critical 1").hullLost(2)).isEqualTo(6);
  }

  @Test
  @DisplayName("§4.5 A battery's scoring die is cancelled whole")
  void aBatterysScoringDieIsCancelledWhole() {
    Table table = table(escort(battery(3)), target(3).card("holofield", "plain"));
    assertThat(table.fire("6 4 1, evasion 60 61").hullLost(2)).isEqualTo(1);
  }

  @Test
  @DisplayName("§4.5 Only holofields affect ordnance")
  void onlyHolofieldsAffectOrdnance() {
    Stage cover = stage().asteroids(0, -3);
    Action launch = Action.along(0, Heading.NORTH);
    assertThat(
            cover
                .with(escort(salvo(1)), target(3))
                .order(1, launch)
                .play("6, critical 1")
                .hullLost(2))
        .isEqualTo(6);
    assertThat(
            cover
                .with(escort(salvo(2)), target(3).card("holofield", "plain"))
                .order(1, launch)
                .play("6 6, evasion 60 61, critical 1")
                .hullLost(2))
        .isEqualTo(6);
  }
}
