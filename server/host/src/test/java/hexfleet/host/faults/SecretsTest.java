package hexfleet.host.faults;

import static hexfleet.host.net.TestServer.latest;
import static hexfleet.host.net.TestServer.refusal;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.host.net.TestServer;
import hexfleet.protocol.Events;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.FireOrder;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.Until;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a player who looks as hard as possible can learn from a real server. */
class SecretsTest {
  @RegisterExtension
  final TestServer server = new TestServer(Scenarios.hiddenBehindAPlanet(22), null);

  @RegisterExtension
  final TestServer twin = new TestServer(Scenarios.hiddenBehindAPlanet(25), null);

  @RegisterExtension final Proxy proxy = new Proxy(server::address);

  @Test
  void spectatingAndAskingForTheReplayGiveTheSameBytesWhateverTheOtherSideCommitted()
      throws IOException {
    var seen = new ArrayList<String>();
    var first = server.client().signIn(Identity.guest("First")).getToken();
    var second = server.client().signIn(Identity.guest("Second")).getToken();
    for (int speed : List.of(2, 3)) {
      var pair = Pair.seat("line-of-battle", signedIn(first), signedIn(second));
      pair.first().commit(Until.UNTIL_NEXT_PHASE, pair.speed(speed));

      var window = proxy.client();
      window.join(pair.asSpectator());
      window.preview(List.of(), 1);
      var traffic = proxy.newest().answers();
      seen.add(
          traffic
              .substring(traffic.indexOf("\r\n\r\n"))
              .replace(window.state().getDice().getHash().toString(ISO_8859_1), "the hash"));
      for (var view : List.of("", "/0", "/1", "/public", "/all")) {
        assertThat(get("/replays/" + pair.id() + view))
            .startsWith("HTTP/1.1 404")
            .isEqualTo(get("/replays/" + "A".repeat(pair.id().length()) + view));
      }

      pair.second().commit(Until.UNTIL_NEXT_PHASE, List.of());
      assertThat(window.await(state -> state.getPhase() == 1).getShips(0).getSpeed())
          .isEqualTo(speed);
      while (pair.awaitTurn()) {
        pair.playPhase();
      }
      assertThat(get("/replays/" + pair.id())).startsWith("HTTP/1.1 200");
    }
    assertThat(seen.get(0)).contains("Resolute").isEqualTo(seen.get(1));
  }

  @Test
  void nothingGivesAnUnseenShipsPlaceAndItsIdIsRefusedLikeAMadeUpOne() throws IOException {
    assertThat(hunt(server)).isNotEmpty().isEqualTo(hunt(twin));
  }

  @Test
  void neitherTheDiceSecretNorAnothersTokenIsInTheTrafficOrTheLog() throws IOException {
    try (var log = new LogTap()) {
      var first = proxy.client();
      var firstWire = proxy.newest();
      var pair = Pair.seat("line-of-battle", first, proxy.client());
      var secondWire = proxy.newest();
      var spectator = proxy.client();
      var spectatorWire = proxy.newest();
      var token = first.token();
      var mistyped = Identity.token(token + "x");
      assertThat(refusal(() -> spectator.signIn(mistyped)).getCode()).isEqualTo("bad-token");
      spectator.join(pair.asSpectator());
      firstWire.cut();
      latest(first);
      var wires = List.of(firstWire, proxy.newest(), secondWire, spectatorWire);

      String whileRunning;
      do {
        latest(spectator);
        whileRunning = wires.stream().map(Wire::answers).reduce(log.text(), String::concat);
      } while (pair.playPhase());

      var secret = spectator.await(BattleState::hasResult).getDice().getSecret();
      assertThat(spectatorWire.answers()).contains(secret.toString(ISO_8859_1));
      assertThat(firstWire.answers()).contains(token);
      assertThat(log.text()).isNotEmpty();
      assertThat(whileRunning)
          .doesNotContain(
              secret.toString(ISO_8859_1),
              HexFormat.of().formatHex(secret.toByteArray()),
              Base64.getEncoder().withoutPadding().encodeToString(secret.toByteArray()),
              Base64.getUrlEncoder().withoutPadding().encodeToString(secret.toByteArray()));
      assertThat(secondWire.answers() + spectatorWire.answers() + log.text()).doesNotContain(token);
      assertThat(wires.get(1).answers() + spectatorWire.answers() + log.text())
          .doesNotContain(pair.second().token());
      assertThat(List.of(first, pair.second(), spectator)).allMatch(BattleClient::diceCheckOut);
    }
  }

  /** All that the seeker is told in a round of previews and blind shots, and on coming back. */
  private static List<Object> hunt(TestServer server) throws IOException {
    var pair = Pair.seat("test", server.client(), server.client());
    var told = new ArrayList<Object>();
    pair.first().listen(told::add);
    for (int phase = 0; phase < 7; phase++) {
      pair.playPhase();
      var hidden = pair.first().state().getShips(1);
      assertThat(hidden.getPresence()).isEqualTo(ShipState.Presence.LISTED);
      pair.first().preview(List.of(), 1);
      pair.first().preview(List.of(), hidden.getId());
      assertThat(fireAt(pair, hidden.getId())).isEqualTo(fireAt(pair, 77));
    }
    var again = server.client();
    again.listen(
        message -> {
          if (message.hasSnapshot()) {
            told.add(Events.of(message.getSnapshot()));
            told.add(message.getSnapshot().getState().toBuilder().clearDice().clearSeats().build());
          }
        });
    pair.asFirst(again);
    return told;
  }

  private static Refusal fireAt(Pair pair, int target) {
    var orders =
        ShipOrders.newBuilder().setShip(1).addFire(FireOrder.newBuilder().setTarget(target));
    return refusal(() -> pair.first().commit(Until.UNTIL_NEXT_PHASE, List.of(orders.build())))
        .toBuilder()
        .clearRevision()
        .build();
  }

  private BattleClient signedIn(String token) throws IOException {
    var client = server.client();
    client.signIn(Identity.token(token));
    return client;
  }

  private String get(String path) throws IOException {
    var socket = server.socket();
    var request = "GET " + path + " HTTP/1.1\r\nHost: game.test\r\nConnection: close\r\n\r\n";
    socket.getOutputStream().write(request.getBytes(ISO_8859_1));
    return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
  }
}
