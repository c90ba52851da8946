package hexfleet.app.drill;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.protobuf.TextFormat;
import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.client.RefusedException;
import hexfleet.host.admin.Moderation;
import hexfleet.host.store.Sqlite;
import hexfleet.protocol.Events;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.Snapshot;
import hexfleet.protocol.messages.Until;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the lobby has acknowledged survives SIGKILL. */
class LobbyKillTest {
  private static final String PASSWORD = "correct horse battery";
  private static final String RATED = "scenario: 'patrol' settings {clock: RELAXED rated: true}";

  private final List<BattleClient> clients = new ArrayList<>();
  private ServerProcess server;

  @AfterEach
  void stop() {
    clients.forEach(BattleClient::close);
    server.close();
  }

  @Test
  void accountsTablesBansRatingsAndClocksSurvive(@TempDir Path folder) throws Exception {
    server = new ServerProcess(folder, List.of("-XX:TieredStopAtLevel=1"), List.of());
    var alice = client(Identity.guest("Alice"));
    var bob = client(Identity.guest("Bob"));
    for (var player : List.of(alice, bob)) {
      ask(player, "account {set_password {password: '%s'}}", PASSWORD);
    }
    new Sqlite(ServerProcess.dataIn(folder))
        .change(db -> Moderation.setAdmin(db, "Alice", true, 1));
    var timed = duel(alice, bob);
    var paused = duel(alice, bob);
    for (var player : paused) {
      ask(player, "table {offer {kind: PAUSE}}");
    }
    var owner = client(Identity.guest("Owner"));
    ask(owner, "create {scenario: 'patrol' settings {points: 200 free_deployment: true}}");
    ask(owner, "table {fleet {ships {ship: 'ork-kroozer' name: 'Mine' heading: 7}}}");
    ask(owner, "table {renew_invite {}}");
    var rowdy = client(Identity.guest("Rowdy"));
    var running = snapshot(timed.get(0));
    var held = snapshot(paused.get(0)).getState().getClock();
    ask(untilFirstShot(duel(alice, bob)).get(1), "table {resign {}}");
    ask(alice, "admin {ban {player: '%s'}}", rowdy.welcome().orElseThrow().getYou().getId());

    server.kill();
    server.launch();
    server.awaitListening();

    var admin = client(Identity.password("Alice", PASSWORD));
    assertThat(ask(admin, "lobby {leaderboard {}}").getLeaderboard().getPlayersList())
        .extracting("name", "rating")
        .containsExactly(tuple("Alice", 1662), tuple("Bob", 1338));
    assertThat(ask(admin, "admin {look: ''}").getAdmin().getAudit(0).getAction()).isEqualTo("ban");
    assertThat(assertThrows(RefusedException.class, () -> again(rowdy)).refusal().getCode())
        .isEqualTo("banned");
    assertThat(back(owner).seat()).isEqualTo(owner.seat());
    assertThat(sit(client(Identity.guest("")), owner).seat().getSeat()).isEqualTo(1);
    assertThat(held.hasPausedWith()).isTrue();
    assertThat(back(paused.get(1)).state().getClock()).isEqualTo(held);
    var resumed = snapshot(back(timed.get(0)));
    assertThat(resumed.getState().getClock()).isEqualTo(running.getState().getClock());
    assertThat(resumed.getPlayTime()).isLessThan(resumed.getState().getClock().getDeadline());
    assertThat(server.errors()).isEmpty();
  }

  private List<BattleClient> duel(BattleClient first, BattleClient second) throws IOException {
    var owner = again(first);
    ask(owner, "create {" + RATED + "}");
    var players = List.of(owner, sit(again(second), owner));
    for (var player : players) {
      player.awaitTurn();
    }
    return players;
  }

  /** Before that, a rated battle would be aborted. */
  private static List<BattleClient> untilFirstShot(List<BattleClient> players) throws IOException {
    var fired = new AtomicBoolean();
    players
        .get(0)
        .listen(
            message ->
                Events.of(message.getDiff()).stream()
                    .filter(event -> event.getKind().name().matches("FIRE_.*|LAUNCH"))
                    .forEach(shot -> fired.set(true)));
    while (!fired.get()) {
      for (var player : players) {
        player.commit(Until.UNTIL_NEXT_PHASE, List.of());
      }
      for (var player : players) {
        player.awaitTurn();
      }
    }
    return players;
  }

  private BattleClient client(Identity identity) throws IOException {
    var client = new BattleClient(server.address(), ofSeconds(30));
    clients.add(client);
    client.signIn(identity);
    return client;
  }

  private BattleClient again(BattleClient old) throws IOException {
    return client(Identity.token(old.token()));
  }

  private BattleClient back(BattleClient old) throws IOException {
    var client = again(old);
    ask(client, "join {battle: '%s'}", old.seat().getBattle());
    return client;
  }

  private static BattleClient sit(BattleClient client, BattleClient owner) throws IOException {
    var table = owner.seat();
    ask(client, "join {battle: '%s' invite: '%s'}", table.getBattle(), table.getInvite().getCode());
    return client;
  }

  private static Snapshot snapshot(BattleClient client) throws IOException {
    return ask(client, "resync {}").getSnapshot();
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static ServerMessage ask(BattleClient client, String text, Object... values)
      throws IOException {
    return client.request(TextFormat.parse(text.formatted(values), ClientMessage.class));
  }
}
