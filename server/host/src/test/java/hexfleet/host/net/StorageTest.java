package hexfleet.host.net;

import static hexfleet.host.net.TestServer.latest;
import static hexfleet.host.net.TestServer.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.client.Mirror;
import hexfleet.host.Stock;
import hexfleet.host.content.BadContent;
import hexfleet.host.content.Library;
import hexfleet.host.people.Quotas;
import hexfleet.host.replay.Verifier;
import hexfleet.host.store.Sqlite;
import hexfleet.host.store.Store;
import hexfleet.protocol.Events;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.ReplayView;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.Until;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a host may do to a server without losing a battle. */
class StorageTest {
  @RegisterExtension final TestServer server = new TestServer();

  private void sql(String statement) {
    try (var db = server.database().open()) {
      db.execute(statement);
    }
  }

  private BattleClient regain(BattleClient old) throws IOException {
    old.close();
    return Rejoin.as(old, server.client());
  }

  private static void commitAll(List<BattleClient> seats, Until until) throws IOException {
    int due = latest(seats.get(0)).getAwaited();
    for (var seat : seats) {
      if ((due & 1 << seat.seat().getSeat()) != 0) {
        latest(seat);
        seat.commit(until, List.of());
      }
    }
  }

  private static BattleState playOut(List<BattleClient> seats) throws IOException {
    while (!latest(seats.get(0)).hasResult()) {
      commitAll(seats, Until.UNTIL_ROUND_END);
    }
    return seats.get(0).state();
  }

  private ReplayView replay(String battle, String view) throws Exception {
    return ReplayView.parseFrom(server.get("/replays/" + battle + "/" + view).body());
  }

  private static List<BattleEvent> events(ReplayView view) {
    return view.getDiffsList().stream().flatMap(diff -> Events.of(diff).stream()).toList();
  }

  @Test
  void aBattleRestartedWhileEachSheetIsPendingIsTheBattleThatWasNeverStopped() throws Exception {
    var steady = server.seatAll("ambush-in-the-shoals");
    while (!latest(steady.get(0)).hasResult()) {
      commitAll(steady, Until.UNTIL_CONTACT);
    }
    var seats = new ArrayList<>(server.seatAll("ambush-in-the-shoals"));
    int restarts = 0;
    while (!latest(seats.get(0)).hasResult()) {
      int due = seats.get(0).state().getAwaited();
      for (int seat = 0; seat < 2; seat++) {
        if ((due & 1 << seat) != 0) {
          latest(seats.get(seat));
          seats.get(seat).commit(Until.UNTIL_CONTACT, List.of());
          var before = List.of(latest(seats.get(0)), latest(seats.get(1)));
          server.restart();
          restarts++;
          seats.set(0, regain(seats.get(0)));
          seats.set(1, regain(seats.get(1)));
          assertThat(List.of(latest(seats.get(0)), latest(seats.get(1)))).isEqualTo(before);
        }
      }
    }

    assertThat(restarts).isGreaterThan(10);
    for (var view : List.of("0", "1", "public", "all")) {
      assertThat(events(replay(seats.get(0).seat().getBattle(), view)))
          .isNotEmpty()
          .isEqualTo(events(replay(steady.get(0).seat().getBattle(), view)));
    }
  }

  @Test
  void aPendingSheetSurvivesAndStaysSecret() throws IOException {
    var duel = server.duel();
    var orders = TestServer.slowingFirstShip(duel.first(), 2);
    duel.first().commit(Until.UNTIL_NEXT_PHASE, orders);

    server.restart();

    var second = regain(duel.second());
    assertThat(second.seat().hasSheet()).isFalse();
    assertThat(second.state().getShips(0).getSpeed()).isEqualTo(4);
    assertThat(regain(duel.first()).seat().getSheet().getShipsList()).isEqualTo(orders);
    second.commit(Until.UNTIL_NEXT_PHASE, List.of());
    assertThat(second.state().getShips(0).getSpeed()).isEqualTo(2);
  }

  @Test
  void invitesSurviveAndNoTokenOrInviteIsStored() throws Exception {
    var creator = server.client();
    creator.signIn(Identity.guest("Keeper of the list"));
    var seated = creator.create(CreateBattle.newBuilder().setScenario("patrol").build());
    var invite = seated.getInvite().getCode();

    server.restart();

    assertThat(regain(creator).seat().getInvite()).isEqualTo(seated.getInvite());
    var guest =
        server.join(JoinBattle.newBuilder().setBattle(seated.getBattle()).setInvite(invite));
    assertThat(guest.awaitTurn()).isTrue();
    assertThat(server.stored())
        .contains("Keeper of the list")
        .doesNotContain(creator.token(), invite, guest.token());
  }

  @Test
  void aBotCarriesOnAfterARestart() throws IOException {
    var player = server.client();
    player.create(
        CreateBattle.newBuilder().setScenario("patrol").setBot("cadet").addBotSeats(1).build());
    player.awaitTurn();
    player.commit(Until.UNTIL_NEXT_PHASE, List.of());

    server.restart();

    while (player.awaitTurn()) {
      player.commit(Until.UNTIL_ROUND_END, List.of());
    }
    assertThat(player.diceCheckOut()).isTrue();
  }

  @Test
  void anIdleBattleLeavesMemoryAndComesBackOnDemand() throws IOException {
    var idle = server.duel();
    var attended = server.duel();
    commitAll(List.of(idle.first(), idle.second()), Until.UNTIL_ROUND_END);
    var ships = latest(idle.first()).getShipsList();
    idle.first().close();
    idle.second().close();

    // Nothing is sent when a room leaves memory, so this asks until it has.
    for (int hours = 1; server.lobby().battlesInMemory() > 1 && hours < 100_000; hours++) {
      server.now = Instant.EPOCH.plus(Duration.ofHours(hours));
      server.lobby().unloadIdle();
      attended.first().commit(Until.UNTIL_NEXT_PHASE, List.of());
    }

    assertThat(server.lobby().battlesInMemory()).isOne();
    assertThat(regain(idle.first()).state().getShipsList()).isEqualTo(ships);
  }

  @Test
  void onlyTheDamagedBattleIsSetAside() throws Exception {
    var damaged = server.duel();
    var sound = server.duel();
    server.stop();
    sql(
        "UPDATE battle_records SET body = hash WHERE number = 2 AND battle = '"
            + damaged.id()
            + "'");
    server.start();

    assertThat(refusal(() -> regain(damaged.first())).getCode()).isEqualTo("battle-damaged");
    assertThat(playOut(List.of(regain(sound.first()), regain(sound.second()))).hasResult())
        .isTrue();
  }

  @Test
  void whileNothingCanBeWrittenPlayPausesAndNothingIsAcknowledged() throws Exception {
    var duel = server.duel();
    duel.second().commit(Until.UNTIL_NEXT_PHASE, List.of());
    var link = Rejoin.as(duel.first(), server.link());
    var account = server.client().signIn(Identity.guest("")).getToken();
    var newcomer = server.link();
    newcomer.send(Identity.token(account).message());
    assertThat(newcomer.receive(TestServer.PATIENCE).hasWelcome()).isTrue();

    try (var unused = server.outage()) {
      link.send(
          ClientMessage.newBuilder()
              .setSheet(OrderSheet.newBuilder().setRound(1).setRevision(1))
              .build());
      assertThat(link.receive(TestServer.PATIENCE).getOutage().getMessage())
          .contains("Play is paused and nothing is lost");
      assertThat(server.get("/healthz").statusCode()).isEqualTo(503);
      newcomer.send(
          ClientMessage.newBuilder()
              .setCreate(CreateBattle.newBuilder().setScenario("patrol"))
              .build());
      assertThat(newcomer.receive(TestServer.PATIENCE).getRefusal().getCode()).isEqualTo("busy");
    }

    var resumed = link.receive(TestServer.PATIENCE);
    assertThat(resumed.hasOutage()).isTrue();
    assertThat(resumed.getOutage().getMessage()).isEmpty();
    assertThat(link.receive(TestServer.PATIENCE).getAccepted().getRevision()).isOne();
    assertThat(link.receive(TestServer.PATIENCE).getDiff().getChanges().getPhase()).isOne();
  }

  @Test
  void changingAShipsNumbersLeavesOldBattlesAndReplaysAsTheyWere() throws Exception {
    Function<Integer, Library> withStrength =
        strength -> {
          try {
            return Stock.LIBRARY.with(
                List.of(
                    Stock.file(
                        "mine",
                        "{name: Mine, hull: cruiser, card: {hp: 9, speed: 5, turn: 45, points: 9}, systems: [{type: beam, range: 150, strength: "
                            + strength
                            + ", arcs: [front]}]}")),
                List.of(
                    Stock.file(
                        "skirmish",
                        "{name: Duel, sides: [{name: A, ships: [{ship: mine, name: One, at: [6, 14]}]}, {name: B, ships: [{ship: mine, name: Two, at: [30, 14]}]}]}")));
          } catch (BadContent e) {
            throw new AssertionError(e);
          }
        };
    server.library = withStrength.apply(5);
    server.restart();
    var finished = server.seatAll("skirmish");
    var end = playOut(finished);
    var file = server.get("/replays/" + finished.get(0).seat().getBattle()).body();
    var running = server.seatAll("skirmish");

    server.library = withStrength.apply(20);
    server.restart();

    assertThat(regain(finished.get(0)).state().getShipsList()).isEqualTo(end.getShipsList());
    assertThat(server.get("/replays/" + finished.get(0).seat().getBattle()).body()).isEqualTo(file);
    assertThat(playOut(List.of(regain(running.get(0)), regain(running.get(1)))).getShipsList())
        .isEqualTo(end.getShipsList());
    assertThat(playOut(server.seatAll("skirmish")).getShipsList()).isNotEqualTo(end.getShipsList());
  }

  @Test
  void aReplayIsServedOnlyOnceTheBattleIsOverAndShowsWhatEachAudienceSaw() throws Exception {
    var seats = server.seatAll("slingshot");
    var id = seats.get(0).seat().getBattle();
    var seen = new ArrayList<BattleEvent>();
    seats.get(0).listen(message -> seen.addAll(Events.of(message.getDiff())));
    assertThat(server.get("/replays/" + id + "/all").body())
        .isEqualTo(server.get("/replays/nothing/all").body());
    assertThat(server.get("/replays/" + id).statusCode()).isEqualTo(404);

    var end = playOut(seats);

    var own = replay(id, "0");
    assertThat(events(own)).isEqualTo(seen).noneMatch(BattleEvent::hasExpectedHits);
    assertThat(own.getDiffsList().stream().reduce(own.getStart(), Mirror::apply, (a, b) -> b))
        .isEqualTo(end);
    assertThat(replay(id, "all").getStart().getShipsList()).allMatch(ShipState::hasBridge);
    assertThat(events(replay(id, "all")))
        .filteredOn(event -> event.getKind() == BattleEvent.Kind.FIRE_HIT)
        .isNotEmpty()
        .allMatch(BattleEvent::hasExpectedHits);
    assertThat(server.get("/replays/" + id + "/5").statusCode()).isEqualTo(404);
    assertThat(Verifier.verify(server.get("/replays/" + id).body()).commitment())
        .isEqualTo(end.getDice());
  }

  @Test
  void aNulInAnIdFindsNothingLikeAnyOtherWrongId() {
    assertThat(refusal(() -> server.watch("a\0b")).getCode())
        .isEqualTo(refusal(() -> server.watch("ab")).getCode());
  }

  @Test
  void aSecondServerOnTheSameDatabaseIsRefused() {
    assertThatThrownBy(() -> new Store(server.database(), false))
        .hasMessageStartingWith("another server is using it");
  }

  @Test
  void aNewerDataFolderIsRefusedNamingBothFormatsAndLeftAsItIs() throws Exception {
    server.stop();
    sql(
        "INSERT INTO flyway_schema_history VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', 1, '', '2030-01-01 00:00:00', 1, TRUE)");
    var file = server.data().resolve(Sqlite.FILE);
    var before = TestServer.ON_POSTGRES ? null : Files.readAllBytes(file);

    assertThatThrownBy(server::start)
        .hasMessageContaining("it is in format 99, and this server reads up to format 5");

    if (before != null) {
      assertThat(file).hasBinaryContent(before);
    }
    sql("DELETE FROM flyway_schema_history WHERE installed_rank = 99");
    server.start();
  }

  @Test
  void oneAddressGetsOnlySoManyConnectionsAndNewBattles() throws IOException {
    server.quotas = new Quotas(3, 2, 9);
    server.restart();
    var request = CreateBattle.newBuilder().setScenario("patrol").build();
    server.client().create(request);
    server.client().create(request);
    var third = server.client();

    assertThat(refusal(() -> third.create(request)).getCode()).isEqualTo("too-many-battles");
    assertThat(server.socket().getInputStream().read()).isEqualTo(-1);
    assertThatThrownBy(server::link).isInstanceOf(IOException.class);
  }
}
