package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static hexfleet.rules.fixture.Systems.spread;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Table;
import hexfleet.rules.state.Ordnance;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TorpedoBayTest {
  @Test
  @DisplayName("§10.4 ◆ For no power it launches a spread of three torpedoes")
  void forNoPowerItLaunchesASpreadOfThreeTorpedoes() {
    Table table = table(escort(TORPEDO_BAY)).order(1, spread(1, 0)).pass(1);
    assertThat(table.ordnance())
        .extracting(Ordnance::name)
        .containsExactly("torpedo", "torpedo", "torpedo");
    assertThat(table.power(1)).isEqualTo(3);
  }

  @Test
  @DisplayName("§10.4 It holds two spreads, and launches one a round")
  void itHoldsTwoSpreadsAndLaunchesOneARound() {
    Table table = table(escort(TORPEDO_BAY)).order(1, spread(1, 0)).pass(1);
    assertThat(table.verdict(spread(1, 0))).isEqualTo("used");
    assertThat(table.passTo(2, 1).order(1, spread(1, 0)).passTo(3, 1).verdict(spread(1, 0)))
        .isEqualTo("no-ammunition");
  }

  @ParameterizedTest
  @CsvSource({
    "fore, 0, 0",
    "fore, 15, 0",
    "fore, 30, 0 60",
    "fore, 45, 60",
    "fore, 330, 0 300",
    "fore, 345, 0",
    "aft, 0, 180",
    "aft, 150, 0 300",
    "aft, 165, 0"
  })
  @DisplayName("§10.4 An end bay uses the nearest hexside, or either on a tie")
  void anEndBayUsesTheNearestHexsideOrEitherOnATie(String facing, int heading, String outs) {
    assertThat(outs(facing, heading)).isEqualTo(outs);
  }

  @ParameterizedTest
  @CsvSource({
    "starboard, 0, 60 120",
    "starboard, 15, 60 120",
    "starboard, 30, 60 120",
    "starboard, 45, 120 180",
    "starboard, 270, 0 300",
    "port, 0, 240 300",
    "port, 15, 240 300",
    "port, 30, 0 300",
    "port, 45, 0 300",
    "port, 90, 0 60"
  })
  @DisplayName("§10.4 ◆ For a side bay the firer chooses between two hexes")
  void forASideBayTheFirerChoosesBetweenTwoHexes(String facing, int heading, String outs) {
    assertThat(outs(facing, heading)).isEqualTo(outs);
  }

  @Test
  @DisplayName("§10.4 There are only four spreads")
  void thereAreOnlyFourSpreads() {
    Table table = table(escort(TORPEDO_BAY));
    assertThat(List.of(table.verdict(spread(0, 0)), table.verdict(spread(5, 0))))
        .containsOnly("bad-order");
  }

  /** The headings along which it may launch. */
  private static String outs(String facing, int heading) {
    Table table = table(escort(TORPEDO_BAY + ", facing: " + facing).heading(heading));
    return IntStream.range(0, 24)
        .map(steps -> 15 * steps)
        .filter(out -> table.verdict(spread(1, out)).equals(ACCEPTED))
        .mapToObj(String::valueOf)
        .collect(Collectors.joining(" "));
  }
}
