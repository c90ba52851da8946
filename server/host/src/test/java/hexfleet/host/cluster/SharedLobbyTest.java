package hexfleet.host.cluster;

import static hexfleet.host.cluster.TestCluster.until;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Insides;
import hexfleet.host.net.Person;
import hexfleet.host.store.NeedsServices;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.ServerMessage;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What people on one node see of those on another. */
@NeedsServices
class SharedLobbyTest {
  @RegisterExtension final TestCluster cluster = new TestCluster();
  private TestCluster.Member a;
  private TestCluster.Member b;

  @BeforeEach
  void start() throws Exception {
    a = cluster.add();
    b = cluster.add();
  }

  @Test
  void theBoardHasEveryNodesTablesInOrderAndCountsAnAccountOnce() throws Exception {
    var owners = new ArrayList<Person>();
    for (var member : List.of(a, b, a)) {
      owners.add(member.guest("").opens("scenario: 'calm' settings {listed: true clock: BLITZ}"));
    }
    var hidden = a.guest("").opens("scenario: 'calm'");
    b.again(hidden);
    var follower = b.stranger();
    follower.does("lobby {follow {}}");

    assertThat(
            follower
                .hear(message -> message.getLobby().getOpen().getTotal() == 3)
                .getLobby()
                .getOpen()
                .getListingsList())
        .extracting(Listing::getBattle)
        .containsExactlyElementsOf(owners.stream().map(Person::battle).toList());
    b.guest("").sitsWith(owners.get(0).ready()).ready();
    var live =
        follower
            .hear(message -> message.getLobby().getLive().getTotal() == 1)
            .getLobby()
            .getLive()
            .getListings(0);
    assertThat(live.getBattle()).isEqualTo(owners.get(0).battle());
    assertThat(live.getBlipsCount()).isEqualTo(4);
    until(
        () -> {
          var counts = follower.does("lobby {follow {}}").getLobby().getCounts();
          return counts.getOnline() == 5 && counts.getBattles() == 1;
        });
    assertThat(follower.traffic()).doesNotContain(hidden.battle());

    a.node.close();
    until(() -> follower.does("lobby {open_tables: 0}").getListings().getTotal() == 1);
  }

  @Test
  void aProfileShowsHowABattleOnAnotherNodeStandsNow() throws Exception {
    var duel = cluster.duel(a, a, a);
    cluster.playPhase(duel);
    cluster.playPhase(duel);
    var player = b.stranger();
    player.does("account {token: %s}", duel.first().token());

    assertThat(player.profile("").getUnfinished(0).getListing().getPhase())
        .isEqualTo(duel.first().state().getPhase())
        .isPositive();
  }

  @Test
  void chatAnnouncementsAndTheirRemovalReachEveryNode() throws Exception {
    var admin = a.admin();
    var loud = a.guest("Lou");
    var follower = b.stranger();
    follower.does("lobby {follow {}}");
    var idle = b.stranger();

    loud.says("LOBBY", "Hello");
    follower.hear(message -> message.getChat().getLinesCount() > 0);
    admin.does("admin {announce: 'Closing soon'}");
    idle.hear(message -> message.getChat().getLinesCount() > 0);
    admin.does("admin {mute {player: %s}}", loud);
    follower.hear(message -> message.getChat().getRemovedAuthorsList().contains(loud.id()));

    var late = b.stranger();
    late.does("lobby {follow {}}");
    assertThat(late.chat()).containsExactly("Closing soon");
  }

  @Test
  void aMuteFollowsAPlayerIntoAnotherNodesRoomAndSigningOutEndsEveryWindow() throws Exception {
    var admin = a.admin();
    var owner = a.guest("").opens("scenario: 'calm'");
    var player = b.guest("Pat").sitsWith(owner);
    player.says("TABLE", "Hello");
    admin.does("admin {mute {player: %s} reason: 'Spam'}", player);
    assertThat(player.ask("say {channel: TABLE text: 'Again'}").getRefusal().getMessage())
        .endsWith("Reason: Spam");
    until(() -> admin.does("admin {look: 'Pat'}").getAdmin().getAccounts(0).getOnline());

    a.again(player).does("account {sign_out {}}");
    assertThat(player.ending().getCode()).isEqualTo("signed-out");
  }

  @Test
  void aDeletedAccountsChatGoesFromAnotherNodesRoom() throws Exception {
    var owner = a.guest("").opens("scenario: 'calm'");
    var spectator = b.guest("").joins(owner.battle());
    spectator.says("SPECTATORS", "Forget me");
    assertThat(b.stranger().joins(owner.battle()).chat()).containsExactly("Forget me");

    b.again(spectator).does("account {delete_account: ''}");
    assertThat(b.stranger().joins(owner.battle()).chat()).isEmpty();
  }

  @Test
  void anAdminSeesAndClosesATableOnAnotherNode() throws Exception {
    var admin = b.admin();
    var owner = a.guest("").opens("scenario: 'calm'");
    until(() -> admin.does("admin {look: ''}").getAdmin().getTablesCount() == 1);

    admin.does("admin {close_table: %s}", owner.battle());
    assertThat(owner.ending().getCode()).isEqualTo("table-closed");
    assertThat(admin.tries("admin {close_table: 'nowhere'}")).isEqualTo("no-such-battle");
  }

  @Test
  void quickMatchPairsAcrossNodesAndNobodyTwiceOrWithThemselves() throws Exception {
    var twice = a.guest("");
    twice.does("lobby {seek {pool: 'Calm'}}");
    var seekers = new ArrayList<>(List.of(b.again(twice)));
    seekers.get(0).does("lobby {seek {pool: 'Calm'}}");
    var gone = a.guest("");
    gone.does("lobby {seek {pool: 'Duel'}}");
    gone.hangUp();
    while (seekers.size() < 20) {
      var seeker = (seekers.size() % 3 == 0 ? b : a).guest("");
      var unused = seeker.start("lobby {seek {pool: 'Calm'}}");
      seekers.add(seeker);
    }

    var battles =
        seekers.stream()
            .map(seeker -> seeker.hear(ServerMessage::hasMatched).getMatched().getBattle())
            .collect(Collectors.groupingBy(battle -> battle, Collectors.counting()));
    assertThat(battles.values()).hasSize(10).containsOnly(2L);
    assertThat(cluster.number("SELECT count(*) FROM seats")).isEqualTo(20);
    assertThat(cluster.number("SELECT count(DISTINCT account) FROM seats")).isEqualTo(20);
    assertThat(cluster.number("SELECT count(DISTINCT node) FROM owners")).isEqualTo(2);
    until(() -> cluster.number("SELECT count(*) FROM seekers") == 0);
  }

  @Test
  void theEldestNodeDeletesOldChatAndEachForgetsIt() throws Exception {
    a.guest("").says("LOBBY", "Old news");
    until(() -> !backlog(b).isEmpty());
    cluster.dateAhead = Duration.ofDays(31);

    Insides.sweep(b.node.server());
    assertThat(backlog(b)).isEmpty();
    assertThat(cluster.number("SELECT count(*) FROM chat")).isOne();
    Insides.sweep(a.node.server());
    assertThat(cluster.number("SELECT count(*) FROM chat")).isZero();
  }

  private static List<ChatLine> backlog(TestCluster.Member member) throws IOException {
    var follower = member.stranger();
    follower.does("lobby {follow {}}");
    return follower.hear(ServerMessage::hasChat).getChat().getLinesList();
  }
}
