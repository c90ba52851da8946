package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.GATLING;
import static hexfleet.rules.fixture.Systems.SCREW;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.beam;
import static hexfleet.rules.fixture.Systems.railgun;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Mode;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class BrokenSystemsTest {
  @Test
  @DisplayName("§6.4 A broken weapon does not fire")
  void aBrokenWeaponDoesNotFire() {
    Table table = table(escort(beam(1)).broken("Lance").mode(0, Mode.AT_WILL), target(3));
    assertThat(table.pass(1).verdictOnFiring()).isEqualTo("broken");
  }

  @Test
  @DisplayName("§6.4 A broken magazine feeds nothing")
  void aBrokenMagazineFeedsNothing() {
    assertThat(table(escort(railgun("light")).broken("Magazine"), target(3)).verdictOnFiring())
        .isEqualTo("no-ammunition");
  }

  @Test
  @DisplayName("§6.4 Broken screens do nothing")
  void brokenScreensDoNothing() {
    assertThat(
            table(escort(battery(2)), target(3).has("screens", 2).broken("Screens"))
                .fire("4 6")
                .hullLost(2))
        .isEqualTo(3);
  }

  @Test
  @DisplayName("§6.4 A broken fire control silences batteries")
  void aBrokenFireControlSilencesBatteries() {
    assertThat(table(escort(battery(2)).broken("Fire control"), target(3)).verdictOnFiring())
        .isEqualTo("no-fire-control");
  }

  @Test
  @DisplayName("§6.4 With its helm broken a ship cannot turn")
  void withItsHelmBrokenAShipCannotTurn() {
    Table table = table(escort().broken("Helm")).turn(45, 0);
    assertThat(table.passTo(1, 6).heading(1)).isZero();
    assertThat(table.play("repair 5").heading(1)).isEqualTo(45);
  }

  @Test
  @DisplayName("§6.4 With the generator broken shields drop to 0 and stay there")
  void withTheGeneratorBrokenShieldsDropTo0AndStayThere() {
    Table table =
        table(
                escort(GATLING),
                target(1).has("shields", 1).has("deck", "{shield-generator: [2, 1]}"))
            .fire("6 6, damage 4 4, lane 3 4");
    assertThat(table.shield(2)).isZero();
    assertThat(table.passTo(1, 6).play("repair 1").passTo(2, 6).play("repair 6").shield(2))
        .isZero();
    assertThat(table.passTo(4, 1).shield(2)).isEqualTo(3);
  }

  @Test
  @DisplayName("§6.4 A broken screw gives no power")
  void aBrokenScrewGivesNoPower() {
    Table table =
        stage().from(1, 6).with(escort(SCREW).speed(6).broken("Aether screw 1")).play("repair 1");
    assertThat(table.power(1)).isEqualTo(3);
    assertThat(table.ship(1).speed()).isEqualTo(6);
  }

  @Test
  @DisplayName("§6.4 With every screw broken top speed is halved from the next round")
  void withEveryScrewBrokenTopSpeedIsHalvedFromTheNextRound() {
    Table table = table(escort().speed(6).broken("Aether screw")).passTo(1, 6);
    assertThat(table.where(1)).isEqualTo(new Hex(0, -5));
    assertThat(table.play("repair 1").passTo(2, 6).where(1)).isEqualTo(new Hex(0, -8));
  }

  @Test
  @DisplayName("§6.4 Each broken system is repaired on a 5 or 6")
  void eachBrokenSystemIsRepairedOnA5Or6() {
    Table table =
        stage()
            .from(1, 6)
            .with(escort(beam(1)).broken("Lance").broken("Helm").broken("Aether screw"));
    assertThat(table.play("5 4 6").broken(1)).containsExactly("Helm");
  }
}
