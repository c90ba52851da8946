package hexfleet.host.budget;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.host.net.Site;
import hexfleet.host.net.TestServer;
import hexfleet.host.replay.ReplayFile;
import hexfleet.host.store.Chains;
import hexfleet.protocol.messages.ReplayView;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Replays are streamed, and clients that stop reading hold a bounded amount between them. */
class SlowReadersTest {
  @RegisterExtension final Site site = new Site();

  private String battle;

  @BeforeEach
  void playABigBattle() {
    var player =
        site.guest()
            .opens(
                Armada.of(29, "{type: hangar}")
                    + Armada.AGAINST_CADETS
                    + " settings {delayed_view: true}")
            .ready();
    for (int phase = 1; phase <= 3; phase++) {
      int due = phase;
      player.commits();
      player.await(state -> state.getPhase() == due);
    }
    battle = player.battle();
    site.server.lobby().find(battle).closeByHost().join();
  }

  @Test
  void aReplayOfManyPartsIsTheStoredChainAndItsViewsAreWhole() throws Exception {
    var file = site.server.get("/replays/" + battle);
    var all = site.server.get("/replays/" + battle + "/all").body();

    assertThat(file.headers().firstValue("transfer-encoding")).contains("chunked");
    assertThat(file.body())
        .isEqualTo(ReplayFile.write(site.server.database().change(db -> Chains.of(db, battle))));
    var view = ReplayView.parseFrom(all);
    assertThat(view.getStart().getShipsCount()).isEqualTo(60);
    assertThat(view.getDiffsCount()).isEqualTo(site.verify(battle).phases() - 1);
    assertThat(site.server.get("/replays/" + battle + "/public").body())
        .as("spectators of a delayed table saw everything")
        .isEqualTo(all);
  }

  @Test
  void damageFoundInMidDownloadCutsItOffAndNeverPassesForTheWholeReplay() throws Exception {
    site.server
        .database()
        .change(
            db ->
                db.execute(
                    "UPDATE battle_records SET hash = body WHERE number = (SELECT MAX(number) - 1 FROM battle_records)"));

    assertThatThrownBy(() -> site.server.get("/replays/" + battle)).isInstanceOf(IOException.class);
  }

  @Test
  void downloadsThatStopReadingAreDroppedPastTheirShareAndAReaderIsStillServed() throws Exception {
    site.tune(settings -> settings.heapBytes = 64 << 20);
    int whole = site.server.get("/replays/" + battle).body().length;
    var stalled = new ArrayList<Socket>();
    for (int download = 0; download < 12; download++) {
      var socket = site.server.closing(new Socket());
      socket.setReceiveBufferSize(4_096);
      socket.setSoTimeout((int) TestServer.PATIENCE.toMillis());
      socket.connect(
          new InetSocketAddress(InetAddress.getLoopbackAddress(), site.server.address().getPort()));
      socket
          .getOutputStream()
          .write(("GET /replays/" + battle + " HTTP/1.1\r\n\r\n").getBytes(US_ASCII));
      assertThat(socket.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 200");
      stalled.add(socket);
    }

    assertThat(site.server.get("/replays/" + battle + "/all").statusCode()).isEqualTo(200);
    int finished = 0;
    for (var socket : stalled) {
      finished +=
          socket.getInputStream().transferTo(OutputStream.nullOutputStream()) > whole ? 1 : 0;
    }
    assertThat(finished).isBetween(1, 4);
  }
}
