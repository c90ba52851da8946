package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.FIRE_CONTROL;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.bearingsOf;
import static hexfleet.rules.fixture.Systems.degrees;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.state.Action;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatteryTest {
  @ParameterizedTest
  @CsvSource({"1, 1, 0, 0, 0", "2, 2, 1, 0, 0", "3, 3, 2, 1, 0", "4, 4, 3, 2, 1"})
  @DisplayName("§8.1 ◆ Dice by class and range")
  void diceByClassAndRange(int grade, int to6, int to12, int to18, int to24) {
    int[] diceByBand = {to6, to12, to18, to24, 0};
    int[] bandEnds = {6, 12, 18, 24, 25};
    int range = 0;
    for (int band = 0; band < bandEnds.length; band++) {
      int dice = diceByBand[band];
      for (; range <= bandEnds[band]; range++) {
        Table table = table(escort(battery(grade)), target(range));
        if (dice == 0) {
          assertThat(table.verdictOnFiring()).as("range %d", range).isEqualTo("out-of-range");
        } else {
          assertThat(table.fire("4 ".repeat(dice)).hullLost(2))
              .as("range %d", range)
              .isEqualTo(dice);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 000112", "1, 000012", "2, 000011"})
  @DisplayName("§8.2 ◆ Damage points for each die")
  void damagePointsForEachDie(int screens, String pointsByFace) {
    Piece target = target(3).has("screens", screens).has("armour", 6);
    assertThat(
            Stream.of("1", "2", "3", "4", "5", "6")
                .map(die -> String.valueOf(table(escort(battery(1)), target).fire(die).hullLost(2)))
                .collect(Collectors.joining()))
        .isEqualTo(pointsByFace);
  }

  @Test
  @DisplayName("§8.2 Each point takes a shield point, and then a hull box")
  void eachPointTakesAShieldPointAndThenAHullBox() {
    Table table = table(escort(battery(4)), target(3).has("shields", 1)).fire("6 6 6 5");
    assertThat(List.of(table.shield(2), table.hullLost(2))).containsExactly(0, 1);
  }

  @ParameterizedTest
  @CsvSource({
    "1, -30, 30",
    "2, 30, 90",
    "3, 90, 150",
    "4, 150, 210",
    "5, -150, -90",
    "6, -90, -30"
  })
  @DisplayName("§8.3 ◆ There are six arcs of 60°")
  void thereAreSixArcsOf60Degrees(int arc, int from, int to) {
    assertThat(bearingsOf(escort("type: battery, class: 3, arcs: " + arc)))
        .isEqualTo(degrees(from, to));
  }

  @Test
  @DisplayName("§8.3 A battery's arcs adjoin")
  void aBatterysArcsAdjoin() {
    assertThat(bearingsOf(escort("type: battery, class: 2, arcs: [1, 6, 2]")))
        .isEqualTo(degrees(-90, 90));
    assertThat(bearingsOf(escort("type: battery, class: 4, arcs: [6, 1]")))
        .isEqualTo(degrees(-90, 30));
    assertThat(bearingsOf(escort(battery(1)))).hasSize(24);
    assertThat(escort("type: battery, class: 3, arcs: [1, 3]").problems())
        .singleElement()
        .asString()
        .contains("adjoin");
  }

  @Test
  @DisplayName("§8.4 Each fire control serves one target a round")
  void eachFireControlServesOneTargetARound() {
    Table one = table(escort(battery(2), battery(2)), target(3), target(4)).fire("1 1");
    assertThat(one.verdict(Action.at(1, 3))).isEqualTo("fire-control-busy");
    assertThat(one.verdict(Action.at(1, 2))).isEqualTo(ACCEPTED);
    assertThat(one.passTo(2, 1).verdict(Action.at(1, 3))).isEqualTo(ACCEPTED);

    Table two = table(escort(battery(2), battery(2), FIRE_CONTROL), target(3), target(4));
    assertThat(two.verdict(Action.at(0, 2), Action.at(1, 3))).isEqualTo(ACCEPTED);
  }

  @Test
  @DisplayName("§8.6 A bank takes one cell and one order")
  void aBankTakesOneCellAndOneOrder() {
    Table table = table(escort(battery(2) + ", count: 3"), target(7));
    assertThat(table.ship(1).card().mounts())
        .filteredOn(mount -> mount.system() instanceof Battery)
        .hasSize(1);
    assertThat(table.fire("4 5 6").hullLost(2)).isEqualTo(4);
    assertThat(table.verdictOnFiring()).isEqualTo("used");
  }

  @ParameterizedTest
  @CsvSource({"laser", "particle", "projectile"})
  @DisplayName("§8.7 ◆ A battery's look changes no rule")
  void aBatterysLookChangesNoRule(String look) {
    Piece firer = Piece.designed(ShipClass.ESCORT, battery(3) + ", look: " + look);
    assertThat(table(firer, target(3).has("screens", 1)).fire("4 5 6").hullLost(2)).isEqualTo(3);
    assertThat(firer.design().card().points()).isEqualTo(25 + 9);
    assertThat(((Weapon) firer.design().card().system(0)).look()).isEqualTo(look);
  }
}
