package hexfleet.host;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.bots.Simulation;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Helmsman;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Refused;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.resolve.Sheets;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.ship.Fitting;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Occurrence;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Views;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Whole battles of random legal designs and random legal sheets. */
class RandomBattlesTest {
  @Test
  void twoThousandBattlesEndWithNoInvariantBroken() {
    Set<Event.Kind> happened = ConcurrentHashMap.newKeySet();
    Set<String> used = ConcurrentHashMap.newKeySet();
    IntStream.range(0, 2_000)
        .parallel()
        .forEach(
            seed -> {
              try {
                play(seed, happened, used);
              } catch (Refused | RuntimeException | AssertionError e) {
                throw new AssertionError("Seed " + seed, e);
              }
            });

    // Only a view makes FIRE_UNSEEN.
    assertThat(happened).containsAll(EnumSet.complementOf(EnumSet.of(Event.Kind.FIRE_UNSEEN)));
    assertThat(used)
        .contains(
            "beam",
            "macro",
            "salvo",
            "claw",
            "battery",
            "railgun",
            "gatling",
            "cannon",
            "projector",
            "torpedo-bay",
            "missile-bay",
            "hangar",
            "hyperdrive");
  }

  @Test
  void theSameSetUpSeedAndSheetsGiveTheSameBattle() {
    for (int seed = 0; seed < 30; seed++) {
      var scenario = RandomContent.scenario(new Random(seed));
      assertThat(history(scenario, seed, seed)).isEqualTo(history(scenario, seed, seed));
    }
    var scenario = Stock.LIBRARY.scenarios().get("patrol");
    assertThat(history(scenario, 1, 1)).isNotEqualTo(history(scenario, 1, 2));
  }

  private static List<Occurrence> history(Scenario scenario, int sheetSeed, int diceSeed) {
    var chance = KeyedChance.seeded(diceSeed, 0);
    var history = new ArrayList<Occurrence>();
    Simulation.play(
        scenario.begin(List.of(), chance),
        List.of(new RandomSheets(new Random(sheetSeed))),
        chance,
        (sheets, phase) -> history.addAll(phase.occurrences()));
    return history;
  }

  private static void play(int seed, Set<Event.Kind> happened, Set<String> used) throws Refused {
    var random = new Random(seed);
    var chance = KeyedChance.seeded(seed, 0);
    var battle = RandomContent.scenario(random).begin(List.of(), chance);
    for (int phases = 0; !battle.isOver(); phases++) {
      check(
          phases <= battle.setup().roundLimit() * Moment.PHASES,
          "the battle ends by its round limit");
      var sheets = new ArrayList<Sheet>();
      var plotted = new HashMap<Integer, Course>();
      for (int seat = 0; seat < battle.setup().seats(); seat++) {
        var view = Views.of(battle, battle.setup().audienceOf(seat));
        var sheet = new RandomSheets(random).orders(view, seat);
        Sheets.check(view, seat, sheet);
        sheets.add(sheet);
        var plot = new Plot(view, sheet);
        plot.ships().stream()
            .filter(ship -> sheet.ships().stream().anyMatch(orders -> orders.ship() == ship.id()))
            .forEach(ship -> plotted.put(ship.id(), plot.voyage(ship).leg(1).ship().course()));
      }
      var resolution = Rules.resolve(battle, sheets, chance);
      var next = resolution.battle();
      var events = resolution.occurrences().stream().map(Occurrence::event).toList();
      for (var event : events) {
        happened.add(event.kind());
        if ((event.system() != Event.NONE
                && event.kind() != Event.Kind.REPAIRED
                && !event.rolls().isEmpty())
            || event.kind() == Event.Kind.LAUNCH) {
          used.add(next.ship(event.actor().id()).card().system(event.system()).type());
        }
      }
      for (var ship : next.ships()) {
        checkShip(battle.ship(ship.id()), ship, next, events);
        boolean undisturbed =
            events.stream().noneMatch(event -> DISTURBANCES.contains(event.kind()));
        check(
            next.isOver()
                || !ship.isInPlay()
                || !undisturbed
                || ship.course().equals(plotted.get(ship.id())),
            "a ship goes where its course was plotted");
      }
      for (var ordnance : next.ordnance()) {
        check(
            ordnance.strength() > 0 && next.setup().chart().contains(ordnance.hex()),
            "ordnance is whole and on the map");
      }
      check(
          next.isOver()
              || next.ships().stream().filter(Ship::isInPlay).map(Ship::side).distinct().count()
                  > 1,
          "two sides are left while it lasts");
      battle = next;
    }
  }

  private static final Set<Event.Kind> DISTURBANCES =
      EnumSet.of(Event.Kind.BROKEN, Event.Kind.REPAIRED, Event.Kind.GRABBED);

  private static void checkShip(Ship was, Ship ship, Battle battle, List<Event> events) {
    var card = ship.card();
    var condition = ship.condition();
    int reported =
        events.stream()
            .filter(event -> event.damage() != null && event.actor().id() == ship.id())
            .mapToInt(event -> event.damage().hullBefore() - event.damage().hull())
            .sum();
    check(was.condition().hull() - condition.hull() == reported, "all hull lost is reported");
    check(
        condition.hull() >= 0
            && (condition.hull() == 0) == (ship.status() == Ship.Status.DESTROYED),
        "a ship is destroyed at 0 hull and only then");
    check(
        condition.shield() >= 0 && condition.shield() <= card.shieldPoints(),
        "shields stay within the card's");
    check(
        condition.shield() == 0 || ship.working(Fitting.SHIELD_GENERATOR) > 0,
        "shields need their generator");
    check(
        ship.stores().power() >= 0 && ship.stores().power() <= ship.fullPower(),
        "power stays within what the screws give");
    check(
        ship.stores().locks().size() <= card.crew().fireControls(),
        "each fire control serves one target");
    check(
        battle.setup().chart().contains(ship.hex()) && !battle.setup().chart().isSolid(ship.hex()),
        "a ship is on the map and outside planets");
    check(was.isInPlay() || was.equals(ship), "a ship out of play never changes");
    check(
        was.rangeTo(ship) <= 2 && Helmsman.turnsLeft(ship) >= 0,
        "a ship moves and turns no more than it may");
    for (int locker = 0; locker < card.lockers().size(); locker++) {
      int left = ship.stores().ammunition().get(locker);
      check(
          left >= 0 && left <= was.stores().ammunition().get(locker),
          "ammunition only runs down, to 0");
    }
    for (int system = 0; system < card.mounts().size(); system++) {
      check(
          ship.marker(system).used() <= card.system(system).rate().shotsARound(),
          "no weapon beats its rate of fire");
    }
  }

  // Millions of checks, which AssertJ would make slow.
  private static void check(boolean holds, String invariant) {
    if (!holds) {
      throw new AssertionError("Not so: " + invariant);
    }
  }
}
