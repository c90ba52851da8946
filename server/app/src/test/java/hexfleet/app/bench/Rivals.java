package hexfleet.app.bench;

import hexfleet.client.BattleClient;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.TableAction;
import hexfleet.protocol.messages.TableSettings;
import hexfleet.protocol.messages.Until;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.time.Duration;
import java.util.List;

/** Two players of one battle, who keep their standing orders. */
final class Rivals implements AutoCloseable {
  final BattleClient first;
  final BattleClient second;

  Rivals(URI server) throws IOException {
    first = client(server);
    second = client(server);
  }

  static BattleClient client(URI server) throws IOException {
    return new BattleClient(server, Duration.ofMinutes(1));
  }

  static CreateBattle.Builder table(String scenario) {
    return CreateBattle.newBuilder().setScenario(scenario);
  }

  static CreateBattle.Builder onTheClock(boolean listed) {
    return table("line-of-battle")
        .setSettings(
            TableSettings.newBuilder().setListed(listed).setClock(TableSettings.Clock.RELAXED));
  }

  static JoinBattle visit(String battle) {
    return JoinBattle.newBuilder().setBattle(battle).build();
  }

  /** The path is what follows /replays/. */
  static byte[] replay(URI server, String path) throws IOException {
    try (InputStream in = server.resolve("/replays/" + path).toURL().openStream()) {
      return in.readAllBytes();
    }
  }

  String battle() {
    return first.seat().getBattle();
  }

  void open(CreateBattle.Builder table) throws IOException {
    first.create(table.build());
    sitDown();
  }

  void sitDown() throws IOException {
    second.join(visit(battle()).toBuilder().setInvite(first.seat().getInvite().getCode()).build());
  }

  /** False once the battle is over. */
  boolean awaitTurn() throws IOException {
    return first.awaitTurn() && second.awaitTurn();
  }

  /** The time is from the second's sheet until it has the phase's diff. */
  void playPhase(Sheet.Column column) throws Exception {
    BattleState before = second.state();
    first.commit(Until.UNTIL_NEXT_PHASE, List.of());
    column.time(
        "Last sheet to diff, stored durably",
        () -> {
          second.commit(Until.UNTIL_NEXT_PHASE, List.of());
          second.await(now -> now.getPhase() != before.getPhase() || now.hasResult());
        });
  }

  /** Or fewer, if the battle ends. */
  void playPhases(int phases) throws Exception {
    for (int phase = 0; phase < phases && awaitTurn(); phase++) {
      playPhase(Sheet.warmUp());
    }
  }

  void resign() throws IOException {
    first.act(TableAction.newBuilder().setResign(Nothing.getDefaultInstance()).build());
  }

  @Override
  public void close() {
    first.close();
    second.close();
  }
}
