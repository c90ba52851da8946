package hexfleet.host.faults;

import static hexfleet.host.net.TestServer.latest;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.client.BattleClient;
import hexfleet.client.LinkState;
import hexfleet.host.net.Rejoin;
import hexfleet.host.net.TestServer;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.Until;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A sheet applies exactly once, whatever the link does. */
class OrdersTest {
  @RegisterExtension final TestServer server = new TestServer(Scenarios.standoff(), null);
  @RegisterExtension final Proxy proxy = new Proxy(server::address);

  @Test
  void bothSeatsCommitAtTheSameInstantFor200PhasesAndEachResolvesOnce() throws Exception {
    var pair = Pair.seat("test", server.client(), server.client());
    var together = new CyclicBarrier(2);
    var players =
        List.of(commitInStep(pair.first(), together), commitInStep(pair.second(), together));

    for (var phases : proxy.threads.invokeAll(players)) {
      assertThat(phases.get()).isEqualTo(IntStream.rangeClosed(1, 200).boxed().toList());
    }
    assertThat(phasesPlayed(latest(pair.first()))).isEqualTo(200);
  }

  @Test
  void aSheetWhoseAcknowledgementIsLostAppliesOnceAndNeverToTheNextPhase() throws Exception {
    var pair = Pair.seat("test", proxy.client(), server.client());
    var orders = pair.speed(2);
    var wire = proxy.newest();
    wire.freezeAnswers();
    var commit =
        proxy.threads.submit(
            () -> {
              pair.first().commit(Until.UNTIL_NEXT_PHASE, orders);
              return latest(pair.first());
            });
    pair.second().await(state -> state.getAwaited() == 0b10);
    pair.second().commit(Until.UNTIL_NEXT_PHASE, List.of());

    wire.cut();

    assertDeployedOnceAtSpeed(commit.get(), 2);
    assertThat(proxy.connections()).isGreaterThan(1);
  }

  @Test
  void aSheetThatIsLostOnAFrozenLinkIsSentAgainOnANewOne() throws IOException {
    var pair = Pair.seat("test", proxy.client(), server.client());
    var states = new ArrayList<LinkState>();
    pair.first().listenToLink(states::add);
    pair.first().answerTimeout(Duration.ofMillis(500));
    pair.second().commit(Until.UNTIL_NEXT_PHASE, List.of());
    proxy.newest().freeze();

    pair.first().commit(Until.UNTIL_NEXT_PHASE, pair.speed(2));

    assertDeployedOnceAtSpeed(latest(pair.first()), 2);
    assertThat(states).startsWith(LinkState.RECONNECTING).endsWith(LinkState.CONNECTED);
  }

  @Test
  void aDoubleClickOnCommitAppliesOnceThoughTheFirstResolvesThePhase() throws IOException {
    var pair = Pair.seat("test", server.client(), server.client());
    pair.second().commit(Until.UNTIL_NEXT_PHASE, List.of());
    var sheet = OrderSheet.newBuilder().setRound(1).setRevision(1).addAllShips(pair.speed(2));
    var link = Rejoin.as(pair.first(), server.link());

    link.send(ClientMessage.newBuilder().setSheet(sheet).build());
    link.send(ClientMessage.newBuilder().setSheet(sheet).build());

    for (int accepted = 0; accepted < 2; ) {
      var message = link.receive(TestServer.PATIENCE);
      assertThat(message.getRefusal().getCode()).isEmpty();
      accepted += message.hasAccepted() ? 1 : 0;
    }
    assertDeployedOnceAtSpeed(latest(pair.second()), 2);
  }

  private static void assertDeployedOnceAtSpeed(BattleState state, int speed) {
    assertThat(phasesPlayed(state)).isEqualTo(1);
    assertThat(state.getAwaited()).isEqualTo(0b11);
    assertThat(state.getShips(0).getSpeed()).isEqualTo(speed);
  }

  /** Gives the phase that each resolving diff led to. */
  private static Callable<List<Integer>> commitInStep(BattleClient player, CyclicBarrier together) {
    return () -> {
      var phases = new ArrayList<Integer>();
      player.listen(
          message -> {
            if (message.getDiff().getChanges().hasPhase()) {
              phases.add(phasesPlayed(player.state()));
            }
          });
      for (int phase = 0; phase < 200; phase++) {
        together.await(TestServer.PATIENCE.toSeconds(), TimeUnit.SECONDS);
        player.commit(Until.UNTIL_NEXT_PHASE, List.of());
        player.awaitTurn();
      }
      return phases;
    };
  }

  private static int phasesPlayed(BattleState state) {
    return 6 * (state.getRound() - 1) + state.getPhase();
  }
}
