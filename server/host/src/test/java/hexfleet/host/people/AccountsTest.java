package hexfleet.host.people;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.host.room.Skirmish;
import hexfleet.protocol.messages.ServerMessage;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AccountsTest {
  private static final String NEW_PASSWORD = "another password";

  @RegisterExtension final Site site = new Site();

  @Test
  void aGuestRenamesAndRegistersAndKeepsItsGames() {
    var guest = site.guest().opens("scenario: 'calm'");
    var oldName = guest.name();
    assertThat(oldName).matches("Guest \\d{4}");
    assertThat(guest.welcome.getYou().getRegistered()).isFalse();
    var otherTab = site.again(guest);

    guest.does("account {rename: 'Alice'}");
    otherTab.hear(message -> message.getWelcome().getYou().getName().equals("Alice"));
    assertThat(site.guest(oldName).id()).isNotEqualTo(guest.id());
    assertThat(signIn("Alice", "")).isEqualTo("wrong-password");
    for (var unfit : List.of("", "7 chars", "x".repeat(201))) {
      assertThat(guest.tries("account {set_password {password: %s}}", unfit))
          .isEqualTo("bad-password");
    }
    guest.does("account {set_password {password: %s}}", "caf\u00E9 au lait");

    var elsewhere = site.stranger();
    elsewhere.does("account {sign_in {name: 'alice' password: %s}}", "cafe\u0301 au lait");
    assertThat(elsewhere.welcome.getYou()).isEqualTo(guest.welcome.getYou());
    assertThat(elsewhere.welcome.getYou().getRegistered()).isTrue();
    assertThat(elsewhere.welcome.getHasPassword()).isTrue();
    assertThat(elsewhere.profile("").getUnfinished(0).getListing().getBattle())
        .isEqualTo(guest.battle());
    assertThat(elsewhere.joins(guest.battle()).seated).isEqualTo(guest.seated);
    assertThat(otherTab.tries("account {rename: 'Bob'}")).isEqualTo("registered");
    assertThat(signIn("Nobody", Site.PASSWORD)).isEqualTo("wrong-password");
  }

  @Test
  void guessingIsThrottledWhereverAPasswordIsAskedForAndOtherAccountsAreNot() throws Exception {
    var alice = site.registered("Alice");
    site.registered("Bob");
    assertThat(site.select("SELECT password FROM accounts"))
        .doesNotHaveDuplicates()
        .allMatch(hash -> hash.startsWith("$argon2id$v=19$m=19456,t=2,p=1$"));

    for (int guess = 0; guess < 10; guess++) {
      assertThat(signIn("Alice", "guess " + guess)).isEqualTo("wrong-password");
    }

    assertThat(
            List.of(
                signIn("ALICE", Site.PASSWORD),
                alice.tries("account {delete_account: 'guess'}"),
                alice.tries("account {set_password {current: 'guess' password: 'long enough'}}")))
        .containsOnly("too-many-attempts");
    assertThat(signIn("Bob", Site.PASSWORD)).isEqualTo("welcome");
    site.pass(ofMinutes(2));
    assertThat(signIn("Alice", Site.PASSWORD)).isEqualTo("welcome");
  }

  @Test
  void aDeviceLinkWorksOnceUntilItExpiresOrIsReplaced() {
    var guest = site.guest();
    var replaced = link(guest);
    var code = link(guest);
    assertThat(site.stranger().tries("account {link_code: %s}", replaced)).isEqualTo("bad-link");

    var answers =
        Stream.generate(site::stranger).limit(4).toList().stream()
            .map(phone -> phone.start("account {link_code: %s}", code))
            .toList()
            .stream()
            .map(Supplier::get)
            .toList();

    assertThat(answers)
        .extracting(Person::outcome)
        .containsExactlyInAnyOrder("welcome", "bad-link", "bad-link", "bad-link");
    assertThat(answers).anyMatch(answer -> answer.getWelcome().getYou().getId().equals(guest.id()));
    var stale = link(guest);
    site.pass(ofMinutes(15));
    assertThat(site.stranger().tries("account {link_code: %s}", stale)).isEqualTo("bad-link");
  }

  @Test
  void changingThePasswordEndsEveryOtherWayIn() {
    var alice = site.registered("Alice");
    var phone = site.stranger();
    phone.does("account {link_code: %s}", link(alice));
    var unused = link(phone);
    var change = "account {set_password {current: %s password: %s}}";

    assertThat(alice.tries(change, "", NEW_PASSWORD)).isEqualTo("wrong-password");
    alice.does(change, Site.PASSWORD, NEW_PASSWORD);

    assertThat(phone.ending().getCode()).isEqualTo("signed-out");
    assertThat(List.of(byToken(phone), byToken(alice))).containsExactly("bad-token", "welcome");
    assertThat(site.stranger().tries("account {link_code: %s}", unused)).isEqualTo("bad-link");
    assertThat(List.of(signIn("Alice", Site.PASSWORD), signIn("Alice", NEW_PASSWORD)))
        .containsExactly("wrong-password", "welcome");
  }

  @Test
  void signingOutEndsOneDevice() {
    var laptop = site.guest();
    var otherTab = site.again(laptop);
    var phone = site.stranger();
    phone.does("account {link_code: %s}", link(laptop));

    laptop.does("account {sign_out {}}");

    assertThat(List.of(laptop, otherTab))
        .allMatch(tab -> tab.ending().getCode().equals("signed-out"));
    assertThat(List.of(byToken(laptop), byToken(phone))).containsExactly("bad-token", "welcome");
  }

  @Test
  void aResetByTheHostLeavesOnlyItsLinkAndThenANewPassword() throws Exception {
    var alice = site.registered("Alice");

    var reset =
        site.admin("Keeper").does("admin {reset_password: %s}", alice).getAdmin().getReset();

    assertThat(alice.ending().getCode()).isEqualTo("signed-out");
    assertThat(List.of(byToken(alice), signIn("Alice", Site.PASSWORD), signIn("Alice", "")))
        .containsExactly("bad-token", "wrong-password", "wrong-password");
    site.pass(ofDays(1));
    var back = site.stranger();
    back.does("account {link_code: %s}", reset.getCode());
    assertThat(back.welcome.getYou()).isEqualTo(alice.welcome.getYou());
    assertThat(back.welcome.getHasPassword()).isFalse();
    back.does("account {set_password {password: %s}}", NEW_PASSWORD);
    assertThat(signIn("Alice", NEW_PASSWORD)).isEqualTo("welcome");
  }

  @Test
  void deletionNeedsThePasswordAndNoRatedBattleAndLeavesTheOpponentsRecord() throws Exception {
    var alice = site.registered("Alice");
    var duel =
        Skirmish.untilFirstShot(
            site.duel(alice, site.registered("Bob"), "clock: BLITZ rated: true"));
    alice.says("LOBBY", "In the lobby");
    duel.get(0).says("TABLE", "At the table");
    var delete = "account {delete_account: %s}";

    assertThat(alice.tries(delete, "")).isEqualTo("wrong-password");
    assertThat(alice.tries(delete, Site.PASSWORD)).isEqualTo("in-rated-battle");
    duel.get(0).does("table {resign {}}");
    alice.does(delete, Site.PASSWORD);

    assertThat(duel.get(0).ending().getCode()).isEqualTo("signed-out");
    assertThat(List.of(byToken(alice), signIn("Alice", Site.PASSWORD)))
        .containsExactly("bad-token", "wrong-password");
    assertThat(site.select("SELECT id FROM chat")).isEmpty();
    var reader = site.stranger();
    reader.does("lobby {follow {}}");
    assertThat(reader.chat()).isEmpty();
    assertThat(reader.tries("lobby {profile {name: 'Alice'}}")).isEqualTo("no-such-player");
    assertThat(duel.get(1).profile("").getFinished(0).getRatingChange()).isPositive();
    var namesake = site.guest("Alice");
    assertThat(namesake.profile("").getFinishedList()).isEmpty();
    assertThat(namesake.joins(duel.get(0).battle()).heard).noneMatch(ServerMessage::hasSeated);
  }

  @Test
  void guestsAndTheirActionsAreRationed() {
    site.tune(settings -> settings.quotas = new Quotas(100, 100, 2));
    var guest = site.guest();
    site.guest();
    assertThat(site.stranger().tries("account {new_guest {}}")).isEqualTo("too-many-guests");
    for (int action = 0; action < 30; action++) {
      link(guest);
    }
    assertThat(site.again(guest).tries("account {link_device {}}")).isEqualTo("too-fast");

    site.pass(ofMinutes(30));

    assertThat(site.stranger().tries("account {new_guest {}}")).isEqualTo("welcome");
    assertThat(link(guest)).isNotEmpty();
  }

  private String signIn(String name, String password) {
    return site.stranger().tries("account {sign_in {name: %s password: %s}}", name, password);
  }

  private String byToken(Person person) {
    return site.stranger().tries("account {token: %s}", person.welcome.getToken());
  }

  private static String link(Person person) {
    return person.does("account {link_device {}}").getDeviceLink().getCode();
  }
}
