package hexfleet.host;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.bots.Bot;
import hexfleet.bots.Simulation;
import hexfleet.host.content.BadContent;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Munition;
import hexfleet.rules.state.Occurrence;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Result;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Views;
import hexfleet.rules.weapon.Missile;
import hexfleet.rules.weapon.Torpedo;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Small positions with one right idea in each. The bot has the first side. */
@ParameterizedClass
@ValueSource(strings = {"captain", "admiral"})
record TacticsTest(String name) {
  private static final Bot IDLE = (view, seat) -> Sheet.EMPTY;
  private static final String FAR_HULK = "{ship: hulk, name: Far, at: [34, 26], speed: 0}";

  @Test
  void itTurnsOutOfATorpedosWay() throws BadContent {
    var start = battle("{ship: hulk, name: A, at: [10, 14], heading: 0}", FAR_HULK, 1);
    var head = Course.starting(Hex.at(10, 2), new Heading(12));
    var battle = with(start, ordnance(new Torpedo(54), head, 0));

    assertThat(kinds(battle, IDLE, 4)).containsAnyOf(Event.Kind.STRIKE_HIT, Event.Kind.STRIKE_MISS);
    assertThat(kinds(battle, bot(), 4))
        .doesNotContain(Event.Kind.STRIKE_HIT, Event.Kind.STRIKE_MISS);
  }

  @Test
  void itLeadsAShipThatCrossesItsBow() throws BadContent {
    var battle =
        battle(
            "{ship: imperial-torpedo-escort, name: A, at: [10, 14], speed: 0}",
            "{ship: hulk, name: B, at: [14, 15], heading: 0}",
            1);

    assertThat(kinds(battle, bot(), 2))
        .contains(Event.Kind.LAUNCH)
        .containsAnyOf(Event.Kind.STRIKE_HIT, Event.Kind.STRIKE_MISS);
  }

  @Test
  void itGuardsAgainstAMissile() throws BadContent {
    var start = battle("{ship: gunboat, name: A, at: [10, 14], speed: 0}", FAR_HULK, 1);
    var near = Course.starting(Hex.at(14, 14), new Heading(16));

    assertThat(kinds(with(start, ordnance(new Missile(12, 2, 2), near, 1)), bot(), 3))
        .containsAnyOf(Event.Kind.GUARD_HIT, Event.Kind.GUARD_MISS);
  }

  @Test
  void itStripsShieldsBeforeItsRailgunFires() throws BadContent {
    var battle =
        battle(
            "{ship: gunboat, name: A, at: [10, 14], speed: 0}",
            "{ship: hulk, name: B, at: [14, 14], speed: 0}",
            6);

    assertThat(fire(battle).map(action -> battle.ship(1).card().system(action.system()).type()))
        .startsWith("battery")
        .endsWith("railgun");
  }

  @Test
  void itsShipsGangUpOnOneTarget() throws BadContent {
    var battle =
        battle(
            "{ship: imperial-gun-escort, name: A, at: [10, 13]}, {ship: imperial-gun-escort, name: B, at: [10, 16]}",
            "{ship: hulk, name: C, at: [14, 13]}, {ship: hulk, name: D, at: [14, 16]}",
            6);

    var targets = fire(battle).map(Action::target).toList();
    assertThat(targets).hasSize(2).containsOnly(targets.get(0));
  }

  @Test
  void itPlaysForTheZone() throws BadContent {
    var goal = "{type: hold, at: [6, 4], radius: 2, rounds: 2}";
    var battle = battle("{ship: gunboat, name: A, at: [10, 14]}", goal, FAR_HULK, 1);

    var end = Simulation.play(battle, List.of(bot(), IDLE), KeyedChance.seeded(1, 0), (s, p) -> {});
    assertThat(end.result().reason()).isEqualTo(Result.Reason.GOAL);
  }

  @Test
  void itTurnsBackFromTheEdge() throws BadContent {
    var battle = battle("{ship: gunboat, name: A, at: [2, 14], heading: 270}", FAR_HULK, 1);

    assertThat(kinds(battle, IDLE, 12)).contains(Event.Kind.FLED);
    assertThat(kinds(battle, bot(), 12)).doesNotContain(Event.Kind.FLED);
  }

  private Bot bot() {
    return Bot.STOCK.get(name);
  }

  private Stream<Action> fire(Battle battle) {
    return bot().orders(Views.of(battle, Audience.side(0)), 0).ships().stream()
        .flatMap(orders -> orders.fire().stream());
  }

  private static Battle battle(String own, String enemy, int phase) throws BadContent {
    return battle(own, "", enemy, phase);
  }

  /** At a phase of the first round. */
  private static Battle battle(String own, String goal, String enemy, int phase) throws BadContent {
    var ships =
        List.of(
            Stock.file("hulk", "{name: Hulk, hull: escort, shields: 1, armour: 4}"),
            Stock.file(
                "gunboat",
                """
                name: Gunboat
                hull: escort
                systems:
                  - {type: railgun, id: gun, mount: medium, turret: true}
                  - {type: magazine, su: 1, rounds: {medium: 10}, feeds: [gun]}
                  - {type: battery, class: 2, arcs: [6, 1, 2], count: 4}
                  - {type: battery, class: 1, count: 2}
                  - {type: fire-control}
                """));
    var file =
        Stock.file(
            "{name: T, fog: false, sides: [{name: Us, ships: [%s], goal: %s}, {name: Them, ships: [%s]}]}"
                .formatted(own, goal, enemy));
    var start =
        Stock.LIBRARY
            .with(ships, List.of())
            .readScenario(file)
            .begin(List.of(), KeyedChance.seeded(1, 0));
    return Rules.begin(start.setup(), new Moment(1, phase), start.ships());
  }

  private static Ordnance ordnance(Munition munition, Course course, int target) {
    return new Ordnance(
        2_000_000, new Ordnance.Source(1, 2, 0), munition, course, 1, target, 1, false);
  }

  private static Battle with(Battle battle, Ordnance ordnance) {
    return new Battle(
        battle.setup(),
        battle.now(),
        battle.ships(),
        List.of(ordnance),
        battle.contacts(),
        battle.tallies(),
        null);
  }

  /** What happens in so many phases, against an enemy that gives no orders. */
  private static List<Event.Kind> kinds(Battle start, Bot bot, int phases) {
    var kinds = new ArrayList<Event.Kind>();
    var battle = start;
    for (int phase = 0; phase < phases && !battle.isOver(); phase++) {
      var sheet = bot.orders(Views.of(battle, Audience.side(0)), 0);
      var resolution = Rules.resolve(battle, List.of(sheet, Sheet.EMPTY), KeyedChance.seeded(1, 0));
      resolution.occurrences().stream().map(Occurrence::event).map(Event::kind).forEach(kinds::add);
      battle = resolution.battle();
    }
    return kinds;
  }
}
