package hexfleet.rules.map;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.bearingsOf;
import static hexfleet.rules.fixture.Systems.degrees;
import static hexfleet.rules.fixture.Systems.macro;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BearingTest {
  @Test
  @DisplayName("§1.4 Arcs agree with trigonometry at every heading and range")
  void arcsAgreeWithTrigonometryAtEveryHeadingAndRange() {
    Hex origin = new Hex(0, 0);
    List<String> wrong = new ArrayList<>();
    for (Hex hex : new Zone(origin, 40).hexes()) {
      double fromNorth =
          Math.toDegrees(Math.atan2(1.5 * hex.q(), -Math.sqrt(3) * (hex.r() + hex.q() / 2.0)));
      for (int steps = 0; steps < 24; steps++) {
        Course ship = Course.starting(origin, new Heading(steps));
        double offCentre = Math.abs(Math.IEEEremainder(fromNorth - 15 * steps - 90, 360));
        for (int width : new int[] {30, 45, 60, 90, 120, 180, 240, 300}) {
          boolean inside = hex.equals(origin) || offCentre <= width / 2.0 + 1e-7;
          if (Arc.of(90, width).covers(ship, hex) != inside) {
            wrong.add(hex + " heading " + 15 * steps + " width " + width);
          }
        }
      }
    }
    assertThat(wrong).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"front, -45, 45", "starboard, 45, 135", "rear, 135, 225", "port, -135, -45"})
  @DisplayName("§1.4 A quarter is 90° and its edges are inside it")
  void aQuarterIs90DegreesAndItsEdgesAreInsideIt(String quarter, int from, int to) {
    assertThat(bearingsOf(escort("type: beam, range: 30, strength: 1, arcs: " + quarter)))
        .isEqualTo(degrees(from, to));
  }

  @Test
  @DisplayName("§1.4 A ship's own hex is inside every arc")
  void aShipsOwnHexIsInsideEveryArc() {
    assertThat(
            table(escort("type: beam, range: 30, strength: 1, arcs: port"), target(0))
                .verdictOnFiring())
        .isEqualTo(ACCEPTED);
  }

  @ParameterizedTest
  @CsvSource({"180, 1", "150, 1", "90, 2", "270, 2", "0, 3", "30, 3"})
  @DisplayName("§1.5 An attack strikes the quarter in which the firer lies")
  void anAttackStrikesTheQuarterInWhichTheFirerLies(int heading, int hits) {
    Piece target =
        target(3)
            .heading(heading)
            .has("armour", 4)
            .card("front-armour", 5)
            .card("rear-armour", 3)
            .has("shields", 5);
    assertThat(table(escort(macro(3)), target).fire("4 5 6").shield(2)).isEqualTo(30 - 6 * hits);
  }

  @ParameterizedTest
  @CsvSource({
    "5, 4, 135, FRONT",
    "4, 5, 135, STARBOARD",
    "4, 4, 135, FRONT",
    "4, 5, 225, PORT",
    "4, 4, 225, FRONT",
    "4, 4, 45, REAR",
    "4, 5, 45, STARBOARD",
    "5, 4, 315, REAR",
    "4, 5, 315, PORT"
  })
  @DisplayName("§1.5 On an edge it strikes the higher armour, then an end before a side")
  void onAnEdgeItStrikesTheHigherArmourThenAnEndBeforeASide(
      int ends, int sides, int heading, Quarter struck) {
    Table table =
        table(
            escort(),
            target(3)
                .heading(heading)
                .has("armour", sides)
                .card("front-armour", ends)
                .card("rear-armour", ends));
    assertThat(table.ship(2).quarterStruckBy(table.ship(1).course())).isEqualTo(struck);
  }

  @Test
  @DisplayName("§1.5 A firer in the same hex strikes from the hex it last left")
  void aFirerInTheSameHexStrikesFromTheHexItLastLeft() {
    Table table =
        table(
                escort(macro(1)).speed(6),
                target(1).heading(0).has("armour", 6).card("rear-armour", 2))
            .pass(1);
    assertThat(table.fire("3, critical 1").hullLost(2)).isEqualTo(6);
  }
}
