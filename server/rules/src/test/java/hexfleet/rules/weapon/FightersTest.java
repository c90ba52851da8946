package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.HANGAR;
import static hexfleet.rules.fixture.Systems.beam;
import static hexfleet.rules.fixture.Systems.salvo;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Body;
import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Zone;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Event.Kind;
import hexfleet.rules.state.Ordnance;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FightersTest {
  private static final String SIX_MISSES = "1 1 1 1 1 1";

  @Test
  @DisplayName("§11.2 A hangar launches six fighters, which fly two hexes a phase")
  void aHangarLaunchesSixFightersWhichFlyTwoHexesAPhase() {
    Table table = table(escort(HANGAR), target(9)).fire("").pass(1);
    assertThat(table.ordnance()).extracting(Ordnance::strength).containsExactly(6);
    assertThat(table.ordnanceHexes()).containsExactly(new Hex(0, -4));
  }

  @ParameterizedTest
  @CsvSource({"0, 4", "1, 3", "2, 2"})
  @DisplayName("§11.2 Once a round within 1 hex each rolls a battery die")
  void onceARoundWithin1HexEachRollsABatteryDie(int screens, int hullLost) {
    Table table =
        table(escort(HANGAR), target(5).has("screens", screens))
            .fire("")
            .pass(1)
            .play("1 2 3 4 5 6");
    assertThat(table.passTo(2, 1).hullLost(2)).isEqualTo(hullLost);
    assertThat(table.play("1 1 1 1 1 5").hullLost(2)).isEqualTo(hullLost + 1);
  }

  @Test
  @DisplayName("§11.2 After three attacks the group rearms aboard for a round")
  void afterThreeAttacksTheGroupRearmsAboardForARound() {
    Table table =
        table(escort(HANGAR), target(1))
            .fire(SIX_MISSES)
            .passTo(2, 1)
            .play(SIX_MISSES)
            .passTo(3, 1)
            .play(SIX_MISSES);
    for (int phase = 0; phase < 6; phase++) {
      assertThat(table.ordnance().get(0).aboard()).isTrue();
      assertThat(table.view(1).ordnance()).isEmpty();
      table.pass(1);
    }
    assertThat(table.play("4 4 4 1 1 1").hullLost(2)).isEqualTo(3);
  }

  @Test
  @DisplayName("§11.2 They attack after the ships have fired")
  void theyAttackAfterTheShipsHaveFired() {
    Table table = table(escort(HANGAR), escort(beam(2)).ahead(3)).fire("");
    table
        .order(2, Action.at(0, table.ordnance().get(0).id()))
        .play("beam 6 6, four fighters 4 4 4 4");
    assertThat(table.hullLost(2)).isEqualTo(4);
  }

  @Test
  @DisplayName("§11.2 An escort rolls point-defence dice at hostile ordnance")
  void anEscortRollsPointDefenceDiceAtHostileOrdnance() {
    Table table =
        table(escort(HANGAR), escort(salvo(6)).ahead(5))
            .order(1, Action.at(0, 1))
            .order(2, Action.along(0, new Heading(12)))
            .pass(1);
    assertThat(table.play("1 4 5 5 6 6, what is left of the salvo 1 1").events(Kind.SHOT_DOWN))
        .extracting(Event::amount)
        .containsExactly(4);
  }

  @Test
  @DisplayName("§2.3 Two escorts that meet fire at the same time")
  void twoEscortsThatMeetFireAtTheSameTime() {
    Table table =
        table(escort(HANGAR), escort(HANGAR).ahead(1))
            .order(1, Action.at(0, 1))
            .order(2, Action.at(0, 2))
            .play("6 6 6 6 1 1, all six reply 6 6 6 1 1 1");
    assertThat(table.ordnance()).extracting(Ordnance::strength).containsExactly(3, 2);
  }

  @Test
  @DisplayName("§11.2 An escort fires before a raid strikes, whichever was launched first")
  void anEscortFiresBeforeARaidStrikesWhicheverWasLaunchedFirst() {
    Table table =
        table(escort(HANGAR), escort(HANGAR).ahead(1))
            .order(2, Action.at(0, 2))
            .fire("escort 6 6 6 6 1 1, two raiders 4 4");
    assertThat(table.hullLost(2)).isEqualTo(2);
  }

  @Test
  @DisplayName("§11.2 A group aboard is lost with its carrier")
  void aGroupAboardIsLostWithItsCarrier() {
    Table table =
        table(
                escort(HANGAR).card("hp", 1),
                escort(HANGAR).side(0).at(9, 0),
                escort(beam(1)).ahead(1))
            .order(1, Action.at(0, 3));
    table.play(SIX_MISSES).passTo(2, 1).play(SIX_MISSES).passTo(3, 1).play(SIX_MISSES);
    assertThat(table.ordnance()).hasSize(1);
    assertThat(table.order(3, Action.at(0, 1)).play("4").ordnance()).isEmpty();
  }

  @Test
  @DisplayName("§11.2 A hangar gives its group new orders, and launches no second one")
  void aHangarGivesItsGroupNewOrdersAndLaunchesNoSecondOne() {
    Table table =
        table(escort(HANGAR), target(30), escort().at(0, 30))
            .fire("")
            .passTo(2, 1)
            .order(1, Action.at(0, 3))
            .pass(1);
    assertThat(table.ordnanceHexes()).containsExactly(new Hex(0, -10));
  }

  @Test
  @DisplayName("§11.2 With its target gone the group goes for the nearest enemy")
  void withItsTargetGoneTheGroupGoesForTheNearestEnemy() {
    Table table =
        table(escort(HANGAR, beam(1)), target(6).card("hp", 1), target(20), target(12))
            .fire("")
            .order(1, Action.at(1, 2))
            .play("4");
    assertThat(table.ordnance()).extracting(Ordnance::target).containsExactly(4);
  }

  @Test
  @DisplayName("§11.2 Fighters fly round planets")
  void fightersFlyRoundPlanets() {
    Table table = stage().planet(0, -4, 2).with(escort(HANGAR), target(8)).fire("");
    for (int phase = 0; phase < 6 && table.ordnance().get(0).rangeTo(table.ship(2)) > 1; phase++) {
      assertThat(table.ordnanceHexes().get(0).distanceTo(new Hex(0, -4))).isGreaterThan(2);
      table.pass(1);
    }
    assertThat(table.play("4 1 1 1 1 1").hullLost(2)).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"0", "1", "2"})
  @DisplayName("§11.2 A group finds its way round a planet from every side")
  void aGroupFindsItsWayRoundAPlanetFromEverySide(int radius) {
    Zone planet = new Zone(Hex.at(15, 15), radius);
    Chart chart = new Chart(30, 30, List.of(new Body("Planet", false, planet)), List.of(), 2, 2);
    List<Hex> around =
        new Zone(planet.centre(), radius + 3)
            .hexes().stream().filter(hex -> !planet.contains(hex)).toList();
    for (Hex from : around) {
      for (Hex goal : around) {
        Course course = Course.starting(from, Heading.NORTH);
        // Half the planet's girth is the longest detour that it can need.
        for (int step = 0; step < from.distanceTo(goal) + 3 * (radius + 1); step++) {
          course = Homing.around(chart, course, goal);
        }
        assertThat(course.hex()).as("from %s", from).isEqualTo(goal);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "false, 0"})
  @DisplayName("§11.2 A group is lost with the last friendly hangar")
  void aGroupIsLostWithTheLastFriendlyHangar(boolean anotherHangar, int groups) {
    Piece friend = anotherHangar ? escort(HANGAR) : escort();
    Table table =
        table(escort(HANGAR).card("hp", 1), friend.side(0), escort(beam(1)).ahead(6))
            .order(1, Action.at(0, 3))
            .pass(1);
    assertThat(table.order(3, Action.at(0, 1)).play("4").ordnance()).hasSize(groups);
  }
}
