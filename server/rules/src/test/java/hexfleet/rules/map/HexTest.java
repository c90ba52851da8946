package hexfleet.rules.map;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.table;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Table;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HexTest {
  @ParameterizedTest
  @CsvSource({"0, 0, -1", "1, 1, -1", "2, 1, 0", "3, 0, 1", "4, -1, 1", "5, -1, 0"})
  @DisplayName("§1.1 The six neighbours run clockwise from north")
  void theSixNeighboursRunClockwiseFromNorth(int hexside, int q, int r) {
    assertThat(new Hex(0, 0).neighbour(hexside)).isEqualTo(new Hex(q, r));
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 0", "1, 0, 0", "2, 0, -1", "5, 7, 5"})
  @DisplayName("§1.1 Odd columns sit half a hex lower")
  void oddColumnsSitHalfAHexLower(int column, int row, int r) {
    assertThat(Hex.at(column, row)).isEqualTo(new Hex(column, r));
    assertThat(new Hex(column, r).row()).isEqualTo(row);
  }

  @Test
  @DisplayName("§1.1 Ships may share a hex")
  void shipsMayShareAHex() {
    Table table = table(escort().speed(6), target(1)).pass(1);
    assertThat(table.where(1)).isEqualTo(table.where(2));
    assertThat(table.hullLost(1) + table.hullLost(2)).isZero();
  }

  @Test
  @DisplayName("§1.2 Range is the fewest steps from hex to hex")
  void rangeIsTheFewestStepsFromHexToHex() {
    Hex start = new Hex(3, -7);
    Set<Hex> reached = new HashSet<>(Set.of(start));
    List<Hex> ring = List.of(start);
    for (int steps = 1; steps <= 10; steps++) {
      ring =
          ring.stream()
              .flatMap(hex -> IntStream.range(0, 6).mapToObj(hex::neighbour))
              .filter(reached::add)
              .toList();
      assertThat(ring).hasSize(6 * steps).extracting(start::distanceTo).containsOnly(steps);
    }
    assertThat(new Zone(start, 10).hexes()).containsExactlyInAnyOrderElementsOf(reached);
  }
}
