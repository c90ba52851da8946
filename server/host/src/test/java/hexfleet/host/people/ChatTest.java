package hexfleet.host.people;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.ServerMessage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ChatTest {
  @RegisterExtension final Site site = new Site();

  @Test
  void eachChannelReachesOnlyItsReadersLiveAndAfterARestart() throws Exception {
    var players = site.battle("scenario: 'calm' settings {side_seats: [2, 1]}");
    var battle = players.get(0).battle();
    var fan = site.guest().joins(battle);
    var playerWatching = site.again(players.get(2));
    playerWatching.does("join {battle: %s watch: true}", battle);
    var nobody = site.stranger().joins(battle);

    players.get(0).says("TABLE", "table");
    players.get(0).says("TEAM", "west");
    players.get(2).says("TEAM", "east");
    fan.says("SPECTATORS", "stands");
    players.get(0).does("signal {seat: 2 ping {q: 5}}");

    assertThat(playerWatching.tries("say {channel: SPECTATORS text: 'x'}"))
        .isEqualTo("bad-channel");
    assertThat(nobody.tries("say {channel: SPECTATORS text: 'x'}")).isEqualTo("not-signed-in");
    assertThat(playerWatching.chat()).containsExactly("table");
    var readers = List.of(players.get(1), players.get(2), fan, nobody);
    var expected =
        List.of(
            List.of("table", "west"),
            List.of("table", "east"),
            List.of("table", "stands"),
            List.of("table", "stands"));
    assertThat(readers).extracting(Person::chat).isEqualTo(expected);
    assertThat(readers)
        .filteredOn(reader -> reader.heard.stream().anyMatch(ServerMessage::hasSignal))
        .containsExactly(players.get(1));
    assertThat(players.get(1).hear(ServerMessage::hasSignal).getSignal().getSeat()).isZero();

    site.server.restart();
    readers =
        List.of(
            site.back(players.get(1)),
            site.back(players.get(2)),
            site.again(fan).joins(battle),
            site.stranger().joins(battle));
    assertThat(readers).extracting(Person::chat).isEqualTo(expected);

    readers.get(1).does("table {resign {}}");
    assertThat(readers.get(0).chat()).containsExactly("table", "west", "stands");
    assertThat(readers.get(1).chat()).containsExactly("table", "east", "stands");
    assertThat(readers.get(2).chat()).containsExactly("table", "stands");
  }

  @Test
  void lobbyChatReachesFollowersAndTheLatestFiftyLinesOutlastARestart() throws Exception {
    var follower = site.stranger();
    follower.does("lobby {follow {}}");
    var player = site.guest().opens("scenario: 'calm'");
    var lines = IntStream.range(0, 60).mapToObj(line -> "line " + line).toList();

    for (var line : lines) {
      site.pass(ofSeconds(2));
      player.says("LOBBY", line);
    }

    follower.hear(message -> message.toString().contains("line 59"));
    assertThat(follower.chat()).isEqualTo(lines);
    assertThat(follower.heard).filteredOn(ServerMessage::hasChat).hasSizeLessThan(lines.size());
    assertThat(player.chat()).isEmpty();
    site.server.restart();
    var late = site.stranger();
    late.does("lobby {follow {}}");
    assertThat(late.chat()).isEqualTo(lines.subList(10, 60));
  }

  @Test
  void linesAreLimitedInLengthAndInRateAcrossAnAccountsConnections() {
    var guest = site.guest();
    for (var unfit : List.of("", " \n\t", "x".repeat(301), "x".repeat(60_000))) {
      assertThat(guest.tries("say {text: %s}", unfit)).isEqualTo("bad-text");
    }
    for (int line = 0; line < 8; line++) {
      guest.says("LOBBY", "🚀".repeat(300));
    }

    var otherTab = site.again(guest);
    assertThat(otherTab.tries("say {text: 'more'}")).isEqualTo("too-fast");
    site.pass(ofSeconds(2));
    assertThat(otherTab.tries("say {text: 'more'}")).isEqualTo("done");
  }

  @Test
  void aPlayersMutesFollowTheAccount() {
    var reader = site.guest();
    var bore = site.guest();

    reader.does("account {mute {player: %s muted: true}}", bore);

    assertThat(site.again(reader).welcome.getMutedList()).containsExactly(bore.welcome.getYou());
    assertThat(site.again(bore).welcome.getMutedList()).isEmpty();
    assertThat(reader.tries("account {mute {player: 'nobody' muted: true}}"))
        .isEqualTo("no-such-player");
    assertThat(reader.does("account {mute {player: %s}}", bore).getWelcome().getMutedList())
        .isEmpty();
  }
}
