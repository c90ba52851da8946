package hexfleet.rules.preview;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static hexfleet.rules.fixture.Systems.salvo;
import static hexfleet.rules.fixture.Systems.spread;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Stage;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Heading;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.resolve.Forecast;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Occurrence;
import hexfleet.rules.state.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class BlastForecastTest {
  private static final Action STRAIGHT = spread(1, 0);

  @Test
  @DisplayName("§10.4 A forecast warns of blast on the ship that launches, and of its loss")
  void aForecastWarnsOfBlastOnTheShipThatLaunches() {
    Action armed = Action.spread(0, Heading.NORTH, 1, true);
    assertThat(warning(table(escort(TORPEDO_BAY), target(1)), armed))
        .isEqualTo("Blast would cost Ship 1 about 1.8 HP");
    // 3d6 make 12 or more in 81 of 216 ways.
    assertThat(warning(table(escort(TORPEDO_BAY).card("hp", 2), target(1)), armed))
        .isEqualTo("Blast could destroy Ship 1 (38%)");
  }

  @Test
  @DisplayName("§10.4 A forecast warns of blast on a friend, from a ship or from terrain")
  void aForecastWarnsOfBlastOnAFriend() {
    Piece[] ships = {escort(TORPEDO_BAY), escort().at(1, -4).side(0), target(4)};
    String warning = "Blast would cost Ship 2 about 1.8 HP";
    assertThat(warning(table(ships), STRAIGHT)).isEqualTo(warning);
    assertThat(warning(stage().asteroids(0, -3).with(ships), STRAIGHT)).isEqualTo(warning);
    assertThat(warning(stage().asteroids(0, -2).with(ships), STRAIGHT)).isEmpty();
  }

  @Test
  @DisplayName("§10.4 A spread's mean damage is never more than the ship has to lose")
  void aSpreadsMeanDamageIsNeverMoreThanTheShipHasToLose() {
    Table table = table(escort(TORPEDO_BAY), target(4).card("hp", 1));
    assertThat(table.preview(STRAIGHT).forecast().odds())
        .extracting(Odds::hull, InstanceOfAssertFactories.DOUBLE)
        .isCloseTo(6, within(1e-9));
  }

  @Test
  @DisplayName("§7.5 A salvo makes no blast, so a friend beside its target is in no danger")
  void aSalvoMakesNoBlast() {
    Table table = table(escort(salvo(3)), escort().at(1, -4).side(0), target(4));
    assertThat(warning(table, Action.along(0, Heading.NORTH))).isEmpty();
  }

  @Test
  @DisplayName("§2.6 No launch that would blast a friend is made at will, flagged or listed first")
  void noLaunchThatWouldBlastAFriendIsRecommended() {
    for (int apart = 1; apart <= 2; apart++) {
      Piece friend = escort().at(apart, -4).side(0);
      boolean safe = apart == 2;
      Table atWill = table(escort(TORPEDO_BAY).mode(0, Mode.AT_WILL), friend, target(4));
      assertThat(atWill.outlook().plans().get(0).atWill()).hasSize(safe ? 1 : 0);
      Outlook held = table(escort(TORPEDO_BAY), friend, target(4)).outlook();
      assertThat(held.plans().get(0).decisions()).hasSize(safe ? 1 : 0);
    }
    // Only a spread that is armed at launch meets this target, and its blast is next door.
    assertThat(table(escort(TORPEDO_BAY), target(1)).outlook().weaponsOf(1).get(0).choices())
        .extracting(choice -> choice.forecast().odds() != null)
        .containsExactly(false, false, false, false, true, true, true, true);
  }

  @Test
  @DisplayName("§2.6 The blast of a torpedo in flight is a hazard on a ship's course")
  void theBlastOfATorpedoInFlightIsAHazard() {
    Table table = table(escort(TORPEDO_BAY), escort().at(1, -7).side(0), target(7));
    assertThat(table.order(1, STRAIGHT).play("").outlook().plans().get(1).danger())
        .extracting(Prospect.Danger::sentence)
        .isEqualTo("Ship 2 is on course to be caught in a torpedo's blast.");
  }

  @Test
  @DisplayName("§10.4 Among ships that hold their courses, a launch does what its forecast says")
  void aLaunchDoesWhatItsForecastSays() {
    Random random = new Random(1);
    int blasted = 0;
    for (int trial = 0; trial < 400; trial++) {
      Table table = crowd(random);
      Action action = Action.spread(0, Heading.NORTH, 1 + random.nextInt(4), random.nextBoolean());
      Forecast forecast = table.preview(action).forecast();
      List<Event> events = playedOut(table.order(1, action));
      assertThat(forecast.tracks().stream().filter(track -> track.meets() != null))
          .as("strikes in trial %d", trial)
          .hasSize(
              (int)
                  events.stream()
                      .filter(event -> event.kind().name().startsWith("STRIKE"))
                      .count());
      for (int friend = 1; friend <= 2; friend++) {
        boolean hurt = isHurt(events, friend);
        blasted += hurt ? 1 : 0;
        assertThat(forecast.warning().contains("Ship " + friend))
            .as("ship %d in trial %d: %s", friend, trial, forecast.warning())
            .isEqualTo(hurt);
      }
    }
    assertThat(blasted).isGreaterThan(100);
  }

  private static String warning(Table table, Action action) {
    return table.preview(action).forecast().warning();
  }

  /** Two friends, two enemies and some asteroids, close together. */
  private static Table crowd(Random random) {
    Stage stage = stage().asteroids(random.nextInt(5) - 2, -1 - random.nextInt(5));
    List<Piece> ships = new ArrayList<>(List.of(escort(TORPEDO_BAY).speed(random.nextInt(7))));
    for (int side : List.of(0, 1, 1)) {
      ships.add(
          escort()
              .side(side)
              .at(random.nextInt(5) - 2, -1 - random.nextInt(5))
              .heading(15 * random.nextInt(24))
              .speed(random.nextInt(7)));
    }
    return stage.with(ships.toArray(Piece[]::new));
  }

  private static List<Event> playedOut(Table table) {
    KeyedChance dice = KeyedChance.seeded(0, 0);
    Rules.Resolution phase = Rules.resolve(table.battle(), table.checkedSheets(), dice);
    List<Occurrence> all = new ArrayList<>(phase.occurrences());
    for (int played = 1; played < 6; played++) {
      phase = Rules.resolve(phase.battle(), List.of(Sheet.EMPTY, Sheet.EMPTY), dice);
      all.addAll(phase.occurrences());
    }
    return all.stream().map(Occurrence::event).toList();
  }

  private static boolean isHurt(List<Event> events, int ship) {
    return events.stream()
        .anyMatch(
            event ->
                event.kind() == Event.Kind.HULL_DAMAGE
                    && !event.detail().equals("asteroids")
                    && event.actor() != null
                    && event.actor().id() == ship);
  }
}
