package hexfleet.host.faults;

import static hexfleet.host.net.TestServer.latest;
import static hexfleet.host.net.TestServer.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.client.BattleClient;
import hexfleet.client.Link;
import hexfleet.client.LinkState;
import hexfleet.host.net.TestServer;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Resync;
import hexfleet.protocol.messages.Until;
import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Seats and views outlive the links that carry them. */
class ConnectionsTest {
  /** Fewer than the burst that the server allows, so that only not reading can be the offence. */
  private static final int MOST_RESYNCS = 1_900;

  @RegisterExtension final TestServer server = new TestServer(Scenarios.standoff(), null);
  @RegisterExtension final Proxy proxy = new Proxy(server::address);

  @Test
  void aReloadRegainsTheSeatFromAFrozenLinkAndItsLateCloseChangesNothing() throws IOException {
    var pair = Pair.seat("test", proxy.client(), server.client());
    var orders = pair.speed(2);
    pair.first().commit(Until.UNTIL_NEXT_PHASE, orders);
    var everAbsent = new ArrayList<Boolean>();
    pair.second().listen(message -> everAbsent.add(!isFirstConnected(pair.second().state())));
    var old = proxy.newest();
    old.freeze();
    pair.first().close();

    var reloaded = pair.asFirst(proxy.client());
    old.cut();

    assertThat(reloaded.seat().getSheet().getShipsList()).isEqualTo(orders);
    pair.second().commit(Until.UNTIL_NEXT_PHASE, List.of());
    reloaded.awaitTurn();
    new Pair(reloaded, pair.second()).playPhase();
    assertThat(reloaded.state().getShips(0).getSpeed()).isEqualTo(2);
    assertThat(everAbsent).containsOnly(false);
    assertThat(proxy.connections()).isEqualTo(2);
  }

  @Test
  void aSeatAndItsSheetSurviveAPhoneLockedForSixMinutes() throws IOException {
    var pair = Pair.seat("test", proxy.client(), server.client());
    var orders = pair.speed(2);
    pair.first().commit(Until.UNTIL_NEXT_PHASE, orders);
    proxy.newest().cut();
    pair.second().await(state -> !isFirstConnected(state));

    server.now = server.now.plus(Duration.ofMinutes(6));
    server.lobby().unloadIdle();

    assertThat(isFirstConnected(latest(pair.first()))).isTrue();
    assertThat(pair.first().seat().getSheet().getShipsList()).isEqualTo(orders);
  }

  @Test
  void aClientWhoseSeatHasMovedDoesNotTakeItBack() throws IOException {
    var pair = Pair.seat("test", proxy.client(), server.client());
    pair.asFirst(server.client());

    assertThat(refusal(() -> latest(pair.first())).getCode()).isEqualTo("seat-moved");

    assertThat(pair.first().linkState()).isEqualTo(LinkState.CLOSED);
    assertThatThrownBy(() -> latest(pair.first())).isInstanceOf(EOFException.class);
    assertThat(proxy.connections()).isEqualTo(1);
  }

  @Test
  void aSpectatorWhoJoinsWhileAPhaseResolvesSeesWhatOneWhoWatchedThroughoutDoes() throws Exception {
    var pair = Pair.seat("line-of-battle", server.client(), server.client());
    var throughout = server.client();
    var expected = views(throughout);
    throughout.join(pair.asSpectator());
    var latecomers = new ArrayList<Future<Map<Integer, BattleState>>>();

    do {
      // The delays spread the joins over the moments before, during and after the resolution.
      proxy.delay(Duration.ofMillis(latecomers.size() % 4));
      var spectator = proxy.client();
      pair.first().commit(Until.UNTIL_NEXT_PHASE, List.of());
      var request = pair.asSpectator();
      latecomers.add(proxy.threads.submit(() -> watch(spectator, request)));
      pair.second().commit(Until.UNTIL_NEXT_PHASE, List.of());
    } while (pair.awaitTurn());

    assertThat(latecomers).hasSizeGreaterThan(12);
    var seen = new ArrayList<Map<Integer, BattleState>>();
    for (var latecomer : latecomers) {
      seen.add(latecomer.get());
    }
    latest(throughout);
    assertThat(seen).allSatisfy(views -> assertThat(expected).containsAllEntriesOf(views));
  }

  @Test
  void aSpectatorThatStopsReadingIsDroppedAndThePlayersNoticeNothing() throws IOException {
    var pair = Pair.seat("test", server.client(), server.client());
    var troubles = new ArrayList<LinkState>();
    pair.first().listenToLink(troubles::add);
    pair.second().listenToLink(troubles::add);
    try (var deaf = new Link(proxy.address())) {
      proxy.newest().freezeAnswers();
      deaf.send(ClientMessage.newBuilder().setJoin(pair.asSpectator()).build());
      pair.first().await(state -> state.getSpectators() == 1);

      // Diffs are too small to fill the kernel's buffers soon, so it asks for snapshots as well.
      for (int sent = 0; sent < MOST_RESYNCS && pair.first().state().getSpectators() > 0; sent++) {
        deaf.send(ClientMessage.newBuilder().setResync(Resync.getDefaultInstance()).build());
        if (sent % 20 == 0) {
          assertThat(pair.playPhase()).isTrue();
        }
      }

      pair.first().await(state -> state.getSpectators() == 0);
    }
    assertThat(pair.playPhase()).isTrue();
    assertThat(troubles).isEmpty();
  }

  @Test
  void aSpectatorWhoseLinkIsCutComesBackToWhatItMissed() throws IOException {
    var pair = Pair.seat("line-of-battle", server.client(), server.client());
    var spectator = proxy.client();
    spectator.join(pair.asSpectator());
    proxy.newest().cut();
    pair.first().await(state -> state.getSpectators() == 0);
    pair.playPhase();

    var state = spectator.await(now -> now.getPhase() == 1);

    assertThat(state.getShipsList()).isEqualTo(server.watch(pair.id()).state().getShipsList());
  }

  private static boolean isFirstConnected(BattleState state) {
    return state.getSeats().getSeats(0).getConnected();
  }

  private static Map<Integer, BattleState> watch(BattleClient spectator, JoinBattle request)
      throws IOException {
    var views = views(spectator);
    spectator.join(request);
    spectator.await(BattleState::hasResult);
    return views;
  }

  /** Fills with the client's state after each snapshot and diff, by number. */
  private static Map<Integer, BattleState> views(BattleClient client) {
    var views = new HashMap<Integer, BattleState>();
    client.listen(
        message -> {
          if (message.hasSnapshot() || message.hasDiff()) {
            views.put(
                message.getSnapshot().getNumber() + message.getDiff().getNumber(), client.state());
          }
        });
    return views;
  }
}
