package hexfleet.app;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.app.drill.ServerProcess;
import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.Until;
import hexfleet.terminal.Console;
import hexfleet.terminal.Session;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An order typed at the terminal is kept, or its player is told. */
class TerminalOrdersTest {
  /** First in a script: the opponent commits just as the next line is entered. */
  private static final String OPPONENT_COMMITS = "(opponent commits)";

  private static ServerProcess server;

  private BattleClient opponent;
  private String battle;
  private String token;

  @BeforeAll
  static void serve(@TempDir Path folder) throws IOException {
    server = new ServerProcess(folder, List.of("-XX:TieredStopAtLevel=1"), List.of());
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  /** Leaves the player running until the round's end, and the opponent awaited in phase 1. */
  @BeforeEach
  void deploy() throws IOException {
    opponent = connect();
    Seated table = opponent.create(CreateBattle.newBuilder().setScenario("duel").build());
    battle = table.getBattle();
    try (var player = connect()) {
      player.join(
          JoinBattle.newBuilder().setBattle(battle).setInvite(table.getInvite().getCode()).build());
      token = player.token();
      opponent.awaitTurn();
      player.awaitTurn();
      player.commit(Until.UNTIL_ROUND_END, List.of());
      opponent.commit(Until.UNTIL_NEXT_PHASE, List.of());
      opponent.await(state -> state.getPhase() == 1);
    }
  }

  @AfterEach
  void leave() {
    opponent.close();
  }

  @Test
  void anOrderThatIsNotCommittedOutlivesTheTerminal() throws IOException {
    play("turn port 30");

    assertThat(play("sheet")).contains("30°");
  }

  @Test
  void aCommitTypedAheadOfALateOrderDoesNotCommitTheNextPhase() throws IOException {
    var text = play(OPPONENT_COMMITS, "turn port 30", "commit");

    assertThat(text).contains("that order was not taken", "Nothing is committed");
    assertThat(text).doesNotContain("Committed.");
  }

  private static BattleClient connect() throws IOException {
    return new BattleClient(server.address(), Duration.ofMinutes(1));
  }

  private String play(String... lines) throws IOException {
    var console = new Script(lines);
    try (var player = connect()) {
      player.signIn(Identity.token(token));
      var join = JoinBattle.newBuilder().setBattle(battle).build();
      var unused = new Session(console, player, server.address(), same -> same.join(join)).run();
    }
    return console.printed.toString();
  }

  /** A person's terminal at which every line has been typed ahead. */
  private final class Script implements Console {
    private final Deque<String> lines;
    private final StringBuilder printed = new StringBuilder();
    private boolean opponentIsDue;

    Script(String... lines) {
      this.lines = new ArrayDeque<>(List.of(lines));
    }

    @Override
    public CompletableFuture<Optional<String>> line() {
      opponentIsDue |= lines.remove(OPPONENT_COMMITS);
      return CompletableFuture.completedFuture(Optional.ofNullable(lines.peek()));
    }

    @Override
    public void taken() {
      lines.remove();
      try {
        if (opponentIsDue) {
          opponentIsDue = false;
          opponent.commit(Until.UNTIL_NEXT_PHASE, List.of());
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void print(AttributedString line) {
      printed.append(line).append('\n');
    }

    @Override
    public boolean isInteractive() {
      return true;
    }

    @Override
    public int width() {
      return 200;
    }

    @Override
    public boolean isAbandoned() {
      return false;
    }

    @Override
    public void prompt(String prompt) {}

    @Override
    public void completeWith(Function<List<String>, List<String>> completer) {}

    @Override
    public void close() {}
  }
}
