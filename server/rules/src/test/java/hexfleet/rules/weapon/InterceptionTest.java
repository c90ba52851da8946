package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.cruiser;
import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.CANNON;
import static hexfleet.rules.fixture.Systems.GATLING;
import static hexfleet.rules.fixture.Systems.MISSILE_BAY;
import static hexfleet.rules.fixture.Systems.PROJECTOR;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.beam;
import static hexfleet.rules.fixture.Systems.macro;
import static hexfleet.rules.fixture.Systems.railgun;
import static hexfleet.rules.fixture.Systems.salvo;
import static hexfleet.rules.fixture.Systems.spread;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Heading;
import hexfleet.rules.state.Action;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class InterceptionTest {
  @ParameterizedTest(name = "{0}")
  @MethodSource("weapons")
  @DisplayName("§11.3 ◆ A ship's weapons may shoot torpedoes down")
  void aShipsWeaponsMayShootTorpedoesDown(String weapon, Piece firer, String hit, String miss) {
    assertThat(torpedoesLeft(firer, hit)).isEqualTo(2);
    assertThat(torpedoesLeft(firer, miss)).isEqualTo(3);
  }

  /** At range 2: difficulty 20 for a module, and 22 for a gatling. */
  static Stream<Arguments> weapons() {
    return Stream.of(
        arguments("gatling", escort(GATLING), "4 5", "4 4"),
        arguments("cannon", escort(CANNON), "4 5", "4 4"),
        arguments("projector", cruiser(PROJECTOR + ", facing: starboard"), "4 5", "4 4"),
        arguments("beam", escort(beam(1)).heading(90), "6", "5"),
        arguments("macro gun", escort(macro(1)).heading(90), "6", "5"),
        arguments("battery", escort(battery(2)).heading(90), "6 1", "5 5"),
        arguments("railgun", escort(railgun("light")).heading(90), "15", "16"));
  }

  @Test
  @DisplayName("§11.3 Each hit takes one strength from a salvo")
  void eachHitTakesOneStrengthFromASalvo() {
    Table table =
        table(escort(beam(3)), escort(salvo(6)).ahead(5))
            .order(2, Action.along(0, new Heading(12)))
            .pass(1);
    table
        .order(1, Action.at(0, table.ordnance().get(0).id()))
        .play("6 6 5, four left 6 6 6 6, criticals 1 1 1 1");
    assertThat(table.hullLost(1)).isEqualTo(24);
  }

  @ParameterizedTest
  @CsvSource({"3 3, 0", "3 2, 1"})
  @DisplayName("§11.3 A missile's speed counts as 12")
  void aMissilesSpeedCountsAs12(String check, int left) {
    Table table =
        table(escort(CANNON), escort(MISSILE_BAY).ahead(7)).order(2, Action.at(0, 1)).pass(1);
    assertThat(table.order(1, Action.at(0, table.ordnance().get(0).id())).play(check).ordnance())
        .hasSize(left);
  }

  private static int torpedoesLeft(Piece firer, String dice) {
    Table table =
        table(firer, escort(TORPEDO_BAY).at(2, -5).heading(180)).order(2, spread(1, 180)).pass(1);
    return table.order(1, Action.at(0, table.ordnance().get(0).id())).play(dice).ordnance().size();
  }
}
