package hexfleet.host.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Person;
import hexfleet.protocol.messages.LobbyUpdate;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.ServerMessage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Searches for a quick match, which must go the same on one server and across two nodes. */
public abstract class SearchScenes {
  private static final String SEEK = "lobby {seek {pool: 'Calm'}}";
  private static final String CLOCKED = "scenario: 'calm' settings {clock: BLITZ}";

  /** A new connection to the first node. */
  protected abstract Person here() throws Exception;

  /** A new connection to the second, if there is one. */
  protected abstract Person there() throws Exception;

  @Test
  public void aSearchEndsWhenItsPlayerIsOnAClockElsewhereAndCannotBeginUntilThatIsOver()
      throws Exception {
    var seeker = guest(here());
    seeker.does(SEEK);

    var player = as(seeker, there()).opens(CLOCKED).ready();
    var opponent = guest(there()).sitsWith(player).ready();

    assertThat(ending(seeker)).contains("has a clock");
    player.hangUp();
    opponent.await(state -> !state.getSeats().getSeats(0).getConnected());
    assertThat(seeker.tries(SEEK)).isEqualTo("on-the-clock");
    opponent.does("table {resign {}}");
    seeker.does(SEEK);
    guest(there()).does(SEEK);
    assertThat(matched(seeker)).isNotEqualTo(player.battle());
  }

  @Test
  public void aBattleWithNoClockOrAPausedOneThatIsLeftStopsNoSearch() throws Exception {
    var unclocked = guest(there()).opens("scenario: 'calm'").ready();
    guest(there()).sitsWith(unclocked).ready();
    var paused = as(unclocked, there()).opens(CLOCKED).ready();
    var opponent = guest(there()).sitsWith(paused).ready();
    for (var player : List.of(paused, opponent)) {
      player.does("table {offer {kind: PAUSE}}");
    }
    paused.hangUp();
    opponent.await(state -> !state.getSeats().getSeats(0).getConnected());

    var seeker = as(unclocked, here());
    seeker.does(SEEK);
    var other = guest(here());
    other.does(SEEK);

    assertThat(matched(seeker)).isEqualTo(matched(other));
  }

  @Test
  public void everyTabKnowsWhoseTheSearchIsAndTheOneThatLosesItIsTold() throws Exception {
    var first = guest(here());
    var second = as(first, there());
    for (var tab : List.of(first, second)) {
      tab.does("lobby {follow {}}");
    }

    first.does(SEEK);
    assertThat(ownSearch(first, "Calm").getSearchElsewhere()).isFalse();
    assertThat(ownSearch(second, "Calm").getSearchElsewhere()).isTrue();
    second.does(SEEK);
    assertThat(ending(first)).contains("another window");
    second.does("lobby {stop_seeking {}}");

    ownSearch(first, "");
    assertThat(second.heard).allMatch(message -> message.getLobby().getSearchEnded().isEmpty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"account {block {player: %s blocked: true}}", "report {player: %s}"})
  public void aBlockOrAReportKeepsTwoApartUntilItIsUndone(String request) throws Exception {
    var wary = guest(here());
    var rowdy = guest(there());
    wary.does(request, rowdy);
    assertThat(wary.welcome.getBlockedList()).extracting(Player::getId).containsExactly(rowdy.id());
    rowdy.does(SEEK);
    wary.does(SEEK);
    var follower = here();
    follower.does("lobby {follow {}}");
    follower.hear(message -> message.getLobby().getCounts().getSeekingOrDefault("Calm", 0) == 2);

    var third = guest(here());
    third.does(SEEK);
    assertThat(matched(third)).isEqualTo(matched(rowdy));

    rowdy.heard.clear();
    wary.does("account {block {player: %s}}", rowdy);
    rowdy.does(SEEK);
    assertThat(matched(wary)).isEqualTo(matched(rowdy));
  }

  private static Person guest(Person stranger) {
    stranger.does("account {new_guest {}}");
    return stranger;
  }

  private static Person as(Person account, Person stranger) {
    stranger.does("account {token: %s}", account.welcome.getToken());
    return stranger;
  }

  private static LobbyUpdate ownSearch(Person tab, String pool) {
    return tab.hear(
            message ->
                message.getLobby().hasOwnSearch()
                    && message.getLobby().getOwnSearch().getPool().equals(pool))
        .getLobby();
  }

  private static String ending(Person seeker) {
    return seeker
        .hear(message -> !message.getLobby().getSearchEnded().isEmpty())
        .getLobby()
        .getSearchEnded();
  }

  private static String matched(Person seeker) {
    return seeker.hear(ServerMessage::hasMatched).getMatched().getBattle();
  }
}
