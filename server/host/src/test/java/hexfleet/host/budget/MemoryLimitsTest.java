package hexfleet.host.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.host.net.TestServer;
import hexfleet.host.people.Quotas;
import hexfleet.protocol.messages.ServerMessage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Battles are admitted against a budget, here that of a 256 MB heap. */
class MemoryLimitsTest {
  private static final String BIG =
      Armada.of(29, Armada.GUN)
          + Armada.AGAINST_CADETS
          + " settings {clock: RELAXED stand_ins: true delayed_view: true}";

  @RegisterExtension final Site site = new Site();

  @BeforeEach
  void useASmallHeap() {
    site.server.quotas =
        new Quotas(Quotas.CONNECTIONS, Quotas.BATTLES_AN_HOUR, Quotas.GUESTS_AN_HOUR);
    site.tune(settings -> settings.heapBytes = 256 << 20);
  }

  @Test
  void oneGuestsBigTablesAreRefusedBeforeAnythingIsStoredAndOthersPlayOn() throws Exception {
    var duel = site.battle("scenario: 'calm'");
    var guest = site.guest();
    var tables = fill(() -> site.again(guest), "You have as many battles open");

    assertThat(site.select("SELECT DISTINCT battle FROM battle_records"))
        .hasSize(tables.size() + 1);
    assertThat(tables).hasSizeBetween(2, 5);
    site.guest().opens(BIG);
    duel.forEach(Person::commits);
    assertThat(duel.get(0).state().getPhase()).isEqualTo(1);
  }

  @Test
  void manyGuestsAtOneAddressShareItsPart() {
    fill(site::guest, "Your address has as many battles open");

    var memory = site.server.budgets().memory();
    assertThat(memory.used()).isBetween(memory.total() / 8, memory.total() / 4);
  }

  @Test
  void aFullServerSaysSoAndStillLetsPlayersBackIntoStoredBattles() throws Exception {
    var player = site.battle("scenario: 'calm' bot: 'cadet' bot_seats: 1").get(0);
    site.server.quotas = new Quotas(1_000_000, 1_000, 1_000);
    site.tune(settings -> settings.heapBytes = 32 << 20);

    fill(site::guest, "This server has no memory for another battle");

    var back = site.back(player);
    back.commits();
    back.await(state -> state.getPhase() == 1);
  }

  @Test
  void anIdleBattleMakesRoomAndComesBackAsItWas() {
    var guest = site.guest();
    var tables = fill(() -> site.again(guest), "You have");
    var first = tables.get(0).ready();
    first.commits();
    var ships =
        first.await(state -> state.getPhase() == 1 && state.getAwaited() == 1).getShipsList();

    leave(first);
    var next = site.again(guest).opens(BIG);
    leave(tables.get(1));
    leave(next);
    var again = site.back(first);

    assertThat(again.heard.stream().filter(ServerMessage::hasSnapshot))
        .as("it was loaded afresh")
        .allMatch(message -> message.getSnapshot().getNumber() <= 2);
    assertThat(again.state().getShipsList()).isEqualTo(ships);
  }

  @Test
  void aSpectatorWhoKeepsABattleInMemoryPaysForItInPlaceOfItsPlayer() {
    var guest = site.guest();
    var tables = fill(() -> site.again(guest), "You have");
    var fan = site.guest();
    fill(() -> site.again(fan), "You have");
    var watcher = site.again(fan).joins(tables.get(0).battle());
    var overdrawn = site.again(fan).joins(tables.get(1).battle());

    tables.get(0).hangUp();
    watcher.await(state -> !state.getSeats().getSeats(0).getConnected());
    watcher.catchUp();
    assertThat(site.again(guest).ask("create {" + BIG + "}").getRefusal().getMessage())
        .as("the player's own share has room again")
        .startsWith("Your address has");
    tables.get(1).hangUp();

    assertThat(overdrawn.ending().getMessage()).startsWith("You have as many battles open");
    assertThat(site.server.lobby().isInMemory(tables.get(0).battle())).isTrue();
  }

  @Test
  void aRestartWakesBattlesOnlyAsTheyFitAndTheRestComeWhenTheirPlayersDo() throws Exception {
    site.tune(settings -> settings.heapBytes = 4L << 30);
    var players = Stream.generate(() -> site.guest().opens(BIG).ready()).limit(6).toList();

    site.tune(settings -> settings.heapBytes = 256 << 20);
    var lobby = site.server.lobby();
    lobby.wakeDue().join();

    var memory = site.server.budgets().memory();
    assertThat(memory.used()).isBetween(1L, memory.total() / 8);
    var asleep = players.stream().filter(player -> !lobby.isInMemory(player.battle())).toList();
    assertThat(asleep).isNotEmpty();
    assertThat(site.back(asleep.get(0)).state().getShipsCount()).isEqualTo(60);
    assertThat(site.select("SELECT id FROM battles WHERE stage < 0")).isEmpty();
  }

  @Test
  void aClassOfSixtyBehindOneAddressIsRefusedNothing() throws Exception {
    var pupils = Stream.generate(site::guest).limit(61).toList();
    var ship = "name: Mine\nhull: escort\n";

    var battles = new ArrayList<Person>();
    for (var pupil : pupils) {
      pupil.does("lobby {follow {}}");
      pupil.profile("");
      for (int edit = 0; edit < 10; edit++) {
        pupil.does("shipyard {check_ship {content: %s}}", ship);
      }
      pupil.does("shipyard {save {content: %s}}", ship);
      battles.add(
          site.again(pupil).opens("scenario: 'fleet-action' bot: 'cadet' bot_seats: 1").ready());
    }
    battles.forEach(Person::commits);

    for (var battle : battles) {
      battle.await(state -> state.getPhase() == 1);
      battle.does("table {resign {}}");
    }
    var replay = "/replays/" + battles.get(0).battle() + "/all";
    assertThat(pupils.parallelStream().map(pupil -> status(replay))).containsOnly(200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"side_seats: [3, 3]", "side_seats: [2, 2, 2]"})
  void sixSeatsAtFiveThousandPointsAreRefusedNothing(String sides) {
    var scenario = sides.contains("3") ? "fleet-action" : "three-way-salvage";
    var owner =
        site.guest()
            .opens(
                "scenario: %s settings {points: 5000 delayed_view: true " + sides + "}", scenario);
    var players =
        Stream.concat(
                Stream.of(owner), Stream.generate(() -> site.guest().sitsWith(owner)).limit(5))
            .toList();

    for (var player : players) {
      player.does("table {fleet {" + "ships {ship: 'torpedo-boat'}".repeat(17) + "}}");
      player.ready();
    }
    players.forEach(Person::commits);

    assertThat(owner.state().getPhase()).isEqualTo(1);
  }

  /** Once it returns, the room has seen the player go. */
  private void leave(Person player) {
    var memory = site.server.budgets().memory();
    int before = memory.idle();
    player.hangUp();
    assertTimeoutPreemptively(
        TestServer.PATIENCE,
        () -> {
          while (memory.idle() <= before) {
            site.server.lobby().find(player.battle()).wake().join();
          }
        });
  }

  /** Opens big tables until one is refused so. */
  private List<Person> fill(Supplier<Person> visitors, String refusal) {
    var tables = new ArrayList<Person>();
    while (true) {
      var visitor = visitors.get();
      var answer = visitor.ask("create {" + BIG + "}");
      if (answer.hasRefusal()) {
        assertThat(answer.getRefusal().getCode()).isEqualTo("server-full");
        assertThat(answer.getRefusal().getMessage()).startsWith(refusal);
        return tables;
      }
      tables.add(visitor);
    }
  }

  private int status(String path) {
    try {
      return site.server.get(path).statusCode();
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
