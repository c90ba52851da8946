package hexfleet.app.soak;

import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Until;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** Someone who plays ordinary battles on a server, and times them. */
final class Bystander implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final int STORED_PHASES = 12;

  /** In milliseconds. */
  record Times(List<Double> friend, List<Double> cadet, List<Double> rejoin) {
    Times() {
      this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }
  }

  private final URI server;
  private final String token;
  private final Queue<String> stored = new ArrayDeque<>();
  private TimedBattle friends;
  private BattleClient alone;

  /** It leaves so many battles in mid-play, to come back to once the server has restarted. */
  Bystander(URI server, int battles) throws IOException {
    this.server = server;
    try (var first = new BattleClient(server)) {
      token = first.signIn(Identity.guest("")).getToken();
    }
    while (stored.size() < battles) {
      try (var client = againstCadet()) {
        for (int phase = 0; phase < STORED_PHASES && client.awaitTurn(); phase++) {
          client.commit(Until.UNTIL_NEXT_PHASE, List.of());
        }
        stored.add(client.seat().getBattle());
      }
    }
  }

  /** Plays a phase of each battle about four times a second, and rejoins so many stored ones. */
  Times play(Duration time, int rejoins) throws IOException, InterruptedException {
    var times = new Times();
    friends = new TimedBattle(server, PATIENCE);
    alone = againstCadet();
    long start = System.nanoTime();
    for (long gone = 0; gone < time.toNanos(); gone = System.nanoTime() - start) {
      Thread.sleep(100);
      times.friend.add(friends.playPhase().toNanos() / 1e6);
      Thread.sleep(100);
      playCadet(times.cadet);
      if (times.rejoin.size() < rejoins * (double) gone / time.toNanos()) {
        times.rejoin.add(rejoin(stored.remove()));
      }
    }
    close();
    return times;
  }

  @Override
  public void close() {
    if (friends != null) {
      friends.close();
      alone.close();
    }
  }

  /** The second of two phases is timed, so that it takes in all of the cadet's thinking. */
  private void playCadet(List<Double> times) throws IOException {
    for (int phase = 0; phase < 2; phase++) {
      if (!alone.awaitTurn()) {
        alone.close();
        alone = againstCadet();
        return;
      }
      int before = alone.state().getPhase();
      long sent = System.nanoTime();
      alone.commit(Until.UNTIL_NEXT_PHASE, List.of());
      alone.await(state -> state.getPhase() != before || state.hasResult());
      if (phase == 1) {
        times.add((System.nanoTime() - sent) / 1e6);
      }
    }
  }

  private double rejoin(String battle) throws IOException {
    long start = System.nanoTime();
    try (var client = signedIn()) {
      client.join(JoinBattle.newBuilder().setBattle(battle).build());
      return (System.nanoTime() - start) / 1e6;
    }
  }

  private BattleClient againstCadet() throws IOException {
    var client = signedIn();
    client.create(
        CreateBattle.newBuilder()
            .setScenario("line-of-battle")
            .setBot("cadet")
            .addBotSeats(1)
            .build());
    return client;
  }

  private BattleClient signedIn() throws IOException {
    var client = new BattleClient(server, PATIENCE);
    client.signIn(Identity.token(token));
    return client;
  }
}
