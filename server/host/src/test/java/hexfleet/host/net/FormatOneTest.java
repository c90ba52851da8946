package hexfleet.host.net;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.client.Mirror;
import hexfleet.host.replay.ReplayFile;
import hexfleet.host.replay.Verifier;
import hexfleet.protocol.Events;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.OrdnanceState;
import hexfleet.protocol.messages.ReplayView;
import hexfleet.protocol.messages.Until;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * A data folder and a replay in format 1. Every later version must open them, so never remake them.
 */
class FormatOneTest {
  private static final String FINISHED = "McSkkQ1usxJh";
  private static final String IN_PLAY = "qZsOuOgaelhh";

  @RegisterExtension final TestServer server = new TestServer();

  private static byte[] fixture(String name) throws IOException {
    try (var in = FormatOneTest.class.getResourceAsStream("/format-1/" + name)) {
      return in.readAllBytes();
    }
  }

  @BeforeEach
  void serveTheOldFolder() throws IOException {
    server.restartOn("format-1");
  }

  @Test
  void theReplayVerifies() throws Exception {
    var verified = Verifier.verify(fixture("corona-run.hexreplay"));

    assertThat(List.of(verified.battle(), verified.records(), verified.phases(), verified.rolls()))
        .containsExactly(FINISHED, 21, 15, 109);
  }

  @Test
  void theFinishedBattleKeepsItsResultAndItsReplay() throws Exception {
    var end = server.watch(FINISHED).state();
    var replay = ReplayView.parseFrom(server.get("/replays/" + FINISHED + "/all").body());

    assertThat(
            List.of(
                end.getRound(), end.getResult().getWinner(), end.getSeats().getSeats(0).getName()))
        .containsExactly(3, 1, "Finisher");
    assertThat(
            replay.getDiffsList().stream()
                .reduce(replay.getStart(), Mirror::apply, (a, b) -> b)
                .getShipsList())
        .isEqualTo(end.getShipsList());
    assertThat(ReplayFile.read(server.get("/replays/" + FINISHED).body()))
        .isEqualTo(ReplayFile.read(fixture("corona-run.hexreplay")));
    assertThat(replay.getDiffsList())
        .flatMap(diff -> Events.of(diff))
        .extracting(BattleEvent::getKind)
        .contains(BattleEvent.Kind.VICTORY);
  }

  @Test
  void theBattleInPlayResumesWithItsPendingSheetAndEndsInAReplayThatVerifies() throws Exception {
    var escort =
        server.join(
            JoinBattle.newBuilder().setBattle(IN_PLAY).setSeatToken("9l44VapVZA-yi81FWyYexweJ"));
    var raider =
        server.join(
            JoinBattle.newBuilder().setBattle(IN_PLAY).setSeatToken("ivFjVSvIFX691hBxRNvaL69D"));
    var state = escort.state();

    assertThat(List.of(state.getRound(), state.getPhase(), state.getAwaited()))
        .containsExactly(3, 1, 0b10);
    assertThat(state.getShipsList())
        .extracting(ship -> ship.getName() + " " + ship.getHull())
        .containsExactly(
            "Halcyon 54", "Shepherd 24", "Collie 24", "Bastion 60", "Whisper 0", "Last Light 22");
    assertThat(state.getOrdnanceList())
        .extracting(OrdnanceState::getKind)
        .containsExactly("fighters", "fighters", "fighters", "fighters", "missile", "salvo");
    assertThat(escort.seat().getSheet().getShips(0).getStanding().getSpeed()).isEqualTo(3);

    while (!TestServer.latest(raider).hasResult()) {
      var due = (raider.state().getAwaited() & 1) != 0 ? escort : raider;
      TestServer.latest(due);
      due.commit(Until.UNTIL_ROUND_END, List.of());
    }
    assertThat(Verifier.verify(server.get("/replays/" + IN_PLAY).body()).phases())
        .isGreaterThan(14);
  }
}
