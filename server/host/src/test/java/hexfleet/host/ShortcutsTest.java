package hexfleet.host;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.bots.Simulation;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Sight;
import hexfleet.rules.view.Views;
import hexfleet.rules.weapon.Launcher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Where the rules spare themselves work, the long way gives the same, in random battles. */
class ShortcutsTest {
  @Test
  void noLaunchThatMeetsAnEnemyIsPassedOver() {
    var kept = new AtomicInteger();
    var passedOver = new AtomicInteger();
    inRandomBattles(
        battle -> {
          var plot = new Plot(Views.of(battle, Audience.side(0)), Sheet.EMPTY);
          for (var ship : plot.view().friends()) {
            for (var station : Station.all(plot, ship)) {
              if (station.weapon() instanceof Launcher launcher) {
                var all = launcher.actions(station);
                var promising = launcher.promising(station);
                var meeting = all.stream().filter(action -> meetsEnemy(station, action)).toList();
                assertThat(promising.stream().filter(meeting::contains).toList())
                    .isEqualTo(meeting);
                kept.addAndGet(meeting.size());
                passedOver.addAndGet(all.size() - promising.size());
              }
            }
          }
        });
    assertThat(kept).hasValueGreaterThan(200);
    assertThat(passedOver).hasValueGreaterThan(kept.get());
  }

  @Test
  void whoSeesAShipIsWhatAFreshLookWouldFind() {
    inRandomBattles(
        battle -> {
          var sight = new Sight(battle.setup(), battle.now(), battle.ships());
          for (var ship : battle.ships()) {
            if (ship.isInPlay()) {
              assertThat(battle.contacts().get(ship.id() - 1).seenBy())
                  .isEqualTo(sight.seenBy(ship));
            }
          }
        });
  }

  @Test
  void aShipThatOnlyMovesKeepsItsOtherPartsAsTheSameObjects() {
    var chance = KeyedChance.seeded(1, 0);
    var start = Stock.LIBRARY.scenarios().get("patrol").begin(List.of(), chance);
    var battle = start;
    while (battle.now().round() < 2) {
      var sheets = new ArrayList<Sheet>();
      for (var side : List.of(Audience.side(0), Audience.side(1))) {
        sheets.add(
            new Sheet(
                Views.of(battle, side).friends().stream()
                    .map(ShortcutsTest::holdingFire)
                    .toList()));
      }
      var next = Rules.resolve(battle, sheets, chance).battle();
      for (var audience :
          battle.now().isDeployment()
              ? List.<Audience>of()
              : List.of(Audience.side(0), Audience.PUBLIC)) {
        var was = Views.of(battle, audience);
        for (var ship : Views.of(next, audience).ships()) {
          assertThat(ship.condition()).isSameAs(was.ship(ship.id()).condition());
          assertThat(ship.stores()).isSameAs(was.ship(ship.id()).stores());
          assertThat(ship.standing()).isSameAs(was.ship(ship.id()).standing());
        }
      }
      battle = next;
    }
    assertThat(battle.ship(1).hex()).isNotEqualTo(start.ship(1).hex());
  }

  private static Sheet.Orders holdingFire(Ship ship) {
    var modes = Collections.nCopies(ship.card().mounts().size(), Mode.HOLD);
    return new Sheet.Orders(ship.id(), ship.standing().withModes(modes), List.of());
  }

  private static boolean meetsEnemy(Station station, Action action) {
    return ((Launcher) station.weapon())
        .tracks(station, action, Launcher.AT_WILL_PHASES).stream()
            .anyMatch(
                track -> track.meets() != null && track.meets().side() != station.ship().side());
  }

  private static void inRandomBattles(Consumer<Battle> check) {
    for (int seed = 0; seed < 150; seed++) {
      var random = new Random(seed);
      var chance = KeyedChance.seeded(seed, 0);
      Simulation.play(
          RandomContent.scenario(random).begin(List.of(), chance),
          List.of(new RandomSheets(random)),
          chance,
          (sheets, phase) -> check.accept(phase.battle()));
    }
  }
}
