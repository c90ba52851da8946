package hexfleet.host.admin;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Forwarder;
import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.host.people.Account;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bans and mutes that fall on an address, which must never be a proxy's. */
class AddressSanctionsTest {
  private static final String SCHOOL = "192.0.2.1";
  private static final String ELSEWHERE = "192.0.2.2";
  private static final String BAN = "admin {ban {player: %s address: true}}";
  private static final String NEW_GUEST = "account {new_guest {}}";

  @RegisterExtension final Site site = new Site();

  @Test
  void aBanOnAnAddressStopsGuestsThereAndNoRegisteredPlayer() throws Exception {
    Forwarder.trust(site, "127.0.0.1");
    var admin = site.admin("Keeper");
    var rowdy = guestFrom(SCHOOL);
    var spare = guestFrom(SCHOOL);
    var neighbour = guestFrom(SCHOOL);
    neighbour.does("account {set_password {password: %s}}", Site.PASSWORD);

    admin.does(BAN, rowdy);

    assertThat(spare.ending().getCode()).isEqualTo("banned");
    assertThat(List.of(byToken(spare), from(SCHOOL).tries(NEW_GUEST))).containsOnly("banned");
    assertThat(List.of(neighbour.tries("say {text: 'x'}"), byToken(neighbour)))
        .containsExactly("done", "welcome");
    admin.does("admin {pardon: %s}", rowdy);
    assertThat(byToken(spare)).isEqualTo("welcome");
  }

  @Test
  void behindAProxyThatIsNotTrustedItIsRefusedWithTheCureAndNothingIsDone() throws Exception {
    var admin = site.admin("Keeper");
    var rowdy = guestFrom(SCHOOL);

    var refusal = admin.ask(BAN, rowdy).getRefusal();

    assertThat(refusal.getCode()).isEqualTo("proxy-address");
    assertThat(refusal.getMessage()).contains("--trusted-proxy", "X-Forwarded-For");
    assertThat(admin.tries("admin {mute {player: %s address: true}}", rowdy))
        .isEqualTo("proxy-address");
    assertThat(List.of(byToken(rowdy), from(ELSEWHERE).tries(NEW_GUEST))).containsOnly("welcome");
    assertThat(admin.tries("admin {ban {player: %s}}", rowdy)).isEqualTo("admin");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"::1", "198.51.100.7", "2001:db8::7", "192.0.2.1, 10.0.0.5", "192.0.2.1, fd00::5"})
  void soIsOneOnLoopbackATrustedProxyOrAPrivateAddressThatForwards(String hops) throws Exception {
    Forwarder.trust(site, "127.0.0.1", "198.51.100.0/24", "2001:db8::7");

    assertThat(site.admin("Keeper").tries(BAN, guestFrom(hops))).isEqualTo("proxy-address");
  }

  @Test
  void aPublicAddressThatForwardsIsAProxysOnlyIfTheAdminCameThatWayToo() throws Exception {
    Forwarder.trust(site, "127.0.0.1");
    var admin = site.admin("Keeper");
    var forger = guestFrom(ELSEWHERE + ", " + SCHOOL);
    var throughTheSame = from(ELSEWHERE + ", 203.0.113.9");
    throughTheSame.does("account {token: %s}", admin.welcome.getToken());

    assertThat(throughTheSame.tries(BAN, forger)).isEqualTo("proxy-address");
    admin.does(BAN, forger);

    assertThat(from(ELSEWHERE + ", " + SCHOOL).tries(NEW_GUEST)).isEqualTo("banned");
  }

  @Test
  void aBanAlreadyStoredOnAProxysAddressTurnsNobodyAway() throws Exception {
    Forwarder.trust(site, "127.0.0.1");
    site.server.stop();
    for (var address : List.of("127.0.0.1", "10.0.0.5")) {
      var unused =
          site.server
              .database()
              .change(
                  db ->
                      db.execute(
                          "INSERT INTO address_bans VALUES (?, ?, ?)",
                          address,
                          address,
                          Account.FOR_GOOD));
    }
    site.server.start();

    assertThat(from("10.0.0.5").tries(NEW_GUEST)).isEqualTo("banned");
    assertThat(
            List.of(site.stranger().tries(NEW_GUEST), from(SCHOOL + ", 10.0.0.5").tries(NEW_GUEST)))
        .containsOnly("welcome");
  }

  @Test
  void aMuteOnAnAddressFallsOnNewAccountsThereUntilThePardon() throws Exception {
    Forwarder.trust(site, "127.0.0.1");
    var admin = site.admin("Keeper");
    var rowdy = guestFrom(SCHOOL);
    var neighbour = guestFrom(SCHOOL);

    admin.does("admin {mute {player: %s address: true} reason: 'Slurs'}", rowdy);

    var again = guestFrom(SCHOOL);
    assertThat(again.ask("say {text: 'x'}").getRefusal().getMessage())
        .contains("muted you")
        .doesNotContain("Slurs");
    assertThat(List.of(neighbour, guestFrom(ELSEWHERE)))
        .allMatch(other -> other.tries("say {text: 'x'}").equals("done"));
    admin.does("admin {pardon: %s}", rowdy);
    assertThat(List.of(again, guestFrom(SCHOOL)))
        .allMatch(other -> other.tries("say {text: 'x'}").equals("done"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sign_out {}", "delete_account: ''"})
  void aMutedPlayerWhoLeavesIsMutedAtThatAddressForADay(String leaving) throws Exception {
    Forwarder.trust(site, "127.0.0.1");
    var rowdy = guestFrom(SCHOOL);
    site.admin("Keeper").does("admin {mute {player: %s}}", rowdy);

    rowdy.does("account {" + leaving + "}");

    assertThat(guestFrom(SCHOOL).tries("say {text: 'x'}")).isEqualTo("muted");
    site.pass(Duration.ofDays(1));
    assertThat(guestFrom(SCHOOL).tries("say {text: 'x'}")).isEqualTo("done");
  }

  private Person from(String hops) {
    return Forwarder.from(site.server, hops);
  }

  private Person guestFrom(String hops) {
    return Forwarder.guestFrom(site.server, hops);
  }

  private String byToken(Person person) {
    return from(SCHOOL).tries("account {token: %s}", person.welcome.getToken());
  }
}
