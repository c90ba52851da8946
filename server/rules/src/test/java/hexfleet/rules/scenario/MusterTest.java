package hexfleet.rules.scenario;

import static hexfleet.rules.fixture.Systems.beam;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import hexfleet.rules.design.Design;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Yaml;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Ship;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class MusterTest {
  private static final Design SMALL =
      Piece.escort(beam(1)).card("points", 40).card("hp", 3).design();
  private static final Design LARGE = Piece.cruiser(beam(1)).card("points", 150).design();

  @Test
  @DisplayName("§2.7 A side's ships are dealt, the largest first, to the seat with the least hull")
  void aSidesShipsAreDealtToTheSeatWithTheLeastHull() throws Exception {
    var muster = new Muster(scenario(""), List.of(2, 1), 0, false);

    assertThat(muster.setup().seatSides()).containsExactly(0, 0, 1);
    assertThat(Stream.of(0, 1, 2).map(seat -> names(muster.issued(seat))))
        .containsExactly(List.of("Birch"), List.of("Alder", "Cedar"), List.of("Damson"));
  }

  @Test
  @DisplayName("§2.7 Every side has a seat, every seat a ship, and a battle at most six seats")
  void everySideHasASeatAndEverySeatAShip() throws Exception {
    for (var seats : List.of(List.of(1), List.of(1, 0), List.of(1, 2), List.of(1, 1, 1))) {
      assertThrows(IllegalMuster.class, () -> new Muster(scenario(""), seats, 0, false));
    }
    assertThrows(IllegalMuster.class, () -> new Muster(scenario(""), List.of(3, 4), 500, false));
    assertThat(new Muster(scenario(""), List.of(3, 3), 500, false).setup().seats()).isEqualTo(6);
  }

  @Test
  @DisplayName("§2.7 Fleets cannot be bought where a goal names a ship")
  void fleetsCannotBeBoughtWhereAGoalNamesAShip() {
    var escape = scenario("goal: {type: destroy, ship: Alder},");

    assertThatThrownBy(() -> new Muster(escape, List.of(), 500, false))
        .hasMessageContaining("goal names a ship");
  }

  @Test
  @DisplayName("§2.7 A side's seats share its points evenly")
  void aSidesSeatsShareItsPointsEvenly() throws Exception {
    var muster = new Muster(scenario(""), List.of(2, 1), 379, false);
    var picks = List.of(Pick.of(LARGE), Pick.of(SMALL));

    assertThatThrownBy(() -> muster.fleet(1, picks))
        .hasMessage("This fleet costs 190 points, and the limit is 189.");
    assertThat(muster.fleet(2, picks)).hasSize(2);
    assertThat(new Muster(scenario(""), List.of(2, 1), 380, false).fleet(1, picks)).hasSize(2);
    assertThat(muster.placed(1, picks)).as("a stored fleet outlasts a new price").hasSize(2);
  }

  @Test
  @DisplayName("§2.7 With free deployment a ship starts within three hexes of one of its side's")
  void aShipStartsWithinThreeHexesOfOneOfItsSides() throws Exception {
    var free = new Muster(scenario(""), List.of(), 0, true);
    var fixed = new Muster(scenario(""), List.of(), 0, false);
    var near = new Pick(SMALL, "", Hex.at(30, 11), new Heading(3));

    assertThat(free.fleet(1, List.of(near)).get(0))
        .extracting("name", "hex", "heading")
        .containsExactly("Damson", near.hex(), near.heading());
    assertThatThrownBy(() -> fixed.fleet(1, List.of(near)))
        .hasMessageContaining("cannot be placed");
    for (var hex : List.of(Hex.at(30, 10), Hex.at(30, 16), Hex.at(4, 10))) {
      assertThatThrownBy(() -> free.fleet(1, List.of(new Pick(SMALL, "", hex, null))))
          .hasMessage("Damson is outside your side's zone.");
    }
    assertThatThrownBy(() -> free.fleet(1, List.of(Pick.of(SMALL), Pick.of(SMALL))))
        .hasMessageContaining("scenario's own ships");
  }

  @Test
  @DisplayName("§2.7 Ships that were given the same name are numbered")
  void shipsThatWereGivenTheSameNameAreNumbered() throws Exception {
    var muster = new Muster(scenario(""), List.of(), 100, false);
    var twin = new Pick(SMALL, "Twin", null, null);

    var fought =
        muster.with(List.of(muster.fleet(0, List.of(twin, twin)), muster.fleet(1, List.of(twin))));

    assertThat(names(fought.placements())).containsExactly("Twin", "Twin 2", "Twin 3");
  }

  @Test
  void aSuggestedFleetIsLegalAndLeavesTooLittleForAnotherShip() throws Exception {
    var random = new Random(1);
    for (int trial = 0; trial < 50; trial++) {
      var seats = List.of(random.nextInt(1, 4), random.nextInt(1, 4));
      var muster = new Muster(scenario(""), seats, random.nextInt(120, 1_200), true);
      var fleets = new ArrayList<List<Scenario.Placement>>();
      for (int seat = 0; seat < muster.setup().seats(); seat++) {
        var fleet = muster.fleet(seat, muster.suggest(seat, List.of(SMALL, LARGE)));
        int cost = fleet.stream().mapToInt(ship -> ship.design().card().points()).sum();
        assertThat(muster.limit(seat) - cost).isBetween(0, 39);
        fleets.add(fleet);
      }

      var ships = muster.with(fleets).begin(List.of(), KeyedChance.seeded(1, trial)).ships();

      assertThat(ships).extracting(Ship::hex).doesNotHaveDuplicates();
    }
  }

  private static List<String> names(List<Scenario.Placement> fleet) {
    return fleet.stream().map(Scenario.Placement::name).toList();
  }

  private static Scenario scenario(String goal) {
    var text =
        """
        name: Test
        terrain: [{type: planet, at: [30, 17], radius: 1}]
        sides:
          - name: West
            ships:
              - {ship: small, name: Alder, at: [4, 10]}
              - {ship: large, name: Birch, at: [4, 14]}
              - {ship: small, name: Cedar, at: [4, 18]}
          - {name: East, %s ships: [{ship: small, name: Damson, at: [30, 14]}]}
        """;
    var designs = Map.of("small", SMALL, "large", LARGE);
    return Yaml.read(
        text.formatted(goal), fields -> ScenarioReader.read(fields, "test", designs, Yaml.HOUSE));
  }
}
