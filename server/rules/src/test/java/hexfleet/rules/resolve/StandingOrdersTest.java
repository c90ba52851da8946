package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.cruiser;
import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.CANNON;
import static hexfleet.rules.fixture.Systems.GATLING;
import static hexfleet.rules.fixture.Systems.HANGAR;
import static hexfleet.rules.fixture.Systems.HYPERDRIVE;
import static hexfleet.rules.fixture.Systems.MISSILE_BAY;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.beam;
import static hexfleet.rules.fixture.Systems.macro;
import static hexfleet.rules.fixture.Systems.railgun;
import static hexfleet.rules.fixture.Systems.salvo;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.state.Event.Kind;
import hexfleet.rules.state.Ordnance;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandingOrdersTest {
  @Test
  @DisplayName("§2.6 Point defence starts on guard, torpedo bays on hold, and the rest at will")
  void pointDefenceStartsOnGuardTorpedoBaysOnHoldAndTheRestAtWill() {
    Piece ship =
        cruiser(
                GATLING,
                battery(1),
                TORPEDO_BAY,
                battery(2),
                beam(1),
                salvo(1),
                CANNON,
                MISSILE_BAY,
                HANGAR,
                HYPERDRIVE)
            .withDefaultModes();
    List<Mode> modes = table(ship).ship(1).standing().modes();
    assertThat(modes).startsWith(Mode.GUARD, Mode.GUARD, Mode.HOLD);
    assertThat(modes.subList(3, 10)).containsOnly(Mode.AT_WILL);
  }

  @Test
  @DisplayName("§2.6 A held weapon does not fire")
  void aHeldWeaponDoesNotFire() {
    assertThat(table(escort(beam(1)), target(3)).pass(1).ship(1).marker(0).used()).isZero();
  }

  @Test
  @DisplayName("§2.6 At will it fires where it expects most damage")
  void atWillItFiresWhereItExpectsMostDamage() {
    Table table =
        table(escort(macro(1)).mode(0, Mode.AT_WILL), target(2).has("armour", 5), target(5))
            .play("6, critical 1");
    assertThat(table.hullLost(3)).isEqualTo(6);
  }

  @Test
  @DisplayName("§2.6 At will it prefers the chosen target")
  void atWillItPrefersTheChosenTarget() {
    Table table =
        table(escort(macro(1)).mode(0, Mode.AT_WILL), target(2).has("armour", 5), target(5))
            .standing(1, orders -> orders.withTarget(2))
            .play("6, critical 1");
    assertThat(table.hullLost(2)).isEqualTo(6);
  }

  @Test
  @DisplayName("§2.6 A chosen target out of reach does not silence the gun")
  void aChosenTargetOutOfReachDoesNotSilenceTheGun() {
    Table table =
        table(escort(beam(1)).mode(0, Mode.AT_WILL), target(20), target(5))
            .standing(1, orders -> orders.withTarget(2))
            .play("6, critical 1");
    assertThat(table.hullLost(3)).isEqualTo(6);
  }

  @Test
  @DisplayName("§2.6 At will it waits for a better shot this round")
  void atWillItWaitsForABetterShotThisRound() {
    Table table = table(escort(battery(2)).mode(0, Mode.AT_WILL), target(8).speed(6));
    assertThat(table.pass(2).play("two dice at short range 4 4").hullLost(2)).isEqualTo(2);
  }

  @Test
  @DisplayName("§2.6 At will it does not wait for the next round")
  void atWillItDoesNotWaitForTheNextRound() {
    Table table =
        stage().from(1, 6).with(escort(battery(2)).mode(0, Mode.AT_WILL), target(7).speed(6));
    assertThat(table.play("4").hullLost(2)).isEqualTo(1);
  }

  @Test
  @DisplayName("§2.6 At will it does not wait for a shot less than 10% better")
  void atWillItDoesNotWaitForAShotLessThan10PercentBetter() {
    // 35 chances in 36 now, and a certainty next phase.
    Table table = table(escort(CANNON).mode(0, Mode.AT_WILL), target(3).speed(3));
    assertThat(table.play("1 1").events(Kind.FIRE_MISS)).hasSize(1);
  }

  @Test
  @DisplayName("§2.6 At will it spends no ammunition on a chance under 25%")
  void atWillItSpendsNoAmmunitionOnAChanceUnder25Percent() {
    Piece gun = escort(railgun("light")).mode(0, Mode.AT_WILL);
    assertThat(table(gun, target(10)).play("100 100").events(Kind.FIRE_MISS)).hasSize(2);
    assertThat(table(gun, target(11)).pass(1).events(Kind.FIRE_MISS)).isEmpty();
  }

  @Test
  @DisplayName("§2.6 At will a launcher holds its fire if a friend is in the way")
  void atWillALauncherHoldsItsFireIfAFriendIsInTheWay() {
    Piece tubes = escort(salvo(1)).mode(0, Mode.AT_WILL);
    assertThat(table(tubes, target(4)).play("1").events(Kind.LAUNCH)).hasSize(1);
    assertThat(table(tubes, target(3).side(0), target(4)).pass(1).events(Kind.LAUNCH)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"16, 1", "17, 0"})
  @DisplayName("§2.6 At will a missile bay launches within 16 hexes")
  void atWillAMissileBayLaunchesWithin16Hexes(int range, int missiles) {
    assertThat(table(escort(MISSILE_BAY).mode(0, Mode.AT_WILL), target(range)).pass(1).ordnance())
        .hasSize(missiles);
  }

  @Test
  @DisplayName("§2.6 At will a hangar sends its group against the nearest enemy")
  void atWillAHangarSendsItsGroupAgainstTheNearestEnemy() {
    assertThat(
            table(escort(HANGAR).mode(0, Mode.AT_WILL), target(20), target(12)).pass(1).ordnance())
        .extracting(Ordnance::target)
        .containsExactly(3);
  }

  @Test
  @DisplayName("§2.6 At will a hyperdrive plots an ordered jump, and otherwise researches")
  void atWillAHyperdrivePlotsAnOrderedJumpAndOtherwiseResearches() {
    Piece[] ships = {cruiser(HYPERDRIVE).mode(0, Mode.AT_WILL), target(9)};
    assertThat(table(ships).play("6 6").events(Kind.RESEARCHED)).hasSize(1);
    assertThat(
            table(ships)
                .standing(1, orders -> orders.withJump(true))
                .play("6 6")
                .events(Kind.JUMP_PLOTTED))
        .hasSize(1);
  }

  @Test
  @DisplayName("§2.6 An order comes before what a weapon would do at will")
  void anOrderComesBeforeWhatAWeaponWouldDoAtWill() {
    Table table =
        table(escort(macro(1)).mode(0, Mode.AT_WILL), target(2).has("armour", 5), target(5))
            .fire("6, critical 1");
    assertThat(List.of(table.hullLost(2), table.hullLost(3))).containsExactly(6, 0);
  }

  @Test
  @DisplayName("§2.6 A turn may be plotted ahead")
  void aTurnMayBePlottedAhead() {
    Table table = table(escort().speed(6)).turn(-45, 2);
    assertThat(table.pass(1).heading(1)).isZero();
    assertThat(table.pass(1).heading(1)).isEqualTo(315);
    assertThat(table.where(1)).isEqualTo(new Hex(0, -2));
  }

  @Test
  @DisplayName("§2.6 At most four turns are plotted")
  void atMostFourTurnsArePlotted() {
    Table table = table(escort());
    assertThat(table.turn(15, 0).turn(15, 0).turn(15, 0).turn(15, 0).verdict()).isEqualTo(ACCEPTED);
    assertThat(table.turn(15, 0).turn(15, 0).turn(15, 0).turn(15, 0).turn(15, 0).verdict())
        .isEqualTo("bad-turn");
  }
}
