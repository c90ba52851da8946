package hexfleet.host;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.bots.Bot;
import hexfleet.bots.Simulation;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.resolve.Refused;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.resolve.Sheets;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import hexfleet.rules.ship.Stores;
import hexfleet.rules.ship.Turn;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Known;
import hexfleet.rules.view.View;
import hexfleet.rules.view.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every stock bot owes its seat. */
class BotsTest {
  @Test
  void theStockBotsAreListedWeakestFirst() {
    assertThat(Bot.STOCK.keySet()).containsExactly("cadet", "captain", "admiral");
  }

  // Random sheets in between leave the bot standing orders that it did not give.
  @ParameterizedTest
  @CsvSource({"captain, 60", "admiral, 10"})
  void everySheetIsLegalWhateverTheShipsAndWhoeverHadTheSeatBefore(String name, int battles) {
    for (int seed = 0; seed < battles; seed++) {
      var random = new Random(seed);
      var chance = KeyedChance.seeded(seed, 0);
      int number = seed;
      Bot shared =
          (view, seat) -> {
            var sheet =
                (random.nextInt(4) == 0 ? new RandomSheets(random) : Bot.STOCK.get(name))
                    .orders(view, seat);
            try {
              Sheets.check(view, seat, sheet);
            } catch (Refused refused) {
              throw new AssertionError("Seed " + number + " at " + view.now(), refused);
            }
            return sheet;
          };
      Simulation.play(
          RandomContent.scenario(random).begin(List.of(), chance),
          List.of(shared),
          chance,
          (sheets, phase) -> {});
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"captain", "admiral"})
  void aSheetDependsOnNothingHiddenAndNothingRemembered(String name) {
    var bot = Bot.STOCK.get(name);
    var states = states("ambush-in-the-shoals");
    var sheets = states.stream().map(battle -> bot.orders(viewOf(battle), 0)).toList();

    for (int phase = states.size() - 1; phase >= 0; phase--) {
      var other = withOtherSecrets(states.get(phase));
      assertThat(other).isNotEqualTo(states.get(phase));
      assertThat(bot.orders(viewOf(other), 0)).isEqualTo(sheets.get(phase));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"captain", "admiral"})
  void idsWithGapsGiveTheSameOrders(String name) {
    var bot = Bot.STOCK.get(name);
    int shots = 0;
    for (var battle : states("slingshot")) {
      var sheet = bot.orders(viewOf(battle), 0);
      assertThat(bot.orders(renumbered(viewOf(battle)), 0)).isEqualTo(renumbered(sheet));
      shots += sheet.ships().stream().mapToInt(orders -> orders.fire().size()).sum();
    }
    assertThat(shots).isPositive();
  }

  // Far too few battles to measure by, but a bot that has stopped thinking fails them.
  @ParameterizedTest
  @CsvSource({"captain, cadet, 40", "admiral, captain, 16"})
  void eachBotBeatsTheOneBelowIt(String stronger, String weaker, int battles) {
    var scenario = Stock.LIBRARY.scenarios().get("patrol");
    int won = 0;
    for (int number = 0; number < battles; number++) {
      var chance = KeyedChance.seeded(1, number);
      var bots = new ArrayList<>(List.of(Bot.STOCK.get(weaker)));
      bots.add(number % 2, Bot.STOCK.get(stronger));
      var end = Simulation.play(scenario.begin(List.of(), chance), bots, chance, (s, p) -> {});
      won += end.result().winner().equals(OptionalInt.of(number % 2)) ? 1 : 0;
    }
    assertThat(won).isGreaterThanOrEqualTo(battles * 5 / 8);
  }

  /** The first four rounds of a battle between captains. */
  private static List<Battle> states(String scenario) {
    var chance = KeyedChance.seeded(1, 0);
    var states = new ArrayList<Battle>();
    var battle = Stock.LIBRARY.scenarios().get(scenario).begin(List.of(), chance);
    while (battle.needsSheetFrom(0) && battle.now().round() <= 4) {
      states.add(battle);
      var now = battle;
      var sheets =
          IntStream.range(0, 2)
              .mapToObj(s -> Bot.STOCK.get("captain").orders(Views.of(now, Audience.side(s)), s))
              .toList();
      battle = Rules.resolve(battle, sheets, chance).battle();
    }
    return states;
  }

  private static View viewOf(Battle battle) {
    return Views.of(battle, Audience.side(0));
  }

  private static Battle withOtherSecrets(Battle battle) {
    var ships =
        battle.ships().stream()
            .map(
                ship ->
                    ship.side() == 0
                        ? ship
                        : ship.with(ship.stores().withPower(1))
                            .with(ship.helm().afterTurn())
                            .with(
                                ship.standing()
                                    .withTurns(List.of(new Turn(3, 1)))
                                    .withNextRound(3, Special.LOCK_ON)))
            .toList();
    return new Battle(
        battle.setup(),
        battle.now(),
        ships,
        battle.ordnance(),
        battle.contacts(),
        battle.tallies(),
        null);
  }

  private static int gapped(int id) {
    return id > 0 ? 7 * id + 3 : id;
  }

  private static View renumbered(View view) {
    return new View(
        view.setup(),
        view.now(),
        view.audience(),
        view.known().stream()
            .map(k -> new Known(renumbered(k.ship()), k.presence(), k.when(), k.researched()))
            .toList(),
        view.ships().stream().map(BotsTest::renumbered).toList(),
        view.ordnance().stream()
            .map(
                unit ->
                    new Ordnance(
                        gapped(unit.id()),
                        new Ordnance.Source(
                            unit.side(), gapped(unit.source().ship()), unit.source().system()),
                        unit.munition(),
                        unit.course(),
                        unit.strength(),
                        gapped(unit.target()),
                        unit.flown(),
                        unit.aboard()))
            .toList(),
        view.located(),
        view.fleets(),
        view.result());
  }

  private static Ship renumbered(Ship ship) {
    var stores = ship.stores();
    return new Ship(
        new Ship.Identity(gapped(ship.id()), ship.side(), ship.seat(), ship.name(), ship.card()),
        ship.status(),
        ship.course(),
        ship.helm(),
        ship.condition(),
        new Stores(
            stores.power(),
            stores.ammunition(),
            stores.locks().stream().map(BotsTest::gapped).toList(),
            stores.jumpMarks(),
            stores.launches()),
        ship.standing().withTarget(gapped(ship.standing().target())));
  }

  private static Sheet renumbered(Sheet sheet) {
    return new Sheet(
        sheet.ships().stream()
            .map(
                orders ->
                    new Sheet.Orders(
                        gapped(orders.ship()),
                        orders.standing().withTarget(gapped(orders.standing().target())),
                        orders.fire().stream()
                            .map(
                                a ->
                                    new Action(
                                        a.system(),
                                        gapped(a.target()),
                                        a.heading(),
                                        a.spread(),
                                        a.armed(),
                                        a.task()))
                            .toList()))
            .toList());
  }
}
