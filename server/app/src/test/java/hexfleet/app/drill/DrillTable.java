package hexfleet.app.drill;

import hexfleet.host.replay.Verifier;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.ReplayView;
import hexfleet.protocol.messages.ScenarioOffer;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.stream.IntStream;

/** One place in the drill, where battle follows battle, each checked as it ends. */
final class DrillTable {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final int index;
  private final URI server;
  private final Tally tally;
  private final Random random;
  private final int thinkMillis;
  private final Map<String, Integer> replayHashes = new HashMap<>();
  private volatile String battle = "";

  DrillTable(int index, URI server, Tally tally, long seed, int thinkMillis) {
    this.index = index;
    this.server = server;
    this.tally = tally;
    this.random = new Random(seed);
    this.thinkMillis = thinkMillis;
  }

  /** Two players and a spectator, or in one battle of four a lone player. Bots have other seats. */
  void playOne(List<ScenarioOffer> offers, ExecutorService threads) throws Exception {
    var offer = offers.get(random.nextInt(offers.size()));
    int players = random.nextInt(4) == 0 ? 1 : 2;
    try (var creator = attendee("creator");
        var guest = attendee("guest");
        var spectator = attendee("spectator")) {
      var seated =
          creator.client.create(
              CreateBattle.newBuilder()
                  .setScenario(offer.getSetup().getScenario())
                  .setBot("cadet")
                  .addAllBotSeats(IntStream.range(players, offer.getSeatsCount()).boxed().toList())
                  .build());
      battle = seated.getBattle();
      var watch = JoinBattle.newBuilder().setBattle(battle).build();
      var creatorRandom = new Random(random.nextLong());
      var guestRandom = new Random(random.nextLong());
      var all = new ExecutorCompletionService<Void>(threads);
      all.submit(() -> play(creator, creatorRandom));
      all.submit(() -> watch(spectator, watch));
      all.submit(
          () -> {
            if (players == 1) {
              return watch(guest, watch);
            }
            guest.client.join(watch.toBuilder().setInvite(seated.getInvite().getCode()).build());
            return play(guest, guestRandom);
          });
      for (int attendee = 0; attendee < 3; attendee++) {
        all.take().get();
      }
    }
    byte[] replay = fetch(battle);
    Verifier.verify(replay);
    replayHashes.put(battle, Arrays.hashCode(replay));
    tally.phases.addAndGet(ReplayView.parseFrom(fetch(battle + "/all")).getDiffsCount());
    tally.replays.incrementAndGet();
  }

  /** Later kills must have left finished battles alone. */
  void checkOldReplays() throws Exception {
    for (var old : replayHashes.entrySet()) {
      if (Arrays.hashCode(fetch(old.getKey())) != old.getValue()) {
        tally.fault("The replay of battle " + old.getKey() + " has changed");
      }
    }
  }

  void complain(String what) {
    tally.fault("Battle " + battle + ": " + what);
  }

  private Attendee attendee(String role) throws Exception {
    return new Attendee(server, tally, what -> complain("for the " + role + ", " + what));
  }

  private Void play(Attendee player, Random its) throws Exception {
    player.play(index, its, thinkMillis);
    return check(player, Integer.toString(player.client.seat().getSide()));
  }

  private Void watch(Attendee spectator, JoinBattle request) throws Exception {
    spectator.client.join(request);
    spectator.client.await(BattleState::hasResult);
    return check(spectator, "public");
  }

  private Void check(Attendee attendee, String view) throws Exception {
    if (!attendee.client.diceCheckOut()) {
      complain("the dice do not check out in view " + view);
    }
    attendee.witness.compareWith(ReplayView.parseFrom(fetch(battle + "/" + view)));
    return null;
  }

  private byte[] fetch(String replay) throws Exception {
    var request =
        HttpRequest.newBuilder(server.resolve("/replays/" + replay))
            .timeout(Drill.PATIENCE)
            .build();
    var answer =
        Drill.despiteKills(() -> HTTP.send(request, HttpResponse.BodyHandlers.ofByteArray()));
    if (answer.statusCode() != 200) {
      throw new IllegalStateException(request.uri() + " gave " + answer.statusCode());
    }
    return answer.body();
  }
}
