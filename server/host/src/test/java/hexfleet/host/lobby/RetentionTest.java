package hexfleet.host.lobby;

import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Site;
import hexfleet.host.room.Skirmish;
import hexfleet.protocol.messages.ServerMessage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RetentionTest {
  @RegisterExtension final Site site = new Site();

  @Test
  void finishedBattlesAndChatGoWhenTheirTimeIsUpAndBattlesInPlayAndRatingsStay() throws Exception {
    site.tune(settings -> settings.retention = new Retention(ofDays(10), ofDays(5)));
    var alice = site.registered("Alice");
    var finished =
        Skirmish.untilFirstShot(
                site.duel(alice, site.registered("Bob"), "clock: BLITZ rated: true"))
            .get(1);
    finished.does("table {resign {}}");
    var playing = site.battle("scenario: 'calm'").get(0);
    playing.says("TABLE", "old");
    alice.says("LOBBY", "old");
    site.pass(ofDays(5).plusMillis(1));
    alice.says("LOBBY", "new");

    site.server.sweep();

    assertThat(site.select("SELECT id FROM chat")).hasSize(1);
    var follower = site.stranger();
    follower.does("lobby {follow {}}");
    assertThat(follower.hear(ServerMessage::hasChat).getChat().getLinesList())
        .extracting("text")
        .containsExactly("new");
    assertThat(site.verify(finished.battle()).battle()).isEqualTo(finished.battle());

    site.pass(ofDays(5));
    site.server.sweep();

    assertThat(site.select("SELECT DISTINCT battle FROM battle_records"))
        .containsExactly(playing.battle());
    assertThat(site.server.get("/replays/" + finished.battle()).statusCode()).isEqualTo(404);
    assertThat(alice.profile(""))
        .extracting("finishedCount", "wins", "player.rating")
        .containsExactly(0, 1, 1662);
  }

  @Test
  void byDefaultBattlesStayWhileClosedTablesAndIdleGuestsWithNoBattleGo() throws Exception {
    var duel = site.duel(site.guest("Winner"), site.guest("Loser"), "");
    duel.get(1).does("table {resign {}}");
    site.registered("Member");
    site.guest("Idle").opens("scenario: 'calm'").does("table {leave {}}");
    var regular = site.guest("Regular");
    site.admin("Keeper").does("admin {ban {player: %s}}", site.guest("Banned"));
    site.pass(ofDays(20));
    site.again(regular);
    site.pass(ofDays(11));

    site.server.sweep();

    assertThat(site.select("SELECT name FROM accounts"))
        .containsExactlyInAnyOrder("Winner", "Loser", "Member", "Regular", "Keeper", "Banned");
    assertThat(site.select("SELECT DISTINCT battle FROM battle_records"))
        .containsExactly(duel.get(0).battle());
  }
}
