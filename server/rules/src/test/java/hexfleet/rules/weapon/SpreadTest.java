package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static hexfleet.rules.fixture.Systems.spread;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Stage;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Ordnance;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpreadTest {
  private static final String ARROWS = "↑↗↘↓↙↖";
  private static final Hex SHIP = new Hex(0, 0);

  /** The ship's hex and its neighbours, as the lines of a drawing hold them. */
  private static final List<List<Hex>> LINES =
      List.of(
          List.of(SHIP.neighbour(0)),
          List.of(SHIP.neighbour(5), SHIP.neighbour(1)),
          List.of(SHIP),
          List.of(SHIP.neighbour(4), SHIP.neighbour(2)),
          List.of(SHIP.neighbour(3)));

  /** Spreads 1 to 4 side by side, for each direction of "out". An arrow is a torpedo. */
  private static final List<String> DRAWINGS =
      List.of(
"""
    ↑↑↑    |     ↑     |    ↑↗↖    |     ↑
 .       . | ↑       ↑ | .       . | ↖       ↗
     S     |     S     |     S     |     S
 .       . | .       . | .       . | .       .
     .     |     .     |     .     |     .
""",
"""
     .     |     ↗     |     .     |     ↑
 .     ↗↗↗ | .       ↗ | .     ↑↗↘ | .       ↗
     S     |     S     |     S     |     S
 .       . | .       ↗ | .       . | .       ↘
     .     |     .     |     .     |     .
""",
"""
     .     |     .     |     .     |     .
 .       . | .       ↘ | .       . | .       ↗
     S     |     S     |     S     |     S
 .     ↘↘↘ | .       ↘ | .     ↗↘↓ | .       ↘
     .     |     ↘     |     .     |     ↓
""",
"""
     .     |     .     |     .     |     .
 .       . | .       . | .       . | .       .
     S     |     S     |     S     |     S
 .       . | ↓       ↓ | .       . | ↙       ↘
    ↓↓↓    |     ↓     |    ↘↓↙    |     ↓
""",
"""
     .     |     .     |     .     |     .
 .       . | ↙       . | .       . | ↖       .
     S     |     S     |     S     |     S
 ↙↙↙     . | ↙       . | ↓↙↖     . | ↙       .
     .     |     ↙     |     .     |     ↓
""",
"""
     .     |     ↖     |     .     |     ↑
 ↖↖↖     . | ↖       . | ↑↙↖     . | ↖       .
     S     |     S     |     S     |     S
 .       . | ↖       . | .       . | ↙       .
     .     |     .     |     .     |     .
""");

  @ParameterizedTest
  @CsvSource({"0", "60", "120", "180", "240", "300"})
  @DisplayName("§10.4 ◆ The four spreads from a fore bay")
  void theFourSpreadsFromAForeBay(int out) {
    assertDrawn(out, escort(TORPEDO_BAY).heading(out));
  }

  @ParameterizedTest
  @CsvSource({"0", "60", "120", "180", "240", "300"})
  @DisplayName("§10.4 ◆ The four spreads from a side bay")
  void theFourSpreadsFromASideBay(int out) {
    // With the bow on a hexside a side bay has two to choose from, at 60° and 120°.
    for (int offBow : new int[] {60, 120}) {
      assertDrawn(out, escort(TORPEDO_BAY + ", facing: starboard").heading(out - offBow));
      assertDrawn(out, escort(TORPEDO_BAY + ", facing: port").heading((out + offBow) % 360));
    }
  }

  private static void assertDrawn(int out, Piece ship) {
    List<List<Course>> previewed = new ArrayList<>();
    List<List<Course>> launched = new ArrayList<>();
    for (int number = 1; number <= 4; number++) {
      Table table = table(ship);
      Action launch = spread(number, out);
      previewed.add(
          table.preview(launch).forecast().tracks().stream()
              .map(track -> track.points().get(0).course())
              .toList());
      launched.add(
          table.order(1, launch).pass(1).ordnance().stream()
              .map(SpreadTest::threeHexesBack)
              .toList());
    }
    String expected = DRAWINGS.get(out / 60).replaceAll("(?m)^ +", "").replaceAll(" +", " ");
    assertThat(draw(launched)).isEqualTo(expected);
    assertThat(draw(previewed)).isEqualTo(expected);
  }

  /** The sheet that launches a torpedo also flies it for a phase. */
  private static Course threeHexesBack(Ordnance torpedo) {
    Heading heading = torpedo.course().heading();
    return Course.starting(torpedo.hex().along(heading.degrees() / 60, -3), heading);
  }

  private static String draw(List<List<Course>> spreads) {
    return LINES.stream()
        .map(
            line ->
                spreads.stream()
                    .map(
                        spread ->
                            line.stream()
                                .map(hex -> drawHex(hex, spread))
                                .collect(Collectors.joining(" ")))
                    .collect(Collectors.joining(" | ", "", "\n")))
        .collect(Collectors.joining());
  }

  private static String drawHex(Hex hex, List<Course> spread) {
    String arrows =
        spread.stream()
            .filter(course -> Stage.fromCentre(course.hex()).equals(hex))
            .map(course -> course.heading().degrees() / 60)
            .sorted()
            .map(hexside -> ARROWS.substring(hexside, hexside + 1))
            .collect(Collectors.joining());
    return hex.equals(SHIP) ? "S" : arrows.isEmpty() ? "." : arrows;
  }
}
