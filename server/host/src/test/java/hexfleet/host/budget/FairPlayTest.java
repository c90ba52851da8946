package hexfleet.host.budget;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.bots.Bot;
import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.rules.state.Sheet;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** One visitor's costly work holds up nobody else's battle, even at the same address. */
class FairPlayTest {
  @RegisterExtension final Site site = new Site();

  @Test
  void aQueueOfSlowBotsHoldsUpOnlyItsOwnVisitorsBots() throws Exception {
    var release = new CompletableFuture<Sheet>();
    var thinking = new Semaphore(0);
    Bot slow =
        (view, seat) -> {
          thinking.release();
          return release.join();
        };
    site.tune(
        settings -> {
          settings.bots = Map.of("slow", slow, "cadet", Bot.STOCK.get("cadet"));
          settings.botThreads = 1;
          settings.botPatience = Duration.ofHours(1);
        });
    var heavy = site.guest();
    try {
      var tables =
          Stream.generate(
                  () ->
                      site.again(heavy)
                          .opens("scenario: 'three' bot: 'slow' bot_seats: [1, 2]")
                          .ready())
              .limit(5)
              .toList();
      thinking.acquire();

      var bystander = site.battle("scenario: 'calm' bot: 'cadet' bot_seats: 1").get(0);
      bystander.commits();
      bystander.await(state -> state.getPhase() == 1);
      tables.get(0).commits();
      assertThat(thinking.availablePermits()).as("one visitor has one thread").isZero();
    } finally {
      release.complete(Sheet.EMPTY);
    }
  }

  @Test
  void aBattlesBotsStopWaitingBehindAVisitorWhoHasLeftIt() throws Exception {
    site.tune(settings -> settings.botThreads = 1);
    var heavy = site.guest().opens("scenario: 'three' bot: 'cadet' bot_seats: 2");
    var player = site.guest().sitsWith(heavy).ready();
    heavy.ready().commits();
    player.await(state -> state.getAwaited() == 0b010);
    var release = new CountDownLatch(1);
    site.server
        .budgets()
        .scheduler()
        .call(
            new Payer("127.0.0.1", heavy.id()), Lane.BOT, () -> release.await(1, TimeUnit.MINUTES));

    heavy.hangUp();
    player.await(state -> !state.getSeats().getSeats(0).getConnected());
    player.commits();

    player.await(state -> state.getPhase() == 1 && state.getAwaited() == 0b011);
    release.countDown();
  }

  @Test
  void whatFollowsAJoinIsNotLostIfTheRoomLeavesMemoryMeanwhile() throws Exception {
    site.tune(settings -> settings.botThreads = 1);
    var player = site.guest().opens(Armada.of(5, Armada.GUN) + Armada.AGAINST_CADETS).ready();
    player.await(state -> state.getAwaited() == 1);
    var room = site.server.lobby().find(player.battle());
    room.closeByHost().join();
    var fan = site.guest();
    var scheduler = site.server.budgets().scheduler();
    var held = new CountDownLatch(1);
    var release = new CountDownLatch(1);
    // The room is large, so its tasks wait behind this one of its player's.
    scheduler.call(
        new Payer("127.0.0.1", player.id()),
        Lane.PLAY,
        () -> {
          held.countDown();
          return release.await(1, TimeUnit.MINUTES);
        });
    held.await();
    player.hangUp();
    while (scheduler.waiting(Lane.PLAY) == 0) {
      fan.does("ping {}");
    }

    fan.start("join {battle: %s}", player.battle());
    var pong = fan.start("ping {}");
    var said = fan.start("say {channel: SPECTATORS text: 'well played'}");
    assertThat(Person.outcome(pong.get())).isEqualTo("done");
    release.countDown();

    assertThat(Person.outcome(said.get())).isEqualTo("done");
  }

  @Test
  void previewsThatWaitHoldUpNeitherTheirRoomNorAnotherVisitorsPreviews() throws Exception {
    site.tune(settings -> settings.botThreads = 1);
    var players = site.battle("scenario: 'calm'");
    var heavy = site.guest().joins(players.get(0).battle());
    var release = new CountDownLatch(1);
    site.server
        .budgets()
        .scheduler()
        .call(
            new Payer("127.0.0.1", heavy.id()),
            Lane.PREVIEW,
            () -> release.await(1, TimeUnit.MINUTES));
    var preview = heavy.start("preview {focus: 1 fog: true}");
    var after = heavy.start("ping {}");

    players.forEach(Person::commits);
    assertThat(players.get(0).does("preview {focus: 1}").getPreview().getPhase()).isEqualTo(1);

    release.countDown();
    var answer = preview.get();
    assertThat(answer.getPreview().getPhase()).as("from the latest view").isEqualTo(1);
    var pong = after.get();
    assertThat(heavy.heard.indexOf(answer)).isLessThan(heavy.heard.indexOf(pong));
  }

  @Test
  void aPlayerDoesNotWaitBehindAnotherVisitorWhoAskedForTheirBattleFirst() throws Exception {
    var player = site.battle("scenario: 'calm'").get(0);
    site.tune(settings -> settings.botThreads = 1);
    var heavy = site.guest();
    var release = new CountDownLatch(1);
    var scheduler = site.server.budgets().scheduler();
    scheduler.call(
        new Payer("127.0.0.1", heavy.id()), Lane.LOAD, () -> release.await(1, TimeUnit.MINUTES));
    var joined = heavy.start("join {battle: %s}", player.battle());
    heavy.does("ping {}");
    assertThat(scheduler.waiting(Lane.LOAD)).isEqualTo(1);

    site.back(player).commits();

    assertThat(joined.get().hasSnapshot()).isTrue();
    release.countDown();
  }
}
