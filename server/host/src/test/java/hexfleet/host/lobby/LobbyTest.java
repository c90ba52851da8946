package hexfleet.host.lobby;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.Listings;
import hexfleet.protocol.messages.LobbyUpdate;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.TableSettings;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Listings and quick matches. */
class LobbyTest {
  private static final String LISTED = "scenario: 'calm' settings {clock: BLITZ listed: true}";
  private static final String SEEK = "lobby {seek {pool: 'Calm'}}";

  @RegisterExtension final Site site = new Site();

  @Test
  void aListedTableIsOpenWhileItsOwnerIsThereThenLiveAndThenGone() {
    var follower = follower();
    var owner = site.guest().opens(LISTED);
    assertThat(update(follower, lobby -> lobby.getOpen().getTotal() == 1).getOpen().getListings(0))
        .extracting("battle", "name", "stage")
        .containsExactly(owner.battle(), "Calm", Listing.Stage.MUSTERING);
    owner.hangUp();
    update(follower, lobby -> lobby.hasOpen() && lobby.getOpen().getTotal() == 0);

    var back = site.back(owner).ready();
    var opponent = site.guest();
    opponent.does("join {battle: %s sit: true}", owner.battle());
    opponent.ready();

    var live = update(follower, lobby -> lobby.getLive().getTotal() == 1);
    assertThat(live.getLive().getListings(0).getBlipsCount()).isEqualTo(4);
    assertThat(follower().hear(ServerMessage::hasLobby).getLobby().getCounts())
        .extracting("online", "battles")
        .containsExactly(2, 1);
    back.does("table {resign {}}");
    var end = update(follower, LobbyUpdate::hasLive);
    assertThat(end.getLive().getTotal()).isZero();
    assertThat(end.hasOpen()).as("what has not changed is not sent").isFalse();
  }

  @Test
  void openTablesArePagedOldestFirstAndComeInBatches() {
    var follower = follower();
    var tables = Stream.generate(() -> site.guest().opens(LISTED).battle()).limit(45).toList();

    var first =
        follower
            .hear(message -> message.getLobby().getOpen().getTotal() == 45)
            .getLobby()
            .getOpen();

    assertThat(follower.heard).filteredOn(ServerMessage::hasLobby).hasSizeLessThan(tables.size());
    assertThat(first.getPageSize()).isEqualTo(20);
    assertThat(battles(first)).isEqualTo(tables.subList(0, 20));
    assertThat(page("open_tables: 1")).isEqualTo(tables.subList(20, 40));
    assertThat(page("open_tables: 2")).isEqualTo(tables.subList(40, 45));
    assertThat(page("open_tables: 4294967295")).isEmpty();
  }

  @Test
  void liveBattlesArePagedMostWatchedFirstAndFollowingEndsOnJoining() {
    var battles = Stream.generate(() -> site.battle(LISTED).get(0).battle()).limit(9).toList();
    var fan = follower().joins(battles.get(8));
    fan.heard.clear();

    follower()
        .hear(
            message ->
                battles(message.getLobby().getLive()).indexOf(battles.get(8)) == 0
                    && message.getLobby().getLive().getListings(0).getSpectators() == 1);

    assertThat(page("live_battles: 0")).hasSize(8).startsWith(battles.get(8), battles.get(0));
    assertThat(page("live_battles: 1")).containsExactly(battles.get(7));
    site.guest().opens(LISTED);
    follower().hear(message -> message.getLobby().getOpen().getTotal() == 1);
    fan.catchUp();
    assertThat(fan.heard).noneMatch(ServerMessage::hasLobby);
  }

  @Test
  void aQuickMatchPairsTwoAccountsThatWantTheSameAndBeginsWhenBothAreReady() {
    var alice = site.registered("Alice");
    alice.does("lobby {seek {pool: 'Calm' rated: true}}");
    var gone = site.guest();
    gone.does("lobby {seek {pool: 'Squadron'}}");
    gone.does("lobby {stop_seeking {}}");
    var firstTab = site.guest();
    assertThat(firstTab.tries("lobby {seek {pool: 'Nowhere'}}")).isEqualTo("no-such-pool");
    assertThat(firstTab.tries("lobby {seek {pool: 'Calm' rated: true}}"))
        .isEqualTo("needs-registration");
    firstTab.does(SEEK);
    var first = site.again(firstTab);
    first.does(SEEK);
    follower()
        .hear(message -> message.getLobby().getCounts().getSeekingMap().equals(Map.of("Calm", 2)));

    var second = site.guest();
    second.does(SEEK);

    var battle = matched(first);
    assertThat(matched(second)).isEqualTo(battle);
    for (var player : List.of(first, second)) {
      assertThat(player.joins(battle).seated.hasInvite()).isFalse();
      assertThat(player.tries("table {clear_seat: %s}", 1 - player.seated.getSeat()))
          .isEqualTo("not-owner");
      player.ready();
    }
    assertThat(first.state())
        .extracting(
            "mustering", "table.settings.clock", "table.settings.listed", "table.settings.rated")
        .containsExactly(false, TableSettings.Clock.BLITZ, true, false);
    for (var other : List.of(alice, gone, firstTab)) {
      assertThat(other.profile("").getUnfinishedCount()).isEqualTo(other == firstTab ? 1 : 0);
      assertThat(other.heard).noneMatch(ServerMessage::hasMatched);
    }
  }

  @Test
  void aQuickMatchThatOnePlayerNeverJoinsClosesAfterAMinute() {
    var keen = site.guest();
    keen.does(SEEK);
    site.guest().does(SEEK);
    keen.joins(matched(keen)).ready();

    site.pass(ofSeconds(59));
    assertThat(keen.state().getMustering()).isTrue();
    site.pass(ofSeconds(1));

    assertThat(keen.ending().getMessage()).isEqualTo("The other player did not arrive.");
  }

  private Person follower() {
    var follower = site.stranger();
    follower.does("lobby {follow {}}");
    return follower;
  }

  private List<String> page(String request) {
    return battles(site.stranger().does("lobby {" + request + "}").getListings());
  }

  /** The next such update. */
  private static LobbyUpdate update(Person follower, Predicate<LobbyUpdate> wanted) {
    follower.heard.clear();
    return follower.hear(message -> wanted.test(message.getLobby())).getLobby();
  }

  private static List<String> battles(Listings page) {
    return page.getListingsList().stream().map(Listing::getBattle).toList();
  }

  private static String matched(Person seeker) {
    return seeker.hear(ServerMessage::hasMatched).getMatched().getBattle();
  }
}
