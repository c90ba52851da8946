package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.FIRE_CONTROL;
import static hexfleet.rules.fixture.Systems.HANGAR;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.spread;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Ordnance;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointDefenceTest {
  @ParameterizedTest
  @CsvSource({"4, 3", "5, 2", "6, 2"})
  @DisplayName("§8.5 ◆ Point defence rolls one d6 and hits on a 5 or 6")
  void pointDefenceRollsOneD6AndHitsOnA5Or6(int die, int torpedoesLeft) {
    Table table = torpedoesAt(1, escort(battery(1)));
    assertThat(table.order(1, at(table, 0, 0)).play(String.valueOf(die)).ordnance())
        .hasSize(torpedoesLeft);
  }

  @Test
  @DisplayName("§8.5 A 6 kills only one fighter")
  void a6KillsOnlyOneFighter() {
    Table table =
        table(escort(battery(1)), escort(HANGAR).ahead(3)).order(2, Action.at(0, 1)).pass(1);
    assertThat(table.order(1, at(table, 0, 0)).play("6, five fighters 1 1 1 1 1").ordnance())
        .extracting(Ordnance::strength)
        .containsExactly(5);
  }

  @Test
  @DisplayName("§8.5 It is instead of a shot at a ship")
  void itIsInsteadOfAShotAtAShip() {
    Table table = torpedoesAt(1, escort(battery(1), FIRE_CONTROL));
    assertThat(table.verdict(at(table, 0, 0), Action.at(0, 2))).isEqualTo("used");
  }

  @Test
  @DisplayName("§8.5 ◆ Point defence takes one fire control, which all class-1 batteries share")
  void pointDefenceTakesOneFireControlWhichAllClass1BatteriesShare() {
    Table one = torpedoesAt(1, escort(battery(1), battery(1), battery(2)));
    assertThat(one.verdict(at(one, 0, 0), at(one, 1, 1))).isEqualTo(ACCEPTED);
    assertThat(one.verdict(at(one, 0, 0), Action.at(2, 2))).isEqualTo("fire-control-busy");

    Table two = torpedoesAt(1, escort(battery(1), battery(1), battery(2), FIRE_CONTROL));
    assertThat(two.verdict(at(two, 0, 0), at(two, 1, 1), Action.at(2, 2))).isEqualTo(ACCEPTED);
  }

  @Test
  @DisplayName("§8.5 Its range is 1")
  void itsRangeIs1() {
    Table table = torpedoesAt(2, escort(battery(1)));
    assertThat(table.verdict(at(table, 0, 0))).isEqualTo("out-of-range");
  }

  /** Three torpedoes that will pass by to starboard. */
  private static Table torpedoesAt(int range, Piece defender) {
    return table(defender, escort(TORPEDO_BAY).at(range, -5).heading(180))
        .order(2, spread(1, 180))
        .pass(1);
  }

  private static Action at(Table table, int system, int ordnance) {
    return Action.at(system, table.ordnance().get(ordnance).id());
  }
}
