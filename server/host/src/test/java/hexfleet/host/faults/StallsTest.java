package hexfleet.host.faults;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.bots.Bot;
import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.BattleState;
import hexfleet.rules.state.Sheet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nobody, and no outage, can hold a battle or the server up. */
class StallsTest {
  @RegisterExtension final Site site = new Site();

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void nobodyWaitsForAPlayerWithNoShipsAndOneWhoLeftKeepsStandingOrdersThenLosesTheSeat(
      boolean standIns) {
    var players =
        site.battle("scenario: 'deserter' settings {clock: BLITZ stand_ins: " + standIns + "}");
    var stayer = players.get(0);
    stayer.commits();
    players
        .get(1)
        .does(
            "sheet {round: 1 revision: 1 ships {ship: 2 standing {modes: [%s] speed: 6}}}"
                .formatted(
                    "WEAPON_MODE_HOLD, "
                        .repeat(stayer.state().getShips(1).getCard().getSystemsCount())
                        .replaceFirst(", $", "")));
    players.get(2).commits();
    players.subList(1, 3).forEach(Person::hangUp);
    stayer.await(state -> !state.getSeats().getSeats(1).getConnected());
    assertThat(stayer.state().getFleets().getSides(2).getOut()).isTrue();
    var places = new HashSet<List<Integer>>();

    for (int miss = 0; miss < 3; miss++) {
      stayer.commits();
      assertThat(stayer.state().getAwaited()).isEqualTo(0b010);
      assertThat(stayer.seat(1).getMissed()).isEqualTo(miss);
      var ship = stayer.state().getShips(1);
      assertThat(places.add(List.of(ship.getQ(), ship.getR()))).as("it flies on").isTrue();
      site.pass(ofSeconds(30));
    }

    if (standIns) {
      stayer.await(state -> state.getPhase() == 4);
      stayer.commits();
      stayer.await(state -> state.getPhase() == 5);
      assertThat(stayer.seat(1).getStandIn()).isTrue();
    } else {
      assertThat(stayer.state().getResult())
          .extracting("reason", "winner")
          .containsExactly(BattleResult.Reason.FORFEIT, 0);
    }
    assertThat(stayer.seat(2)).extracting("missed", "conceded").containsExactly(0, false);
  }

  @Test
  void deadTablesExpireAndNeitherBotsNorSpectatorsKeepOneAlive() throws Exception {
    var terms =
        "create {scenario: 'three' bot_seats: 1 bot: 'cadet' settings {clock: BLITZ listed: %s}}";
    var account = site.guest();
    var fans = new ArrayList<Person>();
    for (int table = 0; table < 10; table++) {
      var tab = site.again(account);
      tab.does(terms, table < 9);
      var fan = site.stranger().joins(tab.battle());
      tab.hangUp();
      fan.await(state -> !state.getSeats().getSeats(0).getConnected());
      fans.add(fan);
    }
    assertThat(account.tries(terms, true)).isEqualTo("too-many-tables");
    var attended = site.guest();
    attended.does(terms, true);

    site.pass(ofMinutes(10));

    assertThat(fans.subList(0, 9)).allMatch(fan -> fan.ending().getCode().equals("table-closed"));
    assertThat(fans.get(9).state().getMustering()).isTrue();
    assertThat(account.profile("").getUnfinishedCount()).isEqualTo(1);
    account.does(terms, true);
    site.pass(ofHours(24));
    assertThat(fans.get(9).ending().getCode()).isEqualTo("table-closed");
    assertThat(attended.state().getMustering()).isTrue();
  }

  @Test
  void moreBattlesThanAreWokenAtOnceAreAllWoken() throws Exception {
    for (int count = 0; count < 45; count++) {
      site.battle("scenario: 'calm' bot_seats: 1 bot: 'cadet'");
    }
    site.server.restart();
    site.pass(ofDays(30).minusMinutes(1));

    site.server.lobby().wakeDue().join();

    assertThat(site.server.lobby().battlesInMemory()).isEqualTo(45);
  }

  @Test
  void aDeadBattleThatIsNotInMemoryIsWokenInTimeToEnd() throws Exception {
    var player = site.battle("scenario: 'calm' bot_seats: 1 bot: 'cadet'").get(0);
    site.server.restart();
    var lobby = site.server.lobby();
    site.pass(ofDays(29));
    assertThat(lobby.wakeDue().join()).isZero();

    site.pass(ofDays(1).minusMinutes(1));
    lobby.wakeDue().join();

    assertThat(lobby.battlesInMemory()).isEqualTo(1);
    var fan = site.stranger().joins(player.battle());
    site.pass(ofMinutes(2));
    assertThat(fan.await(BattleState::hasResult).getResult())
        .extracting("reason", "winner")
        .containsExactly(BattleResult.Reason.FORFEIT, 1);
  }

  @Test
  void botsThatHangThrowOrCheatCostTheirOwnSheetsAndTheReasonIsShown() throws Exception {
    var release = new CompletableFuture<Sheet>();
    var bots = new LinkedHashMap<String, Bot>();
    bots.put("sound", (view, seat) -> Sheet.EMPTY);
    bots.put("silent", (view, seat) -> release.join());
    bots.put(
        "faulty",
        (view, seat) -> new Sheet(List.of(new Sheet.Orders(1 / (seat - 1), null, List.of()))));
    bots.put("lawless", (view, seat) -> new Sheet(List.of(new Sheet.Orders(1, null, List.of()))));
    site.tune(
        settings -> {
          settings.bots = bots;
          settings.botThreads = 1;
          settings.botPatience = ofSeconds(1);
        });
    var troubles = new ArrayList<String>();

    try (var log = new LogTap()) {
      for (var bot : List.of("silent", "faulty", "lawless", "sound")) {
        var player = site.battle("scenario: 'calm' bot_seats: 1 bot: '" + bot + "'").get(0);
        for (int phase = 0; phase < 4; phase++) {
          player.commits();
          player.await(state -> state.getAwaited() == 0b01);
        }
        assertThat(player.state().getPhase()).isEqualTo(4);
        troubles.add(player.seat(1).getTrouble());
      }
      assertThat(log.text())
          .contains("silent has not answered", "faulty failed", "lawless gave an illegal sheet");
    } finally {
      release.complete(Sheet.EMPTY);
    }

    assertThat(troubles)
        .containsExactly(
            "The bot did not answer in time, so its standing orders stood.",
            "The bot failed, so its standing orders stood.",
            "The bot's orders were illegal, so its standing orders stood.",
            "");
  }

  @Test
  void aFiveMinuteOutageCostsNothingOfTheFortySecondsOnAClock() throws Exception {
    var players = site.battle("scenario: 'calm' settings {clock: BLITZ}");
    site.pass(ofSeconds(20));
    players.get(1).commits();
    assertThat(players.get(0).timeLeft()).isEqualTo(ofSeconds(40));

    site.server.stop();
    site.server.now = site.server.now.plus(ofMinutes(5));
    site.server.start();

    var back = site.back(players.get(0));
    assertThat(back.timeLeft()).as("with ten seconds to reconnect in").isEqualTo(ofSeconds(50));
    site.pass(ofSeconds(49));
    assertThat(back.state().getAwaited()).isEqualTo(0b01);
    site.pass(ofSeconds(1));
    assertThat(back.seat(0).getMissed()).isEqualTo(1);
  }
}
