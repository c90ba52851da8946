package hexfleet.rules.preview;

import static hexfleet.rules.fixture.Piece.cruiser;
import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.CANNON;
import static hexfleet.rules.fixture.Systems.CLAW;
import static hexfleet.rules.fixture.Systems.GATLING;
import static hexfleet.rules.fixture.Systems.HANGAR;
import static hexfleet.rules.fixture.Systems.HYPERDRIVE;
import static hexfleet.rules.fixture.Systems.MISSILE_BAY;
import static hexfleet.rules.fixture.Systems.PROJECTOR;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.beam;
import static hexfleet.rules.fixture.Systems.macro;
import static hexfleet.rules.fixture.Systems.railgun;
import static hexfleet.rules.fixture.Systems.salvo;
import static hexfleet.rules.fixture.Systems.spread;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.fixture.Stage;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Heading;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.ship.Special;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Occurrence;
import hexfleet.rules.state.Sheet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class OddsTest {
  private static final int FIRINGS = 100_000;

  /** In standard errors. A true figure strays further about once in 150,000 comparisons. */
  private static final double TOLERANCE = 4.5;

  private static final Action AT_SHIP = Action.at(0, 2);

  /** Each with its mean hits, worked out from the rulebook. */
  static Stream<Arguments> firings() {
    Stage cover = stage().asteroids(0, -2);
    Table gatling =
        table(escort(GATLING), escort(TORPEDO_BAY).at(1, -5).heading(180))
            .order(2, spread(1, 180))
            .pass(1);
    Table pointDefence =
        table(escort(battery(1) + ", count: 3"), escort(salvo(6)).at(1, -5).heading(180))
            .order(2, Action.along(0, new Heading(12)))
            .pass(1);
    return Stream.of(
        arguments(
            "beam in cover",
            cover.with(escort(beam(3)), target(3).has("shields", 1)),
            AT_SHIP,
            3 * 0.5 * 0.7),
        arguments(
            "beam with accuracy at a holofield",
            table(escort(beam(3) + ", accuracy: 10"), target(3).card("holofield", "plain")),
            AT_SHIP,
            3 * 0.6 * 0.4),
        arguments(
            "macro guns under Lock on, with hits to spare",
            table(
                escort(macro(6)).under(Special.LOCK_ON),
                target(3).has("armour", 4).has("shields", 1).card("hp", 2)),
            AT_SHIP,
            6 * (1 / 3.0 + 1 / 18.0)),
        arguments(
            "D3+1 macro guns",
            table(escort(macro("D3+1")), target(3).has("armour", 3)),
            AT_SHIP,
            3 * 0.5),
        arguments("Claw", table(escort(CLAW), target(1).has("shields", 2)), AT_SHIP, 0.5),
        arguments(
            "salvo",
            table(escort(salvo(4)), target(3).has("armour", 6).has("shields", 5)),
            Action.along(0, Heading.NORTH),
            4 / 6.0),
        arguments("class 1 battery", table(escort(battery(1)), target(3)), AT_SHIP, 2 / 3.0),
        arguments(
            "class 2 battery at screens 1",
            table(escort(battery(2)), target(3).has("screens", 1)),
            AT_SHIP,
            2 / 2.0),
        arguments(
            "class 3 battery at screens 2",
            table(escort(battery(3)), target(9).has("screens", 2)),
            AT_SHIP,
            2 / 3.0),
        arguments(
            "class 4 battery at a holofield in cover",
            cover.with(
                escort(battery(4)),
                target(3).card("holofield", "plain").has("shields", 1).down(4, 0)),
            AT_SHIP,
            4 * 2 / 3.0 * 0.28),
        arguments(
            "light railgun beyond Long",
            table(escort(railgun("light")), target(10)),
            AT_SHIP,
            0.25),
        arguments(
            "medium railgun at shields",
            table(escort(railgun("medium")), target(8).has("shields", 3)),
            AT_SHIP,
            0.75),
        arguments(
            "heavy railgun under Lock on",
            table(escort(railgun("heavy")).under(Special.LOCK_ON), target(15).has("armour", 5)),
            AT_SHIP,
            0.65),
        arguments(
            "gatling at shields",
            table(escort(GATLING), target(4).speed(2).has("shields", 2)),
            AT_SHIP,
            21 / 36.0),
        arguments(
            "cannon under Lock on",
            table(
                escort(CANNON).under(Special.LOCK_ON),
                target(9).speed(3).has("shields", 1).card("hp", 2)),
            AT_SHIP,
            15 / 36.0),
        arguments(
            "projector at shields 5",
            table(cruiser(PROJECTOR), target(8).has("shields", 5)),
            AT_SHIP,
            30 / 36.0),
        // Of the 20 first rolls that miss, two can only keep a 1 or a 6, with 2 good faces. The
        // rest have 3.
        arguments(
            "torpedo",
            table(escort(TORPEDO_BAY), target(4)),
            spread(3, 0),
            (16 + 2 * 2 / 6.0 + 18 * 3 / 6.0) / 36),
        arguments(
            "missile at a cruiser's side with a holofield",
            table(escort(MISSILE_BAY), cruiser().ahead(2).heading(90).card("holofield", "plain")),
            AT_SHIP,
            30 / 36.0 * 0.4),
        arguments(
            "fighters at screens 1",
            table(escort(HANGAR), target(1).has("screens", 1).has("shields", 1).down(3, 0)),
            AT_SHIP,
            6 / 2.0),
        arguments(
            "hyperdrive research",
            table(escort(HYPERDRIVE), target(3)),
            Action.task(0, "research", 2),
            21 / 36.0),
        arguments(
            "gatling at a torpedo",
            gatling,
            Action.at(0, gatling.ordnance().get(0).id()),
            21 / 36.0),
        arguments(
            "point defence at a salvo",
            pointDefence,
            Action.at(0, pointDefence.ordnance().get(0).id()),
            3 / 3.0));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("firings")
  @DisplayName("The odds shown agree with 100,000 firings")
  void theOddsShownAgreeWith100000Firings(
      String weapon, Table table, Action action, double meanHits) {
    Odds odds = table.preview(action).forecast().odds();
    assertThat(
            IntStream.range(0, odds.hits().size())
                .mapToDouble(hits -> hits * odds.hits().get(hits))
                .sum())
        .isCloseTo(meanHits, within(1e-9));

    List<Sheet> sheets = table.order(1, action).checkedSheets();
    List<Outcome> outcomes =
        IntStream.range(0, FIRINGS)
            .parallel()
            .mapToObj(
                firing ->
                    Outcome.of(
                        Rules.resolve(
                            table.battle(), sheets, KeyedChance.seeded(weapon.hashCode(), firing))))
            .toList();

    assertThat(outcomes.stream().mapToInt(Outcome::hits).max().orElseThrow())
        .isLessThan(odds.hits().size());
    for (int count = 0; count < odds.hits().size(); count++) {
      int hits = count;
      double chance = odds.hits().get(hits);
      double error = Math.sqrt(chance * (1 - chance) / FIRINGS);
      assertThat(
              outcomes.stream().filter(outcome -> outcome.hits() == hits).count()
                  / (double) FIRINGS)
          .as("chance of %d hits", hits)
          .isCloseTo(chance, within(TOLERANCE * error));
    }
    assertMean("shield", outcomes.stream().mapToInt(Outcome::shield).toArray(), odds.shield());
    assertMean("hull", outcomes.stream().mapToInt(Outcome::hull).toArray(), odds.hull());
  }

  @ParameterizedTest
  @CsvSource({"0, 4", "1, 3", "2, 2"})
  @DisplayName("A battery die averages its anchor against each level of screens")
  void aBatteryDieAveragesItsAnchorAgainstEachLevelOfScreens(int screens, int sixths) {
    assertThat(
            table(escort(battery(1)), target(3).has("screens", screens))
                .preview(AT_SHIP)
                .forecast()
                .odds()
                .hull())
        .isCloseTo(sixths / 6.0, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({"0, 21", "5, 29.016"})
  @DisplayName("A projector hit averages its anchor against each level of shields")
  void aProjectorHitAveragesItsAnchorAgainstEachLevelOfShields(int shields, double mean) {
    Odds odds =
        table(cruiser(PROJECTOR), target(9).has("shields", shields))
            .preview(AT_SHIP)
            .forecast()
            .odds();
    assertThat(odds.hull() / odds.hit()).isCloseTo(mean, within(0.0005));
  }

  /** What one firing did. Ordnance counts the strength it lost as hull. */
  private record Outcome(int hits, int shield, int hull) {
    static Outcome of(Rules.Resolution resolution) {
      int hits = 0;
      int shield = 0;
      int hull = 0;
      for (Occurrence occurrence : resolution.occurrences()) {
        Event event = occurrence.event();
        switch (event.kind()) {
          case FIRE_HIT, STRIKE_HIT -> hits += event.amount();
          case RESEARCHED -> hits++;
          case SHOT_DOWN -> hull += event.amount();
          case SHIELD_DAMAGE, HULL_DAMAGE -> {
            shield += event.damage().shieldBefore() - event.damage().shield();
            hull += event.damage().hullBefore() - event.damage().hull();
          }
          default -> {}
        }
      }
      return new Outcome(hits, shield, hull);
    }
  }

  private static void assertMean(String what, int[] samples, double expected) {
    double mean = Arrays.stream(samples).average().orElseThrow();
    double variance =
        Arrays.stream(samples)
            .mapToDouble(sample -> (sample - mean) * (sample - mean))
            .average()
            .orElseThrow();
    assertThat(mean)
        .as("mean %s lost", what)
        .isCloseTo(expected, within(TOLERANCE * Math.sqrt(variance / samples.length)));
  }
}
