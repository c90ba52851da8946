package hexfleet.rules.map;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Stage;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.state.Action;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SightLineTest {
  private static final Hex ORIGIN = new Hex(0, 0);
  private static final String ALL_ROUND =
      "type: beam, range: 30, strength: 1, arcs: [front, starboard, rear, port]";

  @Test
  @DisplayName("§4.1 Lines agree with a brute-force trace, both ways")
  void linesAgreeWithABruteForceTraceBothWays() {
    List<Hex> field = new Zone(ORIGIN, 10).hexes();
    List<String> wrong = new ArrayList<>();
    for (Hex to : field) {
      Set<Set<Hex>> flanks = flanksOfLineTo(to);
      for (Hex first : field) {
        for (Hex second :
            List.of(first, first.neighbour(0), first.neighbour(1), first.neighbour(2))) {
          Set<Hex> obstacles = Set.copyOf(List.of(first, second));
          boolean expected =
              flanks.contains(obstacles)
                  || flanks.contains(Set.of(first))
                  || flanks.contains(Set.of(second));
          if (Line.isObstructed(ORIGIN, to, obstacles::contains) != expected
              || Line.isObstructed(to, ORIGIN, obstacles::contains) != expected) {
            wrong.add(to + " past " + obstacles);
          }
        }
      }
    }
    assertThat(wrong).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"0", "1", "2", "3", "4", "5"})
  @DisplayName("§4.1 A line along an edge is obstructed only from both sides")
  void aLineAlongAnEdgeIsObstructedOnlyFromBothSides(int hexside) {
    Hex left = ORIGIN.neighbour(hexside);
    Hex right = ORIGIN.neighbour(hexside + 1);
    Hex to = ORIGIN.along(hexside, 2).along(hexside + 1, 2);
    Hex furtherRight = to.neighbour(hexside + 3);

    assertSight(true, ORIGIN, to, left);
    assertSight(true, ORIGIN, to, right);
    assertSight(true, ORIGIN, to, left, furtherRight);
    assertSight(false, ORIGIN, to, left, right);
  }

  @ParameterizedTest
  @CsvSource({"9, 0", "10, 79"})
  @DisplayName("§4.1 At the border, what is off the map obstructs nothing")
  void atTheBorderWhatIsOffTheMapObstructsNothing(int column, int row) {
    Hex from = Stage.fromCentre(Hex.at(column - 1, row));
    Hex planet = Stage.fromCentre(Hex.at(column, row));
    Hex next = Stage.fromCentre(Hex.at(column + 1, row));
    Hex beyond = Stage.fromCentre(Hex.at(column + 3, row));

    assertSight(true, from, next, planet);
    assertSight(false, from, beyond, next);
  }

  @Test
  @DisplayName("§4.3 Cover is found on every line that asteroids obstruct")
  void coverIsFoundOnEveryLineThatAsteroidsObstruct() {
    var rocks = List.of(Hex.at(0, 0), Hex.at(7, 0), Hex.at(4, 5), Hex.at(5, 5), Hex.at(13, 10));
    var chart = new Chart(14, 11, List.of(), rocks, 0, 0);
    var hexes = new Zone(chart.centre(), 14).hexes().stream().filter(chart::contains).toList();

    for (Hex from : hexes) {
      assertThat(hexes.stream().filter(to -> chart.isInCover(to, from)).toList())
          .isEqualTo(
              hexes.stream()
                  .filter(to -> rocks.contains(to) || Line.isObstructed(from, to, rocks::contains))
                  .toList());
    }
  }

  /** Sight both ways, the sheet check and the preview must all say the same. */
  private static void assertSight(boolean clear, Hex from, Hex to, Hex... planets) {
    Stage stage = stage();
    Arrays.stream(planets).forEach(planet -> stage.terrain("planet", planet, 0));
    Piece[] ships = {escort(ALL_ROUND).at(from), escort(ALL_ROUND).at(to)};
    Table open = stage.with(ships);
    Table foggy = stage.fog().with(ships);
    Hex there = open.ship(2).hex();

    assertThat(List.of(open.verdictOnFiring(), open.order(2, Action.at(0, 1)).verdict()))
        .containsOnly(clear ? ACCEPTED : "no-line-of-fire");
    assertThat(
            List.of(
                foggy.sees(0, 2),
                foggy.sees(1, 1),
                !foggy.outlook().unseen().contains(there),
                open.outlook().weaponsOf(1).get(0).arc().contains(there),
                open.preview(Action.at(0, 2)).objection() == null))
        .containsOnly(clear);
  }

  /** The hexes a hair to the left and to the right of many points on the line, bar its ends. */
  private static Set<Set<Hex>> flanksOfLineTo(Hex to) {
    int points = 2000;
    double hair = 1e-7;
    Set<Set<Hex>> flanks = new HashSet<>();
    for (int i = 0; i < points; i++) {
      double along = (i + Math.PI / 10) / points;
      double x = along * east(to);
      double y = along * south(to);
      flanks.add(
          Set.copyOf(
              List.of(
                  hexAt(x - hair * south(to), y + hair * east(to)),
                  hexAt(x + hair * south(to), y - hair * east(to)))));
    }
    flanks.removeIf(pair -> pair.contains(ORIGIN) || pair.contains(to));
    return flanks;
  }

  private static Hex hexAt(double x, double y) {
    Hex near = new Hex((int) Math.round(x / 1.5), (int) Math.round(y / Math.sqrt(3) - x / 3));
    return Collections.min(
        new Zone(near, 1).hexes(),
        Comparator.comparingDouble(
            hex -> Math.pow(east(hex) - x, 2) + Math.pow(south(hex) - y, 2)));
  }

  private static double east(Hex hex) {
    return 1.5 * hex.q();
  }

  private static double south(Hex hex) {
    return Math.sqrt(3) * (hex.r() + hex.q() / 2.0);
  }
}
