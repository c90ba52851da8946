package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.GATLING;
import static hexfleet.rules.fixture.Systems.MISSILE_BAY;
import static hexfleet.rules.fixture.Systems.bearingsOf;
import static hexfleet.rules.fixture.Systems.degrees;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Stage;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Event.Kind;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GatlingTest {
  @Test
  @DisplayName("§10.2 ◆ A gatling fires once every phase, for no power, in the standard arcs")
  void aGatlingFiresOnceEveryPhaseForNoPowerInTheStandardArcs() {
    Table table = table(escort(GATLING), target(5));
    for (int phase = 1; phase <= 7; phase++) {
      assertThat(table.verdict(Action.at(0, 2), Action.at(0, 2))).isEqualTo("used");
      assertThat(table.fire("1 1").power(1)).isEqualTo(3);
    }
    assertThat(bearingsOf(escort(GATLING))).isEqualTo(degrees(-150, 150));
    assertThat(bearingsOf(escort(GATLING + ", facing: starboard"))).isEqualTo(degrees(-30, 210));
  }

  @ParameterizedTest
  @CsvSource({"[], 2 3, 2 2", "[gatling-triple-range], 4 4, 4 3"})
  @DisplayName("§10.2 ◆ Difficulty is speed plus twice the range, or three times as an option")
  void difficultyIsSpeedPlusTwiceTheRangeOrThreeTimesAsAnOption(
      String options, String hit, String miss) {
    Stage stage = stage().set("options: " + options);
    Piece[] ships = {escort(GATLING), target(3).speed(2)};
    assertThat(stage.with(ships).fire(hit + ", damage 1, lane 3 4").hullLost(2)).isEqualTo(1);
    assertThat(stage.with(ships).fire(miss).hullLost(2)).isZero();
  }

  @Test
  @DisplayName("§10.2 ◆ Damage is 1d6, and shields work as usual but lose nothing")
  void damageIs1d6AndShieldsWorkAsUsualButLoseNothing() {
    assertThat(table(escort(GATLING), target(2)).fire("6 6, damage 5, lane 3 4").hullLost(2))
        .isEqualTo(5);
    Table shielded =
        table(escort(GATLING), target(2).has("shields", 2)).fire("6 6, damage 5 2 6, lane 3 4");
    assertThat(List.of(shielded.hullLost(2), shielded.shield(2))).containsExactly(2, 12);
  }

  @Test
  @DisplayName("§10.2 ◆ It is meant mainly for torpedoes, missiles and fighters")
  void itIsMeantMainlyForTorpedoesMissilesAndFighters() {
    Table table =
        table(escort(GATLING).withDefaultModes(), escort(MISSILE_BAY).ahead(2))
            .order(2, Action.at(0, 1))
            .play("guard 1 1");
    assertThat(table.events(Kind.GUARD_HIT)).hasSize(1);
    assertThat(table.ordnance()).isEmpty();
  }
}
