package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.cruiser;
import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.CANNON;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static hexfleet.rules.fixture.Systems.salvo;
import static hexfleet.rules.fixture.Systems.spread;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Stage;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Event.Kind;
import hexfleet.rules.state.Ordnance;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TorpedoTest {
  /** The middle lane, and damage that breaks nothing. */
  private static final String HIT = " silhouette 3 4, damage 1 1 1 1, ";

  private static final Action ARMED = Action.spread(0, Heading.NORTH, 1, true);

  @Test
  @DisplayName("§10.4 ◆ A torpedo is unguided, and moves three hexes a phase in a straight line")
  void aTorpedoIsUnguidedAndMovesThreeHexesAPhaseInAStraightLine() {
    Table table = table(escort(TORPEDO_BAY), escort().at(1, -6)).order(1, spread(1, 0));
    assertThat(table.pass(1).ordnanceHexes()).hasSize(3).containsOnly(new Hex(0, -4));
    assertThat(table.pass(1).ordnanceHexes()).containsOnly(new Hex(0, -7));
    assertThat(table.pass(1).ordnanceHexes()).containsOnly(new Hex(0, -10));
  }

  @Test
  @DisplayName("§10.4 It is lost off the map or after 54 hexes")
  void itIsLostOffTheMapOrAfter54Hexes() {
    assertThat(table(escort(TORPEDO_BAY).at(0, -37)).order(1, spread(1, 0)).pass(1).ordnance())
        .isEmpty();
    Table table = table(escort(TORPEDO_BAY).at(0, 35)).order(1, spread(1, 0));
    assertThat(table.pass(17).ordnance()).hasSize(3);
    assertThat(table.pass(1).ordnance()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"asteroids", "planet", "star"})
  @DisplayName("§10.4 ◆ It detonates on entering a hex with a ship or anything larger")
  void itDetonatesOnEnteringAHexWithAShipOrAnythingLarger(String terrain) {
    assertThat(lone(stage(), target(4)).play(HIT).hullLost(2)).isEqualTo(4);

    Table table =
        stage()
            .terrain(terrain, new Hex(0, -4), 0)
            .with(escort(TORPEDO_BAY), target(5))
            .order(1, spread(1, 0))
            .play("blasts 1 1 2");
    assertThat(table.events(Kind.DETONATION)).hasSize(3);
    assertThat(table.hullLost(2)).isEqualTo(4);
  }

  @Test
  @DisplayName("§10.4 Friends count")
  void friendsCount() {
    assertThat(lone(stage(), target(4).side(0)).play(HIT).hullLost(2)).isEqualTo(4);
  }

  @Test
  @DisplayName("§10.4 A ship that moves into its hex sets it off")
  void aShipThatMovesIntoItsHexSetsItOff() {
    Table table = lone(stage(), target(6).speed(6)).pass(1);
    assertThat(table.play(HIT).hullLost(2)).isEqualTo(4);
  }

  @Test
  @DisplayName("§10.4 It takes a ship before the terrain in its hex")
  void itTakesAShipBeforeTheTerrainInItsHex() {
    assertThat(lone(stage().asteroids(0, -4), target(4)).play(HIT).events(Kind.STRIKE_HIT))
        .hasSize(1);
  }

  @Test
  @DisplayName("§10.4 Among several ships it takes the largest, ties by dice")
  void amongSeveralShipsItTakesTheLargestTiesByDice() {
    Table table =
        lone(stage(), target(4), cruiser().ahead(4), cruiser().ahead(4))
            .play("the second cruiser 2," + HIT + "blasts 1 1, 1 2");
    assertThat(List.of(table.hullLost(2), table.hullLost(3), table.hullLost(4)))
        .containsExactly(2, 3, 4);
  }

  @Test
  @DisplayName("§10.4 ◆ It ignores its first hex unless armed at launch")
  void itIgnoresItsFirstHexUnlessArmedAtLaunch() {
    Piece[] ships = {escort(TORPEDO_BAY), target(1)};
    assertThat(table(ships).order(1, spread(1, 0)).pass(1).ordnance()).hasSize(3);
    assertThat(
            stage()
                .asteroids(0, -1)
                .with(escort(TORPEDO_BAY))
                .order(1, spread(1, 0))
                .pass(1)
                .ordnance())
        .hasSize(3);

    Table armed = table(ships).order(1, ARMED).play((HIT + "blast on the firer 1,").repeat(3));
    assertThat(List.of(armed.hullLost(1), armed.hullLost(2))).containsExactly(3, 12);
  }

  @Test
  @DisplayName("§10.4 Until it first moves, a ship entering its hex does not set it off")
  void untilItFirstMovesAShipEnteringItsHexDoesNotSetItOff() {
    assertThat(
            table(escort(TORPEDO_BAY).speed(6), target(2).speed(6))
                .order(1, ARMED)
                .pass(1)
                .ordnance())
        .hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({
    "ESCORT, 180, 6, 8",
    "ESCORT, 90, 6, 8",
    "CRUISER, 0, 6, 8",
    "CRUISER, 90, 4, 10",
    "BATTLESHIP, 180, 5, 9",
    "BATTLESHIP, 270, 4, 10"
  })
  @DisplayName("§10.4 ◆ It rolls for the silhouette, and may reroll one die")
  void itRollsForTheSilhouetteAndMayRerollOneDie(ShipClass hull, int heading, int least, int most) {
    Piece target = Piece.of(hull).ahead(4).heading(heading);
    for (int total = 2; total <= 12; total++) {
      String dice = total / 2 + " " + (total + 1) / 2;
      if (total >= least && total <= most) {
        assertThat(lone(stage(), target).play(dice + ", damage 1 1 1 1").hullLost(2)).isEqualTo(4);
      } else {
        Table table =
            lone(stage(), target).play(dice + ", reroll " + (total < 7 ? 1 : 6) + ", blast 1 1");
        assertThat(table.hullLost(2)).isEqualTo(2);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"1 4, 2", "4 1, 2", "6 3, 5", "5 6, 3", "1 2, 4"})
  @DisplayName("§10.4 It rerolls the die that gives the better chance")
  void itRerollsTheDieThatGivesTheBetterChance(String dice, int reroll) {
    // Each of these rerolls would miss had the other die been kept.
    String kept = dice + ", reroll " + reroll + ", damage 1 1 1 1";
    assertThat(lone(stage(), target(4)).play(kept).events(Kind.STRIKE_HIT)).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "3 3 3 3, 12, ... ... ... ... ... ... ...",
    "1 4 2 3, 10, .x. ... ... ... ... ... ...",
    "6 1 4 3, 14, xxx .x. ... ... ... ... ...",
    "4 5 6 1, 16, xxx xxx .x. ... ... ... ...",
    "4 4 4 4, 16, xxx xxx xxx .x. ... ... ..."
  })
  @DisplayName("§10.4 ◆ A hit does 4d6, losing the highest die for each cell from the impact")
  void aHitDoes4d6LosingTheHighestDieForEachCellFromTheImpact(
      String damage, int hull, String deck) {
    Table table = lone(stage(), cruiser().crowded().ahead(4)).play("3 4, " + damage);
    assertThat(table.hullLost(2)).isEqualTo(hull);
    assertThat(table.deck(2)).isEqualTo(deck);
  }

  @Test
  @DisplayName("§10.4 The impact is the first cell in the lane")
  void theImpactIsTheFirstCellInTheLane() {
    Table table =
        lone(stage(), cruiser().crowded().ahead(4).heading(90)).play("4 5, damage 6 6 1 1");
    assertThat(table.deck(2)).isEqualTo("..x .xx ..x ... ... ... ...");
  }

  @Test
  @DisplayName("§10.4 Shields and armour do not stop it")
  void shieldsAndArmourDoNotStopIt() {
    Table table = lone(stage(), target(4).has("shields", 5).has("armour", 16)).play(HIT);
    assertThat(List.of(table.hullLost(2), table.shield(2))).containsExactly(4, 30);
  }

  @Test
  @DisplayName("§10.4 ◆ Everything else in the hex takes 2d6, and so does a missed target")
  void everythingElseInTheHexTakes2d6AndSoDoesAMissedTarget() {
    Piece[] ships = {cruiser().ahead(4).has("shields", 5), target(4).has("shields", 5)};
    Table hit = lone(stage(), ships).play(HIT + "blast 2 3");
    Table missed = lone(stage(), ships).play("1 1, reroll 1, blasts 1 2, 2 3");
    assertThat(List.of(hit.hullLost(2), hit.hullLost(3))).containsExactly(4, 5);
    assertThat(List.of(missed.hullLost(2), missed.hullLost(3))).containsExactly(3, 5);
  }

  @Test
  @DisplayName("§10.4 A holofield turns a hit into a miss, which still blasts")
  void aHolofieldTurnsAHitIntoAMissWhichStillBlasts() {
    assertThat(
            lone(stage(), target(4).card("holofield", "plain"))
                .play("3 4, evasion 60, blast 1 2")
                .hullLost(2))
        .isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"0", "1", "2", "3", "4", "5"})
  @DisplayName("§10.4 ◆ Everything in the six hexes around takes 1d6")
  void everythingInTheSixHexesAroundTakes1d6(int hexside) {
    // The torpedo comes from the far side, so that it meets the target first.
    Hex centre = new Hex(0, 0);
    Piece firer = escort(TORPEDO_BAY).at(centre.along(hexside, -4)).heading(60 * hexside);
    Table table =
        table(
            firer,
            escort(),
            escort().at(centre.along(hexside, 1)),
            escort().at(centre.along(hexside, 2)));
    table.order(1, spread(3, 60 * hexside)).play(HIT + "blast 5");
    assertThat(List.of(table.hullLost(3), table.hullLost(4))).containsExactly(5, 0);
  }

  @Test
  @DisplayName("§10.4 Detonations in the same step are simultaneous")
  void detonationsInTheSameStepAreSimultaneous() {
    Table table = table(escort(TORPEDO_BAY), target(4)).order(1, spread(1, 0)).play(HIT.repeat(3));
    assertThat(table.hullLost(2)).isEqualTo(12);
  }

  @Test
  @DisplayName("§10.4 ◆ One point of damage destroys a torpedo")
  void onePointOfDamageDestroysATorpedo() {
    // Spread 2 flies abreast, so the blast of the middle one reaches the others.
    Table table =
        table(escort(TORPEDO_BAY), target(4), escort().at(2, -5))
            .order(1, spread(2, 0))
            .play(HIT + "blasts 1 1");
    assertThat(table.ordnance()).isEmpty();
    assertThat(table.events(Kind.SHOT_DOWN)).hasSize(2);
    assertThat(table.hullLost(3)).as("next to a torpedo that did not detonate").isZero();
  }

  @Test
  @DisplayName("§10.4 Blast takes one strength a point from a salvo")
  void blastTakesOneStrengthAPointFromASalvo() {
    Table table =
        table(escort(TORPEDO_BAY), escort(salvo(6)).at(1, -1).side(0), target(4))
            .order(1, spread(3, 0))
            .order(2, Action.along(0, Heading.NORTH));
    assertThat(table.play(HIT + "blast 4").ordnance())
        .filteredOn(piece -> piece.name().equals("salvo"))
        .extracting(Ordnance::strength)
        .containsExactly(2);
  }

  @ParameterizedTest
  @CsvSource({"4 4, 2", "4 3, 3"})
  @DisplayName("§10.4 ◆ Its speed counts as 18 for hitting it")
  void itsSpeedCountsAs18ForHittingIt(String check, int left) {
    // 18 and range 1, against skill 3 and a module's 8.
    Table table =
        table(escort(CANNON), escort(TORPEDO_BAY).at(1, -5).heading(180))
            .order(2, spread(1, 180))
            .pass(1);
    assertThat(table.order(1, Action.at(0, table.ordnance().get(0).id())).play(check).ordnance())
        .hasSize(left);
  }

  /** Ship 1 is ordered to launch spread 3, of which one torpedo flies north and the others wide. */
  private static Table lone(Stage stage, Piece... others) {
    return stage
        .with(
            Stream.concat(Stream.of(escort(TORPEDO_BAY)), Arrays.stream(others))
                .toArray(Piece[]::new))
        .order(1, spread(3, 0));
  }
}
