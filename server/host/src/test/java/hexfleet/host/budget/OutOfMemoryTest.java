package hexfleet.host.budget;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.bots.Bot;
import hexfleet.host.faults.LogTap;
import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.host.store.Store;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** If the heap runs out after all, that is what is reported, and nothing is set aside. */
class OutOfMemoryTest {
  @RegisterExtension final Site site = new Site();

  @Test
  void aRoomThatRunsOutIsUnloadedAndCarriesOnFromWhatWasStored() throws Exception {
    var failing = new AtomicBoolean();
    site.tune(settings -> settings.uptime = () -> failIn(failing, "startSheet"));
    var players = site.battle("scenario: 'calm'");
    players.get(0).commits();

    try (var log = new LogTap()) {
      failing.set(true);
      players.get(1).start(players.get(1).sheet());
      players.forEach(Person::ending);
      failing.set(false);

      var back = site.back(players.get(1));
      assertThat(players.get(1).heard)
          .noneMatch(message -> message.hasAccepted() || message.hasRefusal());
      assertThat(back.state()).extracting("phase", "awaited").containsExactly(0, 0b10);
      back.commits();
      assertThat(back.state().getPhase()).isEqualTo(1);
      assertThat(log.text()).contains("ran out of memory").doesNotContain("set aside", "fault");
    }
  }

  @Test
  void aBattleThatRunsOutAsItIsRejoinedIsNotCalledDamaged() throws Exception {
    var player = site.battle("scenario: 'calm' settings {clock: BLITZ}").get(0);
    var failing = new AtomicBoolean(true);
    try (var log = new LogTap()) {
      site.tune(settings -> settings.uptime = () -> failIn(failing, "sendSnapshot"));

      var back = site.again(player);
      back.start("join {battle: %s}", player.battle());
      back.ending();
      failing.set(false);

      site.back(player).commits();
      assertThat(site.select("SELECT id FROM battles WHERE stage < 0")).isEmpty();
      assertThat(log.text()).contains("ran out of memory").doesNotContain("damaged");
    }
  }

  @Test
  void aCommitThatRunsOutIsTriedAgainAndTheDiskIsNotBlamed(@TempDir Path folder) throws Exception {
    var tries = new AtomicInteger();
    var stalls = new AtomicInteger();
    try (var log = new LogTap();
        var store = new Store(folder)) {
      store.onStallChange(stalls::incrementAndGet);

      var stored =
          store.change(
              db -> {
                if (tries.incrementAndGet() == 1) {
                  throw new OutOfMemoryError("Java heap space");
                }
                return db.execute("UPDATE play_time SET millis = 1");
              });

      assertThat(stored.get(30, TimeUnit.SECONDS)).isEqualTo(1);
      assertThat(stalls).hasValue(0);
      assertThat(log.text()).contains("ran out of memory").doesNotContain("storage");
    }
  }

  @Test
  void aBotThatRunsOutIsNotCalledFaulty() {
    Bot starved =
        (view, seat) -> {
          throw new OutOfMemoryError("Java heap space");
        };
    site.tune(settings -> settings.bots = Map.of("starved", starved));

    try (var unused = new LogTap()) {
      var player = site.battle("scenario: 'calm' bot: 'starved' bot_seats: 1").get(0);
      player.await(state -> state.getAwaited() == 0b01);
      assertThat(player.seat(1).getTrouble()).startsWith("The server ran out of memory");
    }
  }

  /** The test's clock, which runs out of memory when a method of that name reads it. */
  private Instant failIn(AtomicBoolean failing, String method) {
    if (failing.get()
        && StackWalker.getInstance()
            .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals(method)))) {
      throw new OutOfMemoryError("Java heap space");
    }
    return site.server.now;
  }
}
