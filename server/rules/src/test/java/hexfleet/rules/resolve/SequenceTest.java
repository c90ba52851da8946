package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.beam;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Stage;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Event.Kind;
import hexfleet.rules.state.Sheet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class SequenceTest {
  @Test
  @DisplayName("§2.1 ◆ Movement comes first, then shooting")
  void movementComesFirstThenShooting() {
    Table table = stage().deploying().with(escort(beam(1)).speed(6), target(6));
    assertThat(table.verdictOnFiring()).isEqualTo("deployment");

    table.pass(1);
    assertThat(table.battle().now()).isEqualTo(new Moment(1, 1));
    Event shot = table.fire("1").events(Kind.FIRE_MISS).get(0);
    assertThat(Stage.fromCentre(shot.actor().hex())).isEqualTo(new Hex(0, -1));
  }

  @Test
  @DisplayName("§2.1 A round has six phases")
  void aRoundHasSixPhases() {
    Table table = table(escort());
    assertThat(table.pass(5).battle().now()).isEqualTo(new Moment(1, 6));
    assertThat(table.pass(1).battle().now()).isEqualTo(new Moment(2, 1));
  }

  @Test
  @DisplayName("§2.2 A sheet fires from where the ship stands, and then steers it")
  void aSheetFiresFromWhereTheShipStandsAndThenSteersIt() {
    Table table =
        table(escort(beam(1)).card("turn", 90), target(3)).turn(90, 0).fire("4, critical 1");
    assertThat(table.hullLost(2)).isEqualTo(6);
    assertThat(table.heading(1)).isEqualTo(90);
  }

  @Test
  @DisplayName("§2.2 A player orders only their own ships, even within a team")
  void aPlayerOrdersOnlyTheirOwnShipsEvenWithinATeam() {
    Table table = table(escort(beam(1)), escort(beam(1)).side(0).player(2), target(3));
    Sheet sheet = new Sheet(List.of(new Sheet.Orders(2, null, List.of(Action.at(0, 3)))));
    assertThatThrownBy(() -> Sheets.check(table.view(0), 0, sheet))
        .isInstanceOfSatisfying(
            Refused.class, refused -> assertThat(refused.code()).isEqualTo("not-your-ship"));
    assertThat(table.order(2, Action.at(0, 3)).verdict()).isEqualTo(ACCEPTED);
  }

  @Test
  @DisplayName("§2.2 A refusal names the ship, the order and the rule")
  void aRefusalNamesTheShipTheOrderAndTheRule() {
    Table table = table(escort(beam(1)), target(3));
    Sheet twice =
        new Sheet(List.of(new Sheet.Orders(1, null, List.of(Action.at(0, 2), Action.at(0, 2)))));
    assertThatThrownBy(() -> Sheets.check(table.view(0), 0, twice))
        .isInstanceOfSatisfying(
            Refused.class,
            refused -> {
              assertThat(refused.ship()).isEqualTo(1);
              assertThat(refused.action()).hasValue(1);
              assertThat(refused.rule()).isEqualTo("2.5");
            });
  }

  @Test
  @DisplayName("§2.2 Only a weapon fires, and only at an enemy")
  void onlyAWeaponFiresAndOnlyAtAnEnemy() {
    Table table = table(escort(beam(1)), target(2).side(0), target(3));
    assertThat(table.verdict(Action.at(0, 2))).isEqualTo("no-such-target");
    assertThat(Stream.of(-1, 1, 99).map(system -> table.verdict(Action.at(system, 3))))
        .containsOnly("no-such-weapon");
  }

  @Test
  @DisplayName("§2.3 A ship lost in this step still fires")
  void aShipLostInThisStepStillFires() {
    Table table =
        table(escort(beam(1)), escort(beam(1)).ahead(3).card("hp", 1))
            .order(2, Action.at(0, 1))
            .fire("4, reply 4, critical 1");
    assertThat(table.ship(2).status()).isEqualTo(Ship.Status.DESTROYED);
    assertThat(table.hullLost(1)).isEqualTo(6);
  }

  @Test
  @DisplayName("§2.3 A weapon broken in this step still fires")
  void aWeaponBrokenInThisStepStillFires() {
    Table table =
        table(escort(beam(1)), escort(beam(1)).ahead(3))
            .order(2, Action.at(0, 1))
            .fire("4, critical 6 on system 1, reply 4, critical 1");
    assertThat(table.broken(2)).containsExactly("Lance");
    assertThat(table.hullLost(1)).isEqualTo(6);
  }

  @Test
  @DisplayName("§2.3 Attacks land on the shields as they then stand, in the sheet's order")
  void attacksLandOnTheShieldsAsTheyThenStandInTheSheetsOrder() {
    Piece[] ships = {escort(beam(1), battery(1)), target(3).has("shields", 1)};
    Table beamFirst =
        table(ships).order(1, Action.at(0, 2), Action.at(1, 2)).play("beam 4, battery 6");
    Table batteryFirst =
        table(ships).order(1, Action.at(1, 2), Action.at(0, 2)).play("battery 6, beam 4");
    assertThat(beamFirst.hullLost(2)).isEqualTo(2);
    assertThat(batteryFirst.hullLost(2)).isZero();
  }

  @Test
  @DisplayName("§2.3 Attacks land in order of ship")
  void attacksLandInOrderOfShip() {
    Table table =
        table(escort(beam(1)), escort(battery(1)).side(0), target(3).has("shields", 1))
            .order(2, Action.at(0, 3))
            .order(1, Action.at(0, 3))
            .play("beam 4, battery 6");
    assertThat(table.hullLost(3)).isEqualTo(2);
  }

  @Test
  @DisplayName("§2.3 A shot at a ship already destroyed is spent")
  void aShotAtAShipAlreadyDestroyedIsSpent() {
    Table table =
        table(escort(beam(1), beam(1)), target(3).card("hp", 1), target(4))
            .order(1, Action.at(0, 2), Action.at(1, 2))
            .play("4");
    assertThat(table.events(Kind.FIRE_SPENT)).hasSize(1);
    assertThat(table.verdict(Action.at(1, 3))).isEqualTo("used");
  }

  @Test
  @DisplayName("§2.5 A used marker stays until the round ends")
  void aUsedMarkerStaysUntilTheRoundEnds() {
    Table table = table(escort(beam(1)), target(3)).fire("1");
    assertThat(table.passTo(1, 6).verdictOnFiring()).isEqualTo("used");
    assertThat(table.pass(1).verdictOnFiring()).isEqualTo(ACCEPTED);
  }
}
