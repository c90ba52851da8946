package hexfleet.host.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.Listing;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the lobby, profiles, the admin page, the log, the metrics and the database give away. */
class LobbySecretsTest {
  @RegisterExtension final Site site = new Site();

  @Test
  void aPrivateTableIsInNoListAndOnNoProfileButItsPlayers() {
    var snoop = site.guest();
    snoop.does("lobby {follow {}}");
    var alice = site.registered("Alice");
    var bob = site.registered("Bob");
    var waiting = site.again(alice).opens("scenario: 'calm' settings {clock: BLITZ}");
    var playing = site.duel(alice, bob, "clock: BLITZ").get(0);
    var finished = site.duel(alice, bob, "clock: BLITZ rated: true").get(0);
    finished.does("table {resign {}}");
    var listed = site.again(alice).opens("scenario: 'calm' settings {clock: BLITZ listed: true}");

    snoop.hear(message -> message.getLobby().getOpen().getTotal() > 0);
    for (var request :
        List.of("open_tables: 0", "live_battles: 0", "leaderboard {}", "profile {name: 'Alice'}")) {
      snoop.does("lobby {" + request + "}");
    }
    snoop.does("lobby {profile {name: 'Alice' older: '999999999999999 z'}}");

    var hidden = new String[] {waiting.battle(), playing.battle(), finished.battle()};
    assertThat(snoop.traffic()).contains(listed.battle()).doesNotContain(hidden);
    assertThat(alice.profile("").toString()).contains(hidden);
    assertThat(snoop.tries("join {battle: %s sit: true}", waiting.battle()))
        .isEqualTo("bad-invite");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void nobodyElseIsToldAnythingThatDependsOnAnUnseenFleetItsPlaceOrItsOrders(boolean delayed)
      throws Exception {
    var accounts = List.of(site.guest("Hider"), site.guest("Seeker"), site.admin("Keeper"));

    var one = overheard(accounts, delayed, "'chaos-escort' name: 'Ghost' hex {q: 5 r: 11}", 6);
    var other = overheard(accounts, delayed, "'ork-kroozer' hex {q: 7 r: 12} heading: 5", 3);

    assertThat(one).contains("Hider", "Known").isEqualTo(other);
  }

  @Test
  void noTokenPasswordInviteLinkOrDiceSecretGetsOutOrIsStoredAsItIs() throws Exception {
    try (var log = new LogTap()) {
      var admin = site.admin("Keeper");
      admin.does("lobby {follow {}}");
      var alice = site.registered("Alice");
      var link = alice.does("account {link_device {}}").getDeviceLink().getCode();
      var duel = site.duel(alice, site.guest("Bob"), "clock: BLITZ listed: true");
      var battle = duel.get(0).battle();
      var fan = site.stranger().joins(battle);
      assertThat(fan.tries("account {sign_in {name: 'Alice' password: 'mistyped secret'}}"))
          .isEqualTo("wrong-password");
      duel.get(0).says("TABLE", "Hello");
      duel.get(1).does("report {player: %s}", alice);
      duel.forEach(Person::commits);
      admin.hear(message -> message.getLobby().getLive().getTotal() == 1);
      admin.does("admin {look: 'Alice'}");
      admin.profile("Alice");
      var metrics =
          HttpClient.newHttpClient()
              .send(
                  HttpRequest.newBuilder(site.server.serveMetrics()).build(),
                  HttpResponse.BodyHandlers.ofString())
              .body();
      var outside = admin.traffic() + fan.traffic() + duel.get(1).traffic() + metrics + log.text();
      var own = alice.traffic() + duel.get(0).traffic();
      var dice = site.server.secret();

      var passwords = new String[] {Site.PASSWORD, "mistyped secret"};
      var keys = new String[] {alice.welcome.getToken(), link, duel.get(0).invite()};
      assertThat(own).contains(keys);
      assertThat(outside).doesNotContain(keys);
      assertThat(outside + own)
          .doesNotContain(passwords)
          .doesNotContain(
              "$argon2",
              dice.toString(ISO_8859_1),
              HexFormat.of().formatHex(dice.toByteArray()),
              Base64.getEncoder().withoutPadding().encodeToString(dice.toByteArray()));
      assertThat(metrics)
          .contains("hexfleet_battles_playing 1")
          .doesNotContain(battle, "Alice", alice.id());

      duel.get(1).does("table {resign {}}");
      var replay = new String(site.server.get("/replays/" + battle).body(), ISO_8859_1);
      var stored = site.server.stored();
      assertThat(List.of(stored, replay))
          .allSatisfy(
              bytes ->
                  assertThat(bytes)
                      .contains("Alice")
                      .doesNotContain(keys)
                      .doesNotContain(passwords));
      assertThat(replay).doesNotContain("Hello", "$argon2", "127.0.0.1");
    }
  }

  /** All that the opponent, a spectator, the lobby and an admin get of one round, but for ids. */
  private String overheard(List<Person> accounts, boolean delayed, String ship, int speed) {
    var hider =
        site.again(accounts.get(0))
            .opens(
                "scenario: 'veiled' settings {clock: BLITZ listed: true points: 200"
                    + " free_deployment: true delayed_view: %s}",
                delayed);
    var seeker = site.again(accounts.get(1)).sitsWith(hider);
    var fan = site.stranger().joins(hider.battle());
    hider.does("table {fleet {ships {ship: " + ship + "}}}");
    seeker.does("table {fleet {ships {ship: 'chaos-escort' name: 'Known' heading: 0}}}");
    hider.ready();
    seeker.ready();
    var own = hider.state().getShips(0);
    hider.does(
        "sheet {round: 1 revision: 1 ships {ship: %s standing {"
            + own.getBridge().getStanding().toBuilder().setSpeed(speed)
            + "}}}",
        own.getId());
    // That news follows the acknowledgement, and would race the others' requests.
    Predicate<BattleState> hiderHasCommitted = state -> (state.getAwaited() & 1) == 0;
    seeker.await(hiderHasCommitted);
    seeker.commits();

    for (int phase = 1; phase <= 6; phase++) {
      hider.commits();
      seeker.await(hiderHasCommitted);
      seeker.does("preview {focus: 1 fog: true}");
      fan.does("preview {focus: 1 fog: true}");
      seeker.commits();
    }
    fan.catchUp();
    var lobby = site.stranger();
    lobby.does("lobby {follow {}}");
    var battle = hider.battle();
    Predicate<Listing> isNow =
        listing ->
            listing.getBattle().equals(battle) && listing.getRound() == fan.state().getRound();
    var live =
        lobby.hear(
            message -> message.getLobby().getLive().getListingsList().stream().anyMatch(isNow));
    seeker.catchUp();
    var told =
        List.of(
                seeker.heard,
                fan.heard,
                live.getLobby().getLive().getListings(0).getBlipsList(),
                live.getLobby().getLive().getListings(0).getFleets(),
                lobby.profile("Hider").getUnfinishedList(),
                accounts.get(2).does("admin {look: ''}").getAdmin().getTablesList())
            .toString()
            .replace(battle, "the battle");
    hider.does("table {resign {}}");
    return told;
  }
}
