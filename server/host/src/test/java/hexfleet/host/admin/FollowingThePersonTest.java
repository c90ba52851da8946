package hexfleet.host.admin;

import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Mutes, bans, reports and links hold whatever a player does to their name or account. */
class FollowingThePersonTest {
  private static final String SAY = "say {text: 'x'}";

  @RegisterExtension final Site site = new Site();

  private Person admin;

  @BeforeEach
  void appoint() throws Exception {
    admin = site.admin("Keeper");
  }

  @Test
  void aMutedPlayerCannotSpeakThroughANameAShipOrAFile() {
    var rowdy = site.guest("Rude word");
    admin.does("admin {mute {player: %s hours: 1}}", rowdy);

    assertThat(
            List.of(
                rowdy.tries("account {rename: 'Ruder word'}"),
                rowdy.tries(
                    "account {set_password {name: 'Ruder word' password: %s}}", Site.PASSWORD),
                rowdy.tries("create {scenario_file {id: 'own' content: 'name: Rude word'}}")))
        .containsOnly("muted");
    rowdy.opens("scenario: 'calm' settings {points: 200 own_designs: true}");
    assertThat(rowdy.tries("table {fleet {ships {design: 'name: Rude word'}}}")).isEqualTo("muted");
    rowdy.does("table {fleet {ships {ship: 'chaos-escort' name: 'Rude ship'}}}");
    var other = site.guest().sitsWith(rowdy.ready());
    other.does("table {fleet {ships {ship: 'chaos-escort' name: 'Fair ship'}}}");

    assertThat(other.ready().state().getShipsList()).hasSize(2);
    assertThat(other.seat(0).getName()).isEqualTo("Muted player");
    assertThat(other.traffic()).contains("Fair ship").doesNotContain("Rude");
    site.pass(ofHours(1));
    assertThat(site.again(rowdy).opens("scenario: 'calm'").seat(0).getName())
        .isEqualTo("Rude word");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sign_out {}", "delete_account: ''"})
  void aMuteOutlastsLeavingAndComingBackAsSomeoneNewAgainAndAgain(String leaving) throws Exception {
    var rowdy = site.guest();
    admin.does("admin {mute {player: %s hours: 48}}", rowdy);

    for (int time = 0; time < 2; time++) {
      rowdy.does("account {" + leaving + "}");
      site.server.restart();
      rowdy = guestAfter(rowdy);
      assertThat(rowdy.tries(SAY)).isEqualTo("muted");
      assertThat(rowdy.name()).startsWith("Guest ");
      site.pass(ofHours(23));
    }

    assertThat(site.guest().tries(SAY)).as("others behind the same proxy").isEqualTo("done");
    site.pass(ofHours(2));
    assertThat(rowdy.tries(SAY)).isEqualTo("done");
  }

  @Test
  void aDeviceThatHasPutItsTokenAsideIsBannedAndThenItselfAgain() {
    var rowdy = site.guest();
    admin.does("admin {ban {player: %s hours: 1}}", rowdy);

    assertThat(
            site.stranger()
                .tries("account {new_guest {} former_token: %s}", rowdy.welcome.getToken()))
        .isEqualTo("banned");
    site.pass(ofHours(1));
    assertThat(guestAfter(rowdy).id()).isEqualTo(rowdy.id());
  }

  @Test
  void aMuteAndABanEachKeepTheirOwnReason() {
    var rowdy = site.guest();
    admin.does("admin {mute {player: %s} reason: 'Spam'}", rowdy);
    admin.does("admin {ban {player: %s hours: 1} reason: 'Cheating'}", rowdy);

    assertThat(rowdy.ending().getMessage()).endsWith("Reason: Cheating");
    site.pass(ofHours(1));
    assertThat(site.again(rowdy).ask(SAY).getRefusal().getMessage()).endsWith("Reason: Spam");
  }

  @Test
  void profilesReportsAndTheAuditLogKeepToTheAccountWhenAStrangerTakesItsName() {
    var rowdy = site.guest("Nox");
    var witness = site.guest("Witness");
    witness.does("report {player: %s reason: 'Rude'}", rowdy);
    rowdy.does("account {rename: 'Angel'}");
    var stranger = site.guest("Nox");

    var page = admin.does("admin {kick: %s}", rowdy).getAdmin();

    assertThat(page.getReports(0))
        .extracting("player.name", "current.name", "current.id", "reporterId")
        .containsExactly("Nox", "Angel", rowdy.id(), witness.id());
    assertThat(page.getAudit(0).getPlayer()).isEqualTo(rowdy.id());
    assertThat(
            stranger.does("lobby {profile {player: %s}}", rowdy).getProfile().getPlayer().getName())
        .isEqualTo("Angel");
    site.again(rowdy).does("account {delete_account: ''}");
    assertThat(admin.does("admin {look: ''}").getAdmin().getReports(0).hasCurrent()).isFalse();
    assertThat(stranger.tries("lobby {profile {player: %s}}", rowdy)).isEqualTo("no-such-player");
  }

  private Person guestAfter(Person before) {
    var next = site.stranger();
    next.does(
        "account {new_guest {name: 'Rude word'} former_token: %s}", before.welcome.getToken());
    return next;
  }
}
