package hexfleet.app.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.host.store.Chains;
import hexfleet.host.store.Sqlite;
import hexfleet.host.store.Store;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.TableAction;
import hexfleet.protocol.messages.Until;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Stored battles that are larger than a real server's whole heap. */
class SmallHeapTest {
  private static final int LAST_ROUND = 9_990;

  @TempDir Path folder;

  private String token;
  private String battle;

  @Test
  void aBattleInRoundNineThousandNineHundredAndNinetyResumesAndItsReplayDownloads()
      throws Exception {
    try (var server = start()) {
      long bytes =
          append(
              server,
              phase ->
                  IntStream.rangeClosed(7, LAST_ROUND * 6)
                      .mapToObj(
                          count -> {
                            var later = phase.toBuilder();
                            later
                                .getPhaseBuilder()
                                .getBattleBuilder()
                                .setRound((count + 5) / 6)
                                .setPhase((count + 5) % 6 + 1);
                            return later.build();
                          }));

      try (var client = rejoin(server)) {
        assertThat(client.state().getRound()).isEqualTo(LAST_ROUND);
        client.act(TableAction.newBuilder().setResign(Nothing.getDefaultInstance()).build());
      }
      try (var replay = server.address().resolve("/replays/" + battle).toURL().openStream()) {
        assertThat(replay.transferTo(OutputStream.nullOutputStream()))
            .isGreaterThan(bytes)
            .isGreaterThan(48 << 20);
      }
      assertThat(server.errors()).isEmpty();
    }
  }

  @Test
  void aBattleThatCannotBeReadForWantOfMemoryIsRefusedAsThatAndNotSetAside() throws Exception {
    try (var server = start()) {
      append(
          server,
          phase -> {
            var huge = phase.toBuilder();
            huge.getPhaseBuilder().addDiceBuilder().setPurpose("x".repeat(50 << 20));
            return Stream.of(huge.build(), phase);
          });

      assertThatThrownBy(() -> rejoin(server).close())
          .hasMessageContaining("no memory for another battle");
      assertThat(server.errors()).singleElement().asString().contains("ran out of memory");
      assertThat(stages()).containsExactly(Listing.Stage.IN_PLAY_VALUE);
    }
  }

  /** With a battle a phase old, which nobody is in. */
  private ServerProcess start() throws IOException {
    Files.writeString(
        Files.createDirectories(ServerProcess.dataIn(folder).resolve("scenarios"))
            .resolve("long.yaml"),
        """
        name: Long
        rounds: 10000
        sides:
          - {name: West, ships: [%s]}
          - {name: East, ships: [%s]}
        """
            .formatted(line(4), line(32)));
    var server = new ServerProcess(folder, List.of("-Xmx48m"), List.of());
    try (var client = new BattleClient(server.address())) {
      var table = CreateBattle.newBuilder().setScenario("long").setBot("cadet").addBotSeats(1);
      battle = client.create(table.build()).getBattle();
      token = client.token();
      client.awaitTurn();
      client.commit(Until.UNTIL_NEXT_PHASE, List.of());
      client.await(state -> state.getPhase() == 1);
    }
    return server;
  }

  /** Adds what is made of the last phase to the chain, between two runs. Gives its bytes. */
  private long append(ServerProcess server, Function<BattleRecord, Stream<BattleRecord>> more)
      throws Exception {
    server.kill();
    long bytes = 0;
    try (var store = new Store(ServerProcess.dataIn(folder))) {
      var last = store.awaitBattle(db -> Chains.lastOf(db, battle)).orElseThrow();
      for (var records = more.apply(last.record()).iterator(); records.hasNext(); ) {
        last = last.followedBy(records.next());
        bytes += last.body().size();
        store.append(battle, List.of(last), List.of(), () -> {});
      }
      store.change(db -> true).join();
    }
    server.restart();
    return bytes;
  }

  private BattleClient rejoin(ServerProcess server) throws IOException {
    var client = new BattleClient(server.address());
    client.answerTimeout(Duration.ofMinutes(2));
    client.signIn(Identity.token(token));
    client.join(JoinBattle.newBuilder().setBattle(battle).build());
    return client;
  }

  private List<Integer> stages() throws Exception {
    return new Sqlite(ServerProcess.dataIn(folder))
        .change(db -> db.select("SELECT stage FROM battles").mapTo(Integer.class).list());
  }

  private static String line(int column) {
    return IntStream.range(0, 6)
        .mapToObj(
            ship ->
                "{ship: chaos-escort, name: E%d-%d, at: [%d, %d]}"
                    .formatted(column, ship, column, 8 + 2 * ship))
        .collect(Collectors.joining(", "));
  }
}
