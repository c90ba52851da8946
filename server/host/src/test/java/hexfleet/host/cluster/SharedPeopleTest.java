package hexfleet.host.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.lobby.SearchScenes;
import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.host.store.NeedsServices;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Searches and accounts, with a player's connections on two nodes. */
@NeedsServices
class SharedPeopleTest extends SearchScenes {
  @RegisterExtension final TestCluster cluster = new TestCluster();
  private TestCluster.Member a;
  private TestCluster.Member b;

  @BeforeEach
  void start() throws Exception {
    a = cluster.add();
    b = cluster.add();
  }

  @Override
  protected Person here() throws Exception {
    return a.stranger();
  }

  @Override
  protected Person there() throws Exception {
    return b.stranger();
  }

  @Test
  void aChangeOfPasswordEndsACopyOfTheTokenOnAnotherNode() throws Exception {
    var alice = a.admin();
    var thief = b.again(alice);

    alice.does("account {set_password {current: %s password: 'another password'}}", Site.PASSWORD);

    assertThat(thief.ending().getCode()).isEqualTo("signed-out");
    assertThat(b.again(alice).id()).isEqualTo(alice.id());
  }

  @Test
  void aMutePassesToANewGuestOnAnotherNodeAndHidesTheNameInAnotherNodesRoom() throws Exception {
    var rowdy = a.guest("");
    a.admin().does("admin {mute {player: %s}}", rowdy);
    rowdy.does("account {sign_out {}}");

    var again = b.stranger();
    again.does("account {new_guest {} former_token: %s}", rowdy.welcome.getToken());
    again.sitsWith(a.guest("").opens("scenario: 'calm'"));

    assertThat(again.tries("say {channel: TABLE text: 'x'}")).isEqualTo("muted");
    assertThat(again.seat(1).getName()).isEqualTo("Muted player");
  }
}
