package hexfleet.app.bench;

import hexfleet.app.drill.ServerProcess;
import hexfleet.app.soak.MemoryGauge;
import hexfleet.client.Identity;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.ServerMessage;
import io.netty.channel.Channel;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * A server starts on a folder of listed battles, each five rounds in and on the clock, and both
 * players of every one come back at once.
 */
record RestartTimings(Site site, Sheet sheet) {
  private static final int PHASES_PLAYED = 30;
  private static final int ARRIVING_AT_ONCE = 200;
  private static final int IDLE_SECONDS = 5;

  private record Live(String battle, List<Stockpile.Person> players) {}

  void run() throws Exception {
    for (int count : List.of(500, 5_000)) {
      var place = site.within("of-" + count);
      var column = sheet.column("%,d battles".formatted(count));
      var battles = fill(place, count);
      try (var server =
              column.get(
                  "`java -jar`, with no class archive, to its address",
                  () -> place.serve(MemoryGauge.JAVA_OPTION));
          var crowd = new Followers(server.address())) {
        column.time("Then, until every player has a snapshot", () -> comeBack(crowd, battles));
        var cpu = processorTime(server);
        column.note("The server's processor time so far, in ms", (double) cpu.toMillis());
        playOn(server.address(), battles.get(count - 1));
        try (var gauge = new MemoryGauge(server.pid())) {
          column.note("Its heap after collection, in MB", gauge.afterCollection().heap());
        }
        TimeUnit.SECONDS.sleep(IDLE_SECONDS);
        cpu = processorTime(server);
        TimeUnit.SECONDS.sleep(IDLE_SECONDS);
        column.note(
            "Its processor time while all think, in ms a second",
            processorTime(server).minus(cpu).toMillis() / (double) IDLE_SECONDS);
        Site.requireNoErrors(server);
      }
    }
  }

  private static List<Live> fill(Site place, int count) throws Exception {
    var played = playOriginal(place);
    var battles = new ArrayList<Live>();
    try (var stock = new Stockpile(place)) {
      var original = stock.original(played);
      while (battles.size() < count) {
        var players = List.of(stock.person(), stock.person());
        battles.add(new Live(stock.copy(original, players), players));
      }
    }
    return battles;
  }

  /** The dice end some battles sooner, so it may take a few. */
  private static String playOriginal(Site place) throws Exception {
    try (var server = place.serve()) {
      while (true) {
        try (var rivals = new Rivals(server.address())) {
          rivals.open(Rivals.onTheClock(true));
          rivals.playPhases(PHASES_PLAYED);
          if (rivals.awaitTurn()) {
            return rivals.battle();
          }
        }
      }
    }
  }

  private static void comeBack(Followers crowd, List<Live> battles) throws InterruptedException {
    var door = new Semaphore(ARRIVING_AT_ONCE);
    var arrivals = new ArrayList<CompletableFuture<Channel>>();
    for (var live : battles) {
      for (var player : live.players) {
        door.acquire();
        var greeting =
            List.of(
                Identity.token(player.token()).message(),
                ClientMessage.newBuilder().setJoin(Rivals.visit(live.battle)).build());
        arrivals.add(
            crowd
                .add(greeting, ServerMessage::hasSnapshot, null)
                .whenComplete((channel, failure) -> door.release()));
      }
    }
    arrivals.forEach(CompletableFuture::join);
  }

  /** Shows that what came back can be played. */
  private static void playOn(URI server, Live live) throws Exception {
    try (var rivals = new Rivals(server)) {
      rivals.first.signIn(Identity.token(live.players.get(0).token()));
      rivals.second.signIn(Identity.token(live.players.get(1).token()));
      rivals.first.join(Rivals.visit(live.battle));
      rivals.second.join(Rivals.visit(live.battle));
      Sheet.require(rivals.awaitTurn(), "The battle is over");
      rivals.playPhase(Sheet.warmUp());
    }
  }

  private static Duration processorTime(ServerProcess server) {
    return ProcessHandle.of(server.pid()).orElseThrow().info().totalCpuDuration().orElseThrow();
  }
}
