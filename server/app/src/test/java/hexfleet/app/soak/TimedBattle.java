package hexfleet.app.soak;

import hexfleet.client.BattleClient;
import hexfleet.client.LinkState;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Until;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The well-behaved battle of a soak. Its fleets lie out of range, so it outlasts any run. */
final class TimedBattle implements AutoCloseable {
  private static final int SHIPS_A_SIDE = 8;

  private final BattleClient first;
  private final BattleClient second;
  private final AtomicInteger drops = new AtomicInteger();

  TimedBattle(URI server, Duration stall) throws IOException {
    first = new BattleClient(server, stall);
    second = new BattleClient(server, stall);
    for (var client : List.of(first, second)) {
      client.answerTimeout(stall);
      client.listenToLink(state -> drops.addAndGet(state == LinkState.RECONNECTING ? 1 : 0));
    }
    var seated = first.create(CreateBattle.newBuilder().setScenario("standoff").build());
    second.join(
        JoinBattle.newBuilder().setBattle(id()).setInvite(seated.getInvite().getCode()).build());
  }

  static void writeScenario(Path data) throws IOException {
    var text = new StringBuilder("name: Standoff\nrounds: 10000\nsides:\n");
    for (int column : List.of(8, 28)) {
      text.append("  - name: Side %d\n    ships:\n".formatted(column));
      for (int ship = 0; ship < SHIPS_A_SIDE; ship++) {
        text.append(
            "      - {ship: imperial-gun-escort, name: Ship %d-%d, at: [%d, %d], speed: 0}\n"
                .formatted(column, ship, column, 6 + 2 * ship));
      }
    }
    Files.writeString(
        Files.createDirectories(data.resolve("scenarios")).resolve("standoff.yaml"), text);
  }

  String id() {
    return first.seat().getBattle();
  }

  int spectators() {
    return second.state().getSpectators();
  }

  /** How often a player's link was lost. */
  int drops() {
    return drops.get();
  }

  /** Gives the time from sending the phase's last sheet to holding its diff. */
  Duration playPhase() throws IOException {
    if (!first.awaitTurn() || !second.awaitTurn()) {
      throw new IOException("The battle is over");
    }
    first.commit(Until.UNTIL_NEXT_PHASE, List.of());
    int phase = second.state().getPhase();
    long sent = System.nanoTime();
    second.commit(Until.UNTIL_NEXT_PHASE, List.of());
    second.await(state -> state.getPhase() != phase);
    return Duration.ofNanos(System.nanoTime() - sent);
  }

  @Override
  public void close() {
    first.close();
    second.close();
  }
}
