package hexfleet.host.people;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.TextFormat;
import hexfleet.client.Identity;
import hexfleet.client.TokenFile;
import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.SavedFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Which tokens and links work after a change, and what a refusal leaves as it was. */
class WaysInTest {
  private static final String CHANGE =
      "account {set_password {current: %s password: 'another password'}}";
  private static final String SIGN_IN =
      "account {sign_in {name: 'Alice' password: %s} former_token: %s}";

  @RegisterExtension final Site site = new Site();

  @Test
  void noCopyOfTheTokenThatChangedThePasswordWorksOrStaysConnected() {
    var alice = site.registered("Alice");
    var thief = site.again(alice);

    alice.does(CHANGE, Site.PASSWORD);

    assertThat(thief.ending().getCode()).isEqualTo("signed-out");
    assertThat(site.stranger().tries("account {token: %s}", thief.welcome.getToken()))
        .isEqualTo("bad-token");
    assertThat(alice.tries("account {link_device {}}")).isEqualTo("device_link");
    assertThat(site.again(alice).id()).isEqualTo(alice.id());
  }

  @Test
  void aTokenFileFollowsAChangeOfPassword(@TempDir Path folder) throws Exception {
    var id = site.registered("Alice").id();
    var file = new TokenFile(folder, site.server.address(), "Alice");
    var client = site.server.client();
    file.signIn(client, Identity.password("Alice", Site.PASSWORD));
    var old = client.token();

    client.request(
        TextFormat.parse(CHANGE.formatted("'" + Site.PASSWORD + "'"), ClientMessage.class));

    assertThat(client.token()).isNotEqualTo(old);
    assertThat(file.signIn(site.server.client(), Identity.guest("")).getYou().getId())
        .isEqualTo(id);
  }

  @Test
  void signingOutEndsAnUnusedLinkUnlessItIsTheOnlyWayBack() {
    var answers =
        Stream.of(site.registered("Alice"), site.guest())
            .map(
                person -> {
                  var code = link(person);
                  person.does("account {sign_out {}}");
                  return site.stranger().tries("account {link_code: %s}", code);
                });

    assertThat(answers).containsExactly("bad-link", "welcome");
  }

  @Test
  void aRefusedRegistrationChangesNothing() {
    site.guest("Taken");
    var guest = site.guest("Before");
    var register = "account {set_password {name: %s password: %s}}";

    assertThat(guest.tries(register, "After", "short")).isEqualTo("bad-password");
    assertThat(guest.tries(register, "Taken", Site.PASSWORD)).isEqualTo("name-taken");

    assertThat(site.again(guest).welcome.getYou())
        .extracting("name", "registered")
        .containsExactly("Before", false);
    assertThat(guest.does(register, "After", Site.PASSWORD).getWelcome().getYou())
        .extracting("name", "registered")
        .containsExactly("After", true);
  }

  @Test
  void aResetLinkThatABanRefusesWorksOnceTheBanEnds() throws Exception {
    var alice = site.registered("Alice");
    var admin = site.admin("Keeper");
    admin.does("admin {ban {player: %s hours: 1}}", alice);
    var code = admin.does("admin {reset_password: %s}", alice).getAdmin().getReset().getCode();

    assertThat(site.stranger().tries("account {link_code: %s}", code)).isEqualTo("banned");
    site.pass(Duration.ofHours(1));
    assertThat(site.stranger().tries("account {link_code: %s}", code)).isEqualTo("welcome");
  }

  @Test
  void aGuestsFilesComeAlongByPasswordOrLinkAndNobodyElsesDo() {
    var alice = site.registered("Alice");
    var guest = site.guest();
    var linked = site.guest();
    var bob = site.registered("Bob");
    var ids = Stream.of(guest, linked, bob).map(WaysInTest::save).toList();

    assertThat(site.stranger().tries(SIGN_IN, "wrong", guest.welcome.getToken()))
        .isEqualTo("wrong-password");
    assertThat(files(guest)).containsExactly(ids.get(0));
    site.stranger().does(SIGN_IN, Site.PASSWORD, guest.welcome.getToken());
    site.stranger().does(SIGN_IN, Site.PASSWORD, bob.welcome.getToken());
    site.stranger()
        .does("account {link_code: %s former_token: %s}", link(alice), linked.welcome.getToken());

    assertThat(files(alice)).containsExactlyInAnyOrder(ids.get(0), ids.get(1));
    assertThat(files(bob)).containsExactly(ids.get(2));
  }

  @Test
  void oneGuestsFilesMayOverfillAnAccountAndTheNextsAreRefusedAndKept() throws Exception {
    var alice = site.registered("Alice");
    var fill = "INSERT INTO saved_files VALUES (?, ?, 1, 0, 'Old', 1, TRUE, 1, ?)";
    var unused =
        site.server
            .database()
            .change(
                db ->
                    IntStream.range(0, 100)
                        .map(number -> db.execute(fill, "old" + number, alice.id(), new byte[1]))
                        .sum());
    var guests = List.of(site.guest(), site.guest());
    guests.forEach(WaysInTest::save);

    assertThat(guests)
        .extracting(
            guest -> site.stranger().tries(SIGN_IN, Site.PASSWORD, guest.welcome.getToken()))
        .containsExactly("welcome", "too-many-files");

    assertThat(List.of(files(alice).size(), files(guests.get(1)).size())).containsExactly(101, 1);
  }

  private static String save(Person person) {
    return person.does("shipyard {save {content: 'name: Skiff'}}").getSavedFile().getId();
  }

  private static List<String> files(Person person) {
    return person.does("shipyard {list {}}").getSavedFiles().getFilesList().stream()
        .map(SavedFile::getId)
        .toList();
  }

  private static String link(Person person) {
    return person.does("account {link_device {}}").getDeviceLink().getCode();
  }
}
