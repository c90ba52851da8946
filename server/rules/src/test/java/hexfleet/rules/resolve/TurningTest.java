package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.battleship;
import static hexfleet.rules.fixture.Piece.cruiser;
import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Stage;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.ship.Special;
import hexfleet.rules.state.Event.Kind;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurningTest {
  @Test
  @DisplayName("§3.3 ◆ A ship may turn once a round")
  void aShipMayTurnOnceARound() {
    Table table = table(escort().speed(6)).turn(15, 0).turn(15, 0);
    assertThat(table.passTo(1, 6).heading(1)).isEqualTo(15);
    assertThat(table.pass(1).heading(1)).isEqualTo(30);
  }

  @ParameterizedTest
  @CsvSource({"45", "90"})
  @DisplayName("§3.3 ◆ A ship turns by at most its 45° or 90°")
  void aShipTurnsByAtMostIts45DegreesOr90Degrees(int widest) {
    Table table = table(escort().card("turn", widest));
    assertThat(table.turn(widest + 15, 0).verdict()).isEqualTo("bad-turn");
    assertThat(table.turn(-widest - 15, 0).verdict()).isEqualTo("bad-turn");
    assertThat(table.turn(-widest, 0).pass(1).heading(1)).isEqualTo(360 - widest);
  }

  @ParameterizedTest
  @CsvSource({"ESCORT, 0", "CRUISER, 1", "BATTLESHIP, 2"})
  @DisplayName("§3.3 ◆ Larger ships take longer to turn")
  void largerShipsTakeLongerToTurn(ShipClass hull, int run) {
    Table table = stage().deploying().with(Piece.of(hull).speed(6)).turn(45, 0);
    assertThat(turnsIn(table, 6)).containsExactly(new Hex(0, -run));
  }

  @Test
  @DisplayName("§3.3 The straight run starts afresh each round")
  void theStraightRunStartsAfreshEachRound() {
    Table table = table(battleship().speed(6)).passTo(1, 6).turn(45, 0);
    assertThat(turnsIn(table, 6)).containsExactly(new Hex(0, -7));
  }

  @Test
  @DisplayName("§3.3 A turn never comes between a phase's steps")
  void aTurnNeverComesBetweenAPhasesSteps() {
    Table table = stage().from(1, 2).with(cruiser().card("speed", 40).speed(8)).turn(45, 1);
    assertThat(turnsIn(table, 1)).containsExactly(new Hex(0, -2));
  }

  @Test
  @DisplayName("§3.4 A special manoeuvre is two turns by any angle with no run")
  void aSpecialManoeuvreIsTwoTurnsByAnyAngleWithNoRun() {
    Table table = table(cruiser().card("turn", "special")).turn(180, 0).turn(-105, 0).turn(15, 0);
    assertThat(table.passTo(1, 6).heading(1)).isEqualTo(75);
  }

  @ParameterizedTest
  @CsvSource({"FULL_AHEAD", "LOCK_ON"})
  @DisplayName("§3.5 ◆ Some special orders forbid turning")
  void someSpecialOrdersForbidTurning(Special order) {
    Table table = stage().deploying().with(escort()).nextRound(6, order).turn(45, 0);
    assertThat(table.passTo(1, 6).heading(1)).isZero();
    assertThat(table.pass(1).heading(1)).isEqualTo(45);
  }

  @Test
  @DisplayName("§3.5 Come about gives one more turn after another run")
  void comeAboutGivesOneMoreTurnAfterAnotherRun() {
    Table table =
        stage()
            .deploying()
            .with(battleship())
            .nextRound(6, Special.COME_ABOUT)
            .turn(15, 0)
            .turn(15, 0)
            .turn(15, 0);
    assertThat(turnsIn(table, 6)).containsExactly(new Hex(0, -2), new Hex(0, -4));
  }

  /** Where ship 1 turns in so many phases. */
  private static List<Hex> turnsIn(Table table, int phases) {
    List<Hex> hexes = new ArrayList<>();
    for (int i = 0; i < phases; i++) {
      table
          .pass(1)
          .events(Kind.TURNED)
          .forEach(turn -> hexes.add(Stage.fromCentre(turn.actor().hex())));
    }
    return hexes;
  }
}
