package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.cruiser;
import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.MISSILE_BAY;
import static hexfleet.rules.fixture.Systems.beam;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Stage;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Hex;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Event.Kind;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MissileTest {
  private static final String HIT = "silhouette 3 4, damage 2 3";

  @Test
  @DisplayName("§11.1 ◆ Missiles are guided, and slower and weaker than torpedoes")
  void missilesAreGuidedAndSlowerAndWeakerThanTorpedoes() {
    Table table =
        table(escort(MISSILE_BAY), target(6).heading(120).speed(6).has("shields", 5)).fire("");
    assertThat(table.ordnance().get(0).rangeTo(table.ship(1))).isEqualTo(2);
    table.pass(1).play(HIT);
    assertThat(table.where(2)).isEqualTo(new Hex(3, -6));
    assertThat(List.of(table.hullLost(2), table.shield(2))).containsExactly(5, 30);
  }

  @Test
  @DisplayName("§11.1 A bay launches one a round and five in all")
  void aBayLaunchesOneARoundAndFiveInAll() {
    Table table = table(escort(MISSILE_BAY), target(30));
    for (int round = 1; round <= 5; round++) {
      assertThat(table.passTo(round, 1).fire("").verdictOnFiring()).isEqualTo("used");
    }
    assertThat(table.passTo(6, 1).verdictOnFiring()).isEqualTo("no-ammunition");
  }

  @Test
  @DisplayName("§11.1 Its target must be seen")
  void itsTargetMustBeSeen() {
    assertThat(stage().fog().with(escort(MISSILE_BAY), target(26)).verdictOnFiring())
        .isEqualTo("no-such-target");
  }

  @Test
  @DisplayName("§11.1 On a tie it takes the clockwise hex")
  void onATieItTakesTheClockwiseHex() {
    Course missile =
        table(escort(MISSILE_BAY), escort().at(2, -4)).fire("").ordnance().get(0).course();
    assertThat(Stage.fromCentre(missile.left())).isEqualTo(new Hex(1, -1));
  }

  @ParameterizedTest
  @CsvSource({"0, 10, 8", "0, 8, 10", "79, 9, 11", "79, 11, 9"})
  @DisplayName("§11.1 A tie at the border does not take it off the map")
  void aTieAtTheBorderDoesNotTakeItOffTheMap(int row, int from, int to) {
    Table table =
        table(
            escort(MISSILE_BAY).at(Stage.fromCentre(Hex.at(from, row))),
            cruiser().at(Stage.fromCentre(Hex.at(to, row))));
    assertThat(table.fire(HIT).hullLost(2)).isEqualTo(5);
  }

  @Test
  @DisplayName("§11.1 It flies for two rounds")
  void itFliesForTwoRounds() {
    assertThat(table(escort(MISSILE_BAY), target(24)).fire("").pass(10).play(HIT).hullLost(2))
        .isEqualTo(5);
    assertThat(table(escort(MISSILE_BAY), target(25)).fire("").pass(11).ordnance()).isEmpty();
  }

  @Test
  @DisplayName("§11.1 It strikes only its target, with no reroll and no blast")
  void itStrikesOnlyItsTargetWithNoRerollAndNoBlast() {
    Table table = table(escort(MISSILE_BAY), target(2), target(1), cruiser().ahead(2)).fire("1 4");
    assertThat(table.events(Kind.STRIKE_MISS))
        .extracting(event -> event.target().id())
        .containsExactly(2);
    assertThat(table.events(Kind.HULL_DAMAGE)).isEmpty();
  }

  @Test
  @DisplayName("§11.1 Its damage expands")
  void itsDamageExpands() {
    assertThat(table(escort(MISSILE_BAY), target(2).crowded()).fire("3 4, damage 4 5").deck(2))
        .isEqualTo("xxx .x. ...");
  }

  @Test
  @DisplayName("§11.1 It is lost with its target")
  void itIsLostWithItsTarget() {
    Table table = table(escort(MISSILE_BAY, beam(1)), target(6).card("hp", 1), target(9)).fire("");
    assertThat(table.order(1, Action.at(1, 2)).play("4").ordnance()).isEmpty();
  }

  @Test
  @DisplayName("§11.1 It homes on where its side last saw the target")
  void itHomesOnWhereItsSideLastSawTheTarget() {
    Table table =
        stage()
            .fog()
            .with(escort(MISSILE_BAY), target(10).card("holofield", "stealth").heading(60).speed(6))
            .fire("")
            .pass(6);
    assertThat(table.ordnanceHexes()).containsExactly(new Hex(0, -10));
  }

  @Test
  @DisplayName("§11.1 It is lost on a planet, but flies through asteroids")
  void itIsLostOnAPlanetButFliesThroughAsteroids() {
    assertThat(stage().planet(0, -2, 0).with(escort(MISSILE_BAY), target(9)).fire("").ordnance())
        .isEmpty();
    assertThat(stage().asteroids(0, -2).with(escort(MISSILE_BAY), target(9)).fire("").ordnance())
        .hasSize(1);
  }
}
