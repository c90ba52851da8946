package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.cruiser;
import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.CANNON;
import static hexfleet.rules.fixture.Systems.HYPERDRIVE;
import static hexfleet.rules.fixture.Systems.PROJECTOR;
import static hexfleet.rules.fixture.Systems.SCREW;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.beam;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HullAndPowerTest {
  @Test
  @DisplayName("§5.1 ◆ A ship starts with its card's HP")
  void aShipStartsWithItsCardsHp() {
    Ship ship = table(cruiser().card("hp", 8)).ship(1);
    assertThat(ship.hp()).isEqualTo(8);
    assertThat(ship.condition().hull()).isEqualTo(48);
  }

  @ParameterizedTest
  @CsvSource({"0, 2", "5, 2", "6, 1", "11, 1"})
  @DisplayName("§5.1 HP and shield levels round up")
  void hpAndShieldLevelsRoundUp(int lost, int shown) {
    Ship ship = table(escort().card("hp", 2).has("shields", 2).down(lost, lost)).ship(1);
    assertThat(List.of(ship.hp(), ship.shieldLevel())).containsOnly(shown);
  }

  @Test
  @DisplayName("§5.1 At no hull a ship is destroyed")
  void atNoHullAShipIsDestroyed() {
    Piece[] ships = {escort(battery(1)), target(3).down(0, 118)};
    assertThat(table(ships).fire("4").ship(2).status()).isEqualTo(Ship.Status.IN_PLAY);
    assertThat(table(ships).fire("6").ship(2).status()).isEqualTo(Ship.Status.DESTROYED);
  }

  @Test
  @DisplayName("§5.2 Draining a level takes what is left of it")
  void drainingALevelTakesWhatIsLeftOfIt() {
    Table table = table(escort(beam(1)), target(3).has("shields", 1).down(5, 0)).fire("4");
    assertThat(List.of(table.shield(2), table.hullLost(2))).containsOnly(0);
  }

  @ParameterizedTest
  @CsvSource({"ESCORT, 3", "CRUISER, 6"})
  @DisplayName("§5.3 Card cruisers have 6 power and escorts 3")
  void cardCruisersHave6PowerAndEscorts3(ShipClass hull, int power) {
    assertThat(table(Piece.of(hull)).power(1)).isEqualTo(power);
  }

  @Test
  @DisplayName("§5.3 Weapons spend power, which refills each round")
  void weaponsSpendPowerWhichRefillsEachRound() {
    Table table = table(escort(CANNON, CANNON), target(10)).fire("1 1");
    assertThat(table.verdict(Action.at(1, 2))).isEqualTo("no-power");
    assertThat(table.passTo(2, 1).power(1)).isEqualTo(3);
  }

  @Test
  @DisplayName("§5.3 Each unspent point restores a shield point")
  void eachUnspentPointRestoresAShieldPoint() {
    Table table =
        stage().from(1, 6).with(cruiser(PROJECTOR).has("shields", 2).down(10, 0), target(10));
    assertThat(table.fire("1 1").shield(1)).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource({"10, 8", "2, 12"})
  @DisplayName("§5.3 Recharge is at most 6, and never past full")
  void rechargeIsAtMost6AndNeverPastFull(int lost, int after) {
    assertThat(
            stage()
                .from(1, 6)
                .with(cruiser(SCREW).has("shields", 2).down(lost, 0))
                .pass(1)
                .shield(1))
        .isEqualTo(after);
  }

  @Test
  @DisplayName("§5.3 A ship that lost shields this round does not recharge")
  void aShipThatLostShieldsThisRoundDoesNotRecharge() {
    Table table = table(escort(beam(1)), target(3).has("shields", 2)).fire("4");
    assertThat(table.passTo(2, 1).shield(2)).isEqualTo(6);
    assertThat(table.passTo(3, 1).shield(2)).isEqualTo(9);
  }

  @Test
  @DisplayName("§5.3 A ship that lost hull this round does not recharge")
  void aShipThatLostHullThisRoundDoesNotRecharge() {
    Table table =
        stage().asteroids(0, -1).with(escort().speed(6).has("shields", 1).down(6, 0)).play("1");
    assertThat(table.passTo(2, 1).shield(1)).isZero();
  }

  @Test
  @DisplayName("§5.3 A ship in a corona does not recharge")
  void aShipInACoronaDoesNotRecharge() {
    assertThat(
            stage()
                .star(0, -2, 0)
                .with(escort().has("shields", 1).down(6, 0))
                .passTo(2, 1)
                .shield(1))
        .isZero();
  }

  @ParameterizedTest
  @CsvSource({"3, 3 3, 1", "3, 2 3, 0", "4, 2 3, 1", "4, 2 2, 0"})
  @DisplayName("§5.4 A check is 2d6 and crew skill, and passes on reaching the difficulty")
  void aCheckIs2d6AndCrewSkillAndPassesOnReachingTheDifficulty(int skill, String dice, int marks) {
    Table table =
        table(escort(HYPERDRIVE).has("skill", skill)).order(1, Action.task(0, "plot", Unit.NONE));
    assertThat(table.play(dice).ship(1).stores().jumpMarks()).isEqualTo(marks);
  }
}
