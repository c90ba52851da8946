package hexfleet.app.drill;

import hexfleet.host.replay.Verifier;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.ReplayView;
import hexfleet.protocol.messages.ScenarioOffer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.stream.IntStream;

/** One place in the drill, where battle follows battle, each checked as it ends. */
final class DrillTable {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private static final int CLIENTS = 4;

  private final int index;
  private final List<URI> doors;
  private final Tally tally;
  private final Random random;
  private final int thinkMillis;
  private final Map<String, Integer> replayHashes = new HashMap<>();
  private final Map<String, BattleState> endings = new ConcurrentHashMap<>();
  private volatile String battle = "";
  private volatile Headway headway = new Headway(CLIENTS);

  DrillTable(int index, List<URI> doors, Tally tally, long seed, int thinkMillis) {
    this.index = index;
    this.doors = doors;
    this.tally = tally;
    this.random = new Random(seed);
    this.thinkMillis = thinkMillis;
  }

  /**
   * Two players and two spectators, each at the door after the last. On one server, one battle in
   * four has a lone player. Bots have other seats.
   */
  void playOne(List<ScenarioOffer> offers, ExecutorService threads) throws Exception {
    var offer = offers.get(random.nextInt(offers.size()));
    int players = doors.size() == 1 && random.nextInt(4) == 0 ? 1 : 2;
    headway = new Headway(CLIENTS);
    endings.clear();
    try (var creator = attendee("creator", 0);
        var guest = attendee("guest", 1);
        var spectator = attendee("spectator", 2);
        var second = attendee("second spectator", 3)) {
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
      all.submit(() -> watch(second, watch));
      all.submit(
          () -> {
            if (players == 1) {
              return watch(guest, watch);
            }
            guest.client.join(watch.toBuilder().setInvite(seated.getInvite().getCode()).build());
            return play(guest, guestRandom);
          });
      for (int attendee = 0; attendee < CLIENTS; attendee++) {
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

  /** That of its latest battle. */
  Headway headway() {
    return headway;
  }

  void hurry() {
    headway.hurry();
  }

  void complain(String what) {
    tally.fault("Battle " + battle + ": " + what);
  }

  private Attendee attendee(String role, int door) throws Exception {
    return new Attendee(
        role, door(door), tally, headway, what -> complain("for the " + role + ", " + what));
  }

  private URI door(int offset) {
    return doors.get((index + offset) % doors.size());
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
    var ending = Witness.facts(attendee.client.state());
    if (!endings.computeIfAbsent(view, first -> ending).equals(ending)) {
      complain("two clients end differently in view " + view);
    }
    attendee.witness.compareWith(ReplayView.parseFrom(fetch(battle + "/" + view)));
    return null;
  }

  private byte[] fetch(String replay) throws Exception {
    var request =
        HttpRequest.newBuilder(door(1).resolve("/replays/" + replay))
            .timeout(Drill.PATIENCE)
            .build();
    var answer =
        Drill.despiteKills(
            () -> {
              var sent = HTTP.send(request, HttpResponse.BodyHandlers.ofByteArray());
              // Many battles may end together, and the server reads only so many replays at once.
              if (sent.statusCode() == 503) {
                throw new IOException(request.uri() + " stays busy");
              }
              return sent;
            });
    if (answer.statusCode() != 200) {
      throw new IllegalStateException(request.uri() + " gave " + answer.statusCode());
    }
    return answer.body();
  }
}
