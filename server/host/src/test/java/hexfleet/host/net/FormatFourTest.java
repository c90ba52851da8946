package hexfleet.host.net;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.client.Mirror;
import hexfleet.host.replay.Verifier;
import hexfleet.protocol.Events;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.ReplayView;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * A data folder in format 4, and a replay in format 2. Every later version must open them, so never
 * remake them.
 */
class FormatFourTest {
  private static final String FINISHED = "AU9HMhGR0hqH";
  private static final String IN_PLAY = "4RvTKmv6dTlB";

  @RegisterExtension final TestServer server = new TestServer();

  @BeforeEach
  void serveTheOldFolder() throws IOException {
    server.restartOn("format-4");
  }

  @Test
  void theReplayVerifies() throws Exception {
    try (var in = getClass().getResourceAsStream("/format-4/corona-run.hexreplay")) {
      var verified = Verifier.verify(in.readAllBytes());

      assertThat(
              List.of(verified.battle(), verified.records(), verified.phases(), verified.rolls()))
          .containsExactly(FINISHED, 36, 21, 129);
    }
  }

  @Test
  void theFinishedBattlesRowsStillLeadToItsEnd() throws Exception {
    var end = server.watch(FINISHED).state();
    var replay = ReplayView.parseFrom(server.get("/replays/" + FINISHED + "/all").body());
    var events = replay.getDiffsList().stream().flatMap(diff -> Events.of(diff).stream()).toList();

    assertThat(end.getResult().getWinner()).isOne();
    assertThat(
            replay.getDiffsList().stream()
                .reduce(replay.getStart(), Mirror::apply, (a, b) -> b)
                .getShipsList())
        .isEqualTo(end.getShipsList());
    assertThat(events).hasSize(48);
    assertThat(events).filteredOn("kind", BattleEvent.Kind.FIRE_HIT).hasSize(15);
  }

  @Test
  void theBattleInPlayResumes() throws Exception {
    var state = server.watch(IN_PLAY).state();

    assertThat(List.of(state.getRound(), state.getPhase(), state.getAwaited()))
        .containsExactly(3, 1, 0b11);
  }
}
