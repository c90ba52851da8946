package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.cruiser;
import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.CANNON;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.beam;
import static hexfleet.rules.fixture.Systems.railgun;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.ship.ShipClass;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeckPlanTest {
  @ParameterizedTest
  @CsvSource({
    "180, 3 4, .x. .x. ... ... ... ... ...",
    "180, 4 4, x.. x.. ... ... ... ... ...",
    "0, 4 4, ... ... ... ... ... ..x ..x",
    "0, 3 3, ... ... ... ... ... x.. x..",
    "90, 3 4, ... ... ... .xx ... ... ...",
    "90, 4 5, ... .xx ... ... ... ... ...",
    "270, 4 5, ... ... ... ... ... xx. ...",
    "270, 2 2, xx. ... ... ... ... ... ..."
  })
  @DisplayName("§6.1 A higher roll picks a lane further to the attacker's right")
  void aHigherRollPicksALaneFurtherToTheAttackersRight(int heading, String lane, String deck) {
    Table table = table(escort(CANNON), cruiser().crowded().ahead(3).heading(heading));
    assertThat(table.fire("6 6, damage 4 1 4, lane " + lane).deck(2)).isEqualTo(deck);
  }

  @ParameterizedTest
  @CsvSource({
    "ESCORT, 6 6, x..",
    "ESCORT, 1 1, ..x",
    "BATTLESHIP, 6 6, x....",
    "BATTLESHIP, 4 4, .x..."
  })
  @DisplayName("§6.2 A gun's lane outside the ship counts as the nearest")
  void aGunsLaneOutsideTheShipCountsAsTheNearest(ShipClass hull, String lane, String bow) {
    Table table = table(escort(CANNON), Piece.of(hull).crowded().ahead(3));
    assertThat(table.fire("6 6, damage 4 1 1, lane " + lane).deck(2)).startsWith(bow + " ");
  }

  @ParameterizedTest
  @CsvSource({
    "3 3 3, ... ... ...",
    "1 3 4, .x. ... ...",
    "6 2 5, .x. .x. ...",
    "4 4 4, .x. .x. .x."
  })
  @DisplayName("§6.2 Dice are laid highest first, and a 4 or more breaks")
  void diceAreLaidHighestFirstAndA4OrMoreBreaks(String damage, String deck) {
    assertThat(
            table(escort(CANNON), target(3).crowded())
                .fire("6 6, " + damage + ", lane 3 4")
                .deck(2))
        .isEqualTo(deck);
  }

  @Test
  @DisplayName("§6.2 Bare hull takes a die like any other cell")
  void bareHullTakesADieLikeAnyOtherCell() {
    Table table =
        table(escort(CANNON), target(3).has("deck", "{helm: [2, 2], aether-screw: [2, 3]}"));
    assertThat(table.fire("6 6, damage 6 6 3, lane 3 4").broken(2)).containsExactly("Helm");
  }

  @Test
  @DisplayName("§6.2 Dice that shields drop do not penetrate")
  void diceThatShieldsDropDoNotPenetrate() {
    Table table =
        table(
            escort(CANNON),
            target(3).has("shields", 2).has("deck", "{helm: [2, 1], aether-screw: [2, 2]}"));
    assertThat(table.fire("6 6, damage 6 6 4 1 1, lane 3 4").broken(2)).containsExactly("Helm");
  }

  @Test
  @DisplayName("§6.3 Each HP lost rolls a d6, and a 6 breaks a random working system")
  void eachHpLostRollsAD6AndA6BreaksARandomWorkingSystem() {
    Table table = table(escort(beam(3)), escort(beam(1)).ahead(3).broken("Lance"));
    assertThat(table.fire("4 4 4, criticals 5 6 1, of the two working systems 2").broken(2))
        .containsExactly("Lance", "Aether screw");
  }

  @Test
  @DisplayName("§6.3 Boxes roll a critical only when they cost an HP")
  void boxesRollACriticalOnlyWhenTheyCostAnHp() {
    assertThat(table(escort(battery(1)), target(3).down(0, 4)).fire("4").ship(2).hp())
        .isEqualTo(20);
    assertThat(
            table(escort(battery(1)), target(3).down(0, 5))
                .fire("4, critical 6 on system 1")
                .broken(2))
        .containsExactly("Helm");
  }

  @Test
  @DisplayName("§6.3 ◆ A railgun gets no critical beyond these")
  void aRailgunGetsNoCriticalBeyondThese() {
    Table table =
        table(escort(railgun("heavy")), target(3).crowded()).fire("1, criticals 5 5 5 5 5");
    assertThat(table.ship(2).hp()).isEqualTo(15);
    assertThat(table.broken(2)).isEmpty();
  }
}
