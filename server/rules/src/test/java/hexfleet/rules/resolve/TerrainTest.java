package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static hexfleet.rules.fixture.Systems.beam;
import static hexfleet.rules.fixture.Systems.spread;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Stage;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Hex;
import hexfleet.rules.state.Ordnance;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerrainTest {
  @ParameterizedTest
  @CsvSource({"planet", "star"})
  @DisplayName("§4.2 ◆ Ships can hide behind planets")
  void shipsCanHideBehindPlanets(String body) {
    Stage stage = stage().terrain(body, new Hex(0, -3), 1);
    Piece[] ships = {escort(beam(1)), target(6)};
    assertThat(stage.with(ships).verdictOnFiring()).isEqualTo("no-line-of-fire");
    assertThat(stage.fog().with(ships).sees(0, 2)).isFalse();
  }

  @Test
  @DisplayName("§4.2 A ship that would enter a planet stays, takes 2d6 and swings clear")
  void aShipThatWouldEnterAPlanetStaysTakes2d6AndSwingsClear() {
    // 15° or 30° to starboard still starts north. 30° to port starts north-west.
    Table table =
        stage()
            .planet(0, -1, 0)
            .with(escort().speed(6).has("shields", 5).has("armour", 6))
            .play("2 3");
    assertThat(table.where(1)).isEqualTo(new Hex(0, 0));
    assertThat(table.hullLost(1)).isEqualTo(5);
    assertThat(table.shield(1)).isEqualTo(30);
    assertThat(table.heading(1)).isEqualTo(330);
  }

  @Test
  @DisplayName("§4.2 The swing allows for the pattern that the ship will follow")
  void theSwingAllowsForThePatternThatTheShipWillFollow() {
    // After a turn to starboard, 30° starts north-east and 330° north. From 0°, 30° is then the
    // least.
    Table least = stage().planet(0, -1, 0).with(escort().speed(6).heading(345)).turn(15, 0);
    assertThat(least.play("1 1").heading(1)).isEqualTo(30);
  }

  @ParameterizedTest
  @CsvSource({"-1", "-3", "-4"})
  @DisplayName("§4.3 ◆ A ship behind an asteroid is harder to hit")
  void aShipBehindAnAsteroidIsHarderToHit(int row) {
    Table table = stage().asteroids(0, row).with(escort(beam(2)), target(4).has("shields", 2));
    assertThat(table.fire("4 4, evasion 30 31").shield(2)).isEqualTo(6);
  }

  @Test
  @DisplayName("§4.3 ◆ A ship in a star's corona is harder to hit")
  void aShipInAStarsCoronaIsHarderToHit() {
    Piece[] ships = {escort(beam(2)), target(4).has("shields", 2)};
    assertThat(stage().star(0, -7, 1).with(ships).fire("4 4, evasion 30 31").shield(2))
        .isEqualTo(6);
    assertThat(stage().star(0, -8, 1).with(ships).fire("4 4").shield(2)).isZero();
    assertThat(stage().planet(0, -7, 1).with(ships).fire("4 4").shield(2)).isZero();
  }

  @ParameterizedTest
  @CsvSource({"0", "-5"})
  @DisplayName("§4.3 Asteroids round the firer or beyond the target give no cover")
  void asteroidsRoundTheFirerOrBeyondTheTargetGiveNoCover(int row) {
    assertThat(
            stage()
                .asteroids(0, row)
                .with(escort(beam(1)), target(4).has("shields", 1))
                .fire("4")
                .shield(2))
        .isZero();
  }

  @Test
  @DisplayName("§4.3 Each hex of asteroids entered costs d6 hull")
  void eachHexOfAsteroidsEnteredCostsD6Hull() {
    Table table =
        stage().asteroids(0, -1).asteroids(0, -2).with(escort().speed(6).has("shields", 1));
    assertThat(table.play("3").play("2").pass(1).hullLost(1)).isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource({"3, -2, 15", "-3, 1, 345", "4, -3, 0", "0, -4, 0", "0, 2, 0"})
  @DisplayName("§4.4 Gravity swings a ship 15° towards the centre")
  void gravitySwingsAShip15DegreesTowardsTheCentre(int q, int r, int heading) {
    assertThat(stage().planet(q, r, 1).with(escort().speed(6)).pass(1).heading(1))
        .isEqualTo(heading);
  }

  @Test
  @DisplayName("§4.4 A swing is not the ship's turn")
  void aSwingIsNotTheShipsTurn() {
    Table table = stage().planet(2, -1, 0).with(escort().speed(6)).pass(1);
    assertThat(table.heading(1)).isEqualTo(15);
    assertThat(table.turn(-45, 0).pass(1).heading(1)).isEqualTo(330);
  }

  @Test
  @DisplayName("§4.4 ◆ Torpedoes are affected by gravity as ships are")
  void torpedoesAreAffectedByGravityAsShipsAre() {
    Stage stage = stage().planet(2, -4, 0);
    Table torpedoes = stage.with(escort(TORPEDO_BAY)).order(1, spread(1, 0)).pass(1);
    Table ship = stage.with(escort().at(0, -1).speed(6)).pass(3);
    assertThat(ship.heading(1)).isEqualTo(45);
    assertThat(torpedoes.ordnance())
        .hasSize(3)
        .extracting(Ordnance::course)
        .containsOnly(ship.ship(1).course());
  }
}
