package hexfleet.rules.design;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Script.noCriticals;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.macro;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Script;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.fixture.Yaml;
import hexfleet.rules.map.Heading;
import hexfleet.rules.ship.Armour;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.state.Action;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameOptionTest {
  @Test
  @DisplayName("§8.7 ◆ Ablative armour may take the place of screens")
  void ablativeArmourMayTakeThePlaceOfScreens() {
    Piece screened = Piece.designed(ShipClass.CRUISER).has("screens", 2).ahead(3);
    Table table = stage().set("options: no-screens").with(escort(battery(2)), screened);
    assertThat(table.ship(2).condition().hull()).isEqualTo(48 + 12);
    assertThat(table.ship(2).card().points()).isEqualTo(50 + 18);
    assertThat(table.fire("4 6").hullLost(2)).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "3, 2", "6, 4"})
  @DisplayName("§8.7 Torpedoes may take the place of batteries, a die for each 3 mass")
  void torpedoesMayTakeThePlaceOfBatteriesADieForEach3Mass(int count, int strength) {
    Table table =
        stage()
            .set("options: torpedoes-only")
            .with(escort(battery(2) + ", count: " + count), target(8).has("shields", 5));
    table
        .order(1, Action.along(0, Heading.NORTH))
        .pass(2)
        .play("6 ".repeat(strength) + noCriticals(6 * strength));
    assertThat(table.ship(2).hp()).isEqualTo(20 - strength);
  }

  @Test
  @DisplayName("§13 An option makes armour over 6 count as 6")
  void anOptionMakesArmourOver6CountAs6() {
    Table table =
        stage()
            .set("options: kroozer-armour-6")
            .with(escort(macro(1)), target(3).card("front-armour", 16));
    assertThat(table.fire("6, critical 1").hullLost(2)).isEqualTo(6);
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "2, 3", "3, 4"})
  @DisplayName("§13 Armour may be rolled at set-up")
  void armourMayBeRolledAtSetUp(String die, int armour) {
    Card card =
        escort().card("armour-up-to", 4).design().fittedOut(List.of(), Yaml.HOUSE, new Script(die));
    assertThat(card.defences().armour()).isEqualTo(Armour.allRound(armour));
  }
}
