package hexfleet.host.admin;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.AdminPage;
import hexfleet.protocol.messages.AuditEntry;
import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.ServerMessage;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AdminTest {
  @RegisterExtension final Site site = new Site();

  private Person admin;

  @BeforeEach
  void appoint() throws Exception {
    admin = site.admin("Keeper");
  }

  @Test
  void aKickEndsEveryConnectionAndThePlayerMayComeBack() {
    var player = site.guest("Rowdy").opens("scenario: 'calm'");
    var otherTab = site.again(player);

    var page = act("kick: %s reason: 'Calm down'", player);

    for (var tab : List.of(player, otherTab)) {
      assertThat(tab.ending().getCode()).isEqualTo("kicked");
      assertThat(tab.ending().getMessage()).endsWith("Reason: Calm down");
    }
    assertThat(site.back(player).seated).isEqualTo(player.seated);
    assertThat(page.getAuditList())
        .extracting("admin", "action", "subject", "reason", "time")
        .containsExactly(
            tuple("Keeper", "kick", "Rowdy", "Calm down", site.server.now.toEpochMilli()),
            tuple("", "make-admin", "Keeper", "", site.server.now.toEpochMilli()));
  }

  @Test
  void aMuteSilencesEveryChannelForItsHoursAndTakesDownTheLobbysLines() {
    var player = site.guest("Rowdy").opens("scenario: 'calm'");
    player.says("LOBBY", "spam");
    var follower = site.stranger();
    follower.does("lobby {follow {}}");

    var page = act("mute {player: %s hours: 2} reason: 'Spam'", player);

    follower.hear(message -> message.getChat().getRemovedAuthorsList().contains(player.id()));
    var late = site.stranger();
    late.does("lobby {follow {}}");
    assertThat(late.chat()).isEmpty();
    assertThat(page.getAccounts(0).getMutedUntil())
        .isEqualTo(site.server.now.plus(ofHours(2)).toEpochMilli());
    assertThat(player.ask("say {channel: TABLE text: 'x'}").getRefusal().getMessage())
        .isEqualTo("The host has muted you until 1 January 2030, 02:00 UTC. Reason: Spam");
    assertThat(site.again(player).tries("say {text: 'x'}")).isEqualTo("muted");
    site.pass(ofHours(2));
    assertThat(player.tries("say {text: 'x'}")).isEqualTo("done");
    assertThat(act("look: ''").getAccountsList()).isEmpty();
  }

  @Test
  void aBanClosesEveryWayInUntilItEndsOrIsPardoned() {
    var player = site.registered("Rowdy");
    var code = player.does("account {link_device {}}").getDeviceLink().getCode();

    act("ban {player: %s hours: 1}", player);

    assertThat(player.ending().getCode()).isEqualTo("banned");
    assertThat(
            List.of(
                byToken(player),
                site.stranger().tries("account {link_code: %s}", code),
                site.stranger()
                    .tries("account {sign_in {name: 'Rowdy' password: %s}}", Site.PASSWORD)))
        .containsOnly("banned");
    assertThat(byToken(site.guest())).isEqualTo("welcome");
    site.pass(ofHours(1));
    assertThat(byToken(player)).isEqualTo("welcome");

    act("ban {player: %s}", player);
    site.pass(ofDays(3650));
    assertThat(byToken(player)).isEqualTo("banned");
    assertThat(act("pardon: %s", player).getAuditList())
        .extracting(AuditEntry::getAction)
        .containsExactly("pardon", "ban", "ban", "make-admin");
    assertThat(byToken(player)).isEqualTo("welcome");
  }

  @Test
  void closingEndsATableOrABattleWithNoWinnerAndNoRating() throws Exception {
    var waiting = site.guest().opens("scenario: 'calm'");
    var duel = site.duel(admin, site.registered("Bob"), "clock: BLITZ rated: true");
    var battle = duel.get(0).battle();
    assertThat(act("look: ''").getTablesList())
        .extracting(Listing::getBattle)
        .containsExactly(battle, waiting.battle());

    act("close_table: %s", waiting.battle());
    var page = act("close_table: %s", battle);

    assertThat(waiting.ending().getCode()).isEqualTo("table-closed");
    var result = duel.get(1).state().getResult();
    assertThat(result.getReason()).isEqualTo(BattleResult.Reason.CLOSED_BY_HOST);
    assertThat(result.hasWinner()).isFalse();
    assertThat(duel.get(1).profile("").getFinished(0).hasRatingChange()).isFalse();
    assertThat(page.getTablesList()).isEmpty();
    assertThat(page.getAudit(0))
        .extracting("action", "subject", "battle")
        .containsExactly("close-table", "Calm: Keeper, Bob", battle);
    assertThat(site.verify(battle).battle()).isEqualTo(battle);
    assertThat(admin.tries("admin {close_table: 'nothing'}")).isEqualTo("no-such-battle");
    assertThat(admin.tries("admin {close_table: %s}", waiting.battle())).isEqualTo("table-closed");
    assertThat(act("look: ''").getAuditList()).isEqualTo(page.getAuditList());
  }

  @Test
  void anAnnouncementReachesEveryConnection() {
    var everyone = List.of(site.stranger(), site.guest().opens("scenario: 'calm'"));
    everyone.forEach(Person::catchUp);

    assertThat(act("announce: 'Restart at noon'").getAudit(0).getSubject())
        .isEqualTo("Restart at noon");

    for (var person : everyone) {
      assertThat(person.hear(ServerMessage::hasChat).getChat().getLines(0))
          .extracting("channel", "text")
          .containsExactly(ChatLine.Channel.ANNOUNCEMENT, "Restart at noon");
    }
  }

  @Test
  void aReportCarriesTheServersCopyOfOnlyThatPlayersLineUntilItIsDismissed() {
    var duel = site.duel(site.guest("Rowdy"), site.guest("Witness"), "");
    var rowdy = duel.get(0);
    var witness = duel.get(1);
    rowdy.says("TABLE", "an insult");
    var line = witness.hear(ServerMessage::hasChat).getChat().getLines(0);

    witness.does("report {player: %s line: %s reason: 'Rude'}", rowdy, line.getId());
    rowdy.does("report {player: %s line: %s reason: 'Framed'}", witness, line.getId());

    var reports = act("look: ''").getReportsList();
    assertThat(reports)
        .extracting("reporter", "player.name", "reason", "line.text")
        .containsExactly(
            tuple("Rowdy", "Witness", "Framed", ""),
            tuple("Witness", "Rowdy", "Rude", "an insult"));
    var page = act("dismiss_report: %s", reports.get(0).getId());
    assertThat(page.getReportsList()).containsExactly(reports.get(1));
    assertThat(page.getAudit(0).getAction()).isEqualTo("dismiss-report");
    assertThat(admin.tries("admin {dismiss_report: %s}", reports.get(0).getId()))
        .isEqualTo("no-such-report");
    assertThat(witness.tries("report {player: 'nobody'}")).isEqualTo("no-such-player");
  }

  @Test
  void playersAreFoundByTheStartOfTheirNames() {
    Stream.of("Alice", "alina", "Bob", "%").forEach(name -> site.guest(name + " 7"));

    assertThat(act("look: 'ALI'").getAccountsList())
        .extracting("player.name", "online")
        .containsExactly(tuple("Alice 7", true), tuple("alina 7", true));
    assertThat(act("look: %s", "%").getAccountsList()).hasSize(1);
  }

  @Test
  void onlyTheCommandLineMakesAnAdminOrTouchesOne() throws Exception {
    var other = site.admin("Deputy");
    for (var act :
        List.of("kick: %s", "mute {player: %s}", "ban {player: %s}", "reset_password: %s")) {
      assertThat(admin.tries("admin {" + act + "}", other)).isEqualTo("is-admin");
      assertThat(admin.tries("admin {" + act + "}", "nobody")).isEqualTo("no-such-player");
    }
    site.guest("Passer");
    assertThatThrownBy(() -> setAdmin("Passer", true)).hasMessageContaining("Register");

    setAdmin("Deputy", false);

    assertThat(other.tries("admin {look: ''}")).isEqualTo("not-admin");
    assertThat(act("reset_password: %s", other).getAuditList())
        .extracting(AuditEntry::getAction)
        .containsExactly("reset-password", "revoke-admin", "make-admin", "make-admin");
  }

  @Test
  void theCommandLineWaitsForAWriteThatIsUnderWay() throws Exception {
    try (var writer = site.server.database().open()) {
      writer.begin().execute("UPDATE accounts SET last_seen = 1");
      var commit = new FutureTask<>(writer::commit);
      CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS).execute(commit);

      assertThat(setAdmin("Keeper", false)).isEqualTo("Keeper");
      commit.get();
    }
  }

  private String setAdmin(String name, boolean wanted) throws Exception {
    long now = site.server.now.toEpochMilli();
    return site.server.database().change(db -> Moderation.setAdmin(db, name, wanted, now));
  }

  private AdminPage act(String request, Object... values) {
    return admin.does("admin {" + request + "}", values).getAdmin();
  }

  private String byToken(Person person) {
    return site.stranger().tries("account {token: %s}", person.welcome.getToken());
  }
}
