package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.cruiser;
import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.salvo;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.ship.Special;
import hexfleet.rules.state.Action;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovementTest {
  @ParameterizedTest
  @CsvSource({
    "0, 000000",
    "1, 000001",
    "2, 001001",
    "3, 010101",
    "4, 011011",
    "5, 011111",
    "6, 111111",
    "8, 112112"
  })
  @DisplayName("§3.1 Speed is spread over the six phases")
  void speedIsSpreadOverTheSixPhases(int speed, String hexes) {
    Table table =
        stage().deploying().with(escort().card("speed", 40)).nextRound(speed, Special.NONE);
    StringBuilder moved = new StringBuilder();
    for (int phase = 1; phase <= 6; phase++) {
      Hex before = table.where(1);
      moved.append(table.pass(1).where(1).distanceTo(before));
    }
    assertThat(moved).hasToString(hexes);
  }

  @ParameterizedTest
  @CsvSource({"ESCORT, 0", "CRUISER, 3", "BATTLESHIP, 3"})
  @DisplayName("§3.1 An escort may stop, and a larger ship makes at least half speed")
  void anEscortMayStopAndALargerShipMakesAtLeastHalfSpeed(ShipClass hull, int least) {
    Table table = table(Piece.of(hull).card("speed", 25).speed(5));
    assertThat(
            IntStream.rangeClosed(-1, 7)
                .filter(speed -> table.nextRound(speed, Special.NONE).verdict().equals(ACCEPTED)))
        .isEqualTo(IntStream.rangeClosed(least, 5).boxed().toList());
  }

  @Test
  @DisplayName("§3.1 Speed is set for a whole round")
  void speedIsSetForAWholeRound() {
    Table table = table(escort().speed(6)).nextRound(0, Special.NONE);
    assertThat(table.passTo(2, 6).where(1)).isEqualTo(new Hex(0, -5));
  }

  @ParameterizedTest
  @CsvSource({"0", "1", "2", "3", "4", "5"})
  @DisplayName("§3.2 ◆ Ships move straight ahead")
  void shipsMoveStraightAhead(int hexside) {
    assertThat(steps(table(escort().speed(6).heading(60 * hexside)), hexside, 8))
        .isEqualTo("AAAAAAAA");
  }

  @ParameterizedTest
  @CsvSource({"15, AABAAABA", "30, ABABABAB", "45, BBABBBAB"})
  @DisplayName("§3.2 Between hexsides a heading repeats its pattern")
  void betweenHexsidesAHeadingRepeatsItsPattern(int past, String pattern) {
    for (int hexside = 0; hexside < 6; hexside++) {
      assertThat(steps(table(escort().speed(6).heading(60 * hexside + past)), hexside, 8))
          .isEqualTo(pattern);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 30, BABA", "60, -30, ABAB"})
  @DisplayName("§3.2 Halfway between hexsides the last turn picks the pattern")
  void halfwayBetweenHexsidesTheLastTurnPicksThePattern(int heading, int turn, String pattern) {
    assertThat(steps(table(escort().speed(6).heading(heading)).turn(turn, 0), 0, 4))
        .isEqualTo(pattern);
  }

  @Test
  @DisplayName("§3.2 The pattern restarts at a change of heading")
  void thePatternRestartsAtAChangeOfHeading() {
    assertThat(steps(table(escort().speed(6).heading(15)).turn(30, 2), 0, 6))
        .isEqualTo("AA" + "BBAB");
  }

  @Test
  @DisplayName("§3.6 Ships move before ordnance")
  void shipsMoveBeforeOrdnance() {
    // The target steps out of the salvo's way before the salvo reaches its hex.
    Table table =
        table(escort(salvo(1)), target(3).heading(60).speed(6))
            .order(1, Action.along(0, Heading.NORTH))
            .pass(1);
    assertThat(table.ordnanceHexes()).containsExactly(new Hex(0, -4));
  }

  @Test
  @DisplayName("§3.7 A ship that leaves the map has fled")
  void aShipThatLeavesTheMapHasFled() {
    Table table = table(escort().at(0, -39).speed(6), escort().side(0));
    assertThat(table.pass(1).ship(1).status()).isEqualTo(Ship.Status.IN_PLAY);
    assertThat(table.pass(1).ship(1).status()).isEqualTo(Ship.Status.FLED);
  }

  @Test
  @DisplayName("The previewed course is the one that is flown")
  void thePreviewedCourseIsTheOneThatIsFlown() {
    Table table = stage().deploying().planet(4, -4, 1).with(cruiser().speed(6)).turn(15, 1);
    List<Waypoint> plotted = table.outlook().plans().get(0).course();
    for (int phase = 1; phase <= 6; phase++) {
      Moment now = table.pass(1).battle().now();
      assertThat(plotted.stream().filter(point -> point.when().equals(now)))
          .last()
          .extracting(Waypoint::course)
          .isEqualTo(table.ship(1).course());
    }
    assertThat(table.heading(1)).as("gravity has added to the turn").isGreaterThan(15);
  }

  /** Ship 1's next steps: A across the hexside given, and B across the next clockwise. */
  private static String steps(Table table, int hexside, int count) {
    StringBuilder steps = new StringBuilder();
    for (int i = 0; i < count; i++) {
      Hex from = table.where(1);
      Hex to = table.pass(1).where(1);
      steps.append(
          "?AB"
              .charAt(
                  1 + List.of(from.neighbour(hexside), from.neighbour(hexside + 1)).indexOf(to)));
    }
    return steps.toString();
  }
}
