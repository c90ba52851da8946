package hexfleet.host.room;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.SeatState;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Battles that are not in memory stay in the lobby's and the admin's lists. */
class SleepingBattlesTest {
  @RegisterExtension final Site site = new Site();

  @Test
  void theyAreListedAfterARestartWithoutBeingLoadedUntilTheyEnd() throws Exception {
    var admin = site.admin("Keeper");
    var paused = site.battle("scenario: 'calm' settings {clock: BLITZ listed: true}");
    paused.forEach(player -> player.does("table {offer {kind: PAUSE}}"));
    var slow = site.battle("scenario: 'calm'");
    slow.forEach(Person::commits);
    var unclocked = slow.get(0).battle();
    site.server.restart();

    var follower = site.stranger();
    follower.does("lobby {follow {}}");
    var live = follower.hear(message -> message.getLobby().getLive().getTotal() > 0).getLobby();

    assertThat(live.getLive().getListingsList())
        .extracting(Listing::getBattle)
        .containsExactly(paused.get(0).battle());
    assertThat(live.getLive().getListings(0).getSeats().getSeatsList())
        .noneMatch(SeatState::getConnected);
    admin = site.again(admin);
    assertThat(tables(admin)).containsExactlyInAnyOrder(paused.get(0).battle(), unclocked);
    assertThat(admin.does("admin {look: ''}").getAdmin().getTablesList())
        .extracting(Listing::getPhase)
        .containsExactlyInAnyOrder(0, 1);
    assertThat(site.server.lobby().battlesInMemory()).isZero();

    admin.does("admin {close_table: %s}", unclocked);
    assertThat(tables(admin)).containsExactly(paused.get(0).battle());
  }

  @Test
  void oneThatIsUnloadedStaysListed() throws Exception {
    var admin = site.admin("Keeper");
    var players = site.battle("scenario: 'calm'");
    players.forEach(Person::hangUp);

    // Nothing is sent when a room leaves memory, so this asks until it has.
    for (int asked = 0; site.server.lobby().battlesInMemory() > 0 && asked < 1_000; asked++) {
      site.pass(ofMinutes(3));
      site.server.lobby().unloadIdle();
      admin.does("ping {}");
    }
    site.pass(ofMinutes(1));

    assertThat(site.server.lobby().battlesInMemory()).isZero();
    assertThat(tables(admin)).containsExactly(players.get(0).battle());
  }

  private static List<String> tables(Person admin) {
    return admin.does("admin {look: ''}").getAdmin().getTablesList().stream()
        .map(Listing::getBattle)
        .toList();
  }
}
