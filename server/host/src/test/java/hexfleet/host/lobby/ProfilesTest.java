package hexfleet.host.lobby;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.host.room.Skirmish;
import hexfleet.protocol.messages.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Ratings as battles change them, the leaderboard, and game histories. */
class ProfilesTest {
  private static final String RATED = "clock: BLITZ rated: true listed: true";
  private static final String RESIGN = "table {resign {}}";

  @RegisterExtension final Site site = new Site();

  @Test
  void aRatedBattleCountsOnceHoweverOftenItIsReopened() throws Exception {
    var alice = site.registered("Alice");
    var duel = fought(alice, site.registered("Bob"));

    var resignations = duel.stream().map(player -> player.start(RESIGN)).toList();
    assertThat(resignations.stream().map(answer -> Person.outcome(answer.get())))
        .containsExactlyInAnyOrder("done", "battle-over");

    var winner = duel.get(duel.get(0).state().getResult().getWinner());
    var loser = duel.get(1 - duel.indexOf(winner));
    alice.hear(message -> message.getWelcome().getYou().getRating() != 0);
    var won = alice.profile(winner.name());
    assertThat(won)
        .extracting("player.rating", "player.provisional", "wins", "draws", "losses")
        .containsExactly(1662, true, 1, 0, 0);
    assertThat(won.getFinishedList()).extracting("ratingChange").containsExactly(162);
    assertThat(alice.profile(loser.name()))
        .extracting("player.rating", "losses")
        .containsExactly(1338, 1);

    site.server.restart();
    var back = site.back(winner);
    List.of(back, site.back(loser)).forEach(player -> player.does("table {offer {kind: REMATCH}}"));
    var rematch = back.await(state -> !state.getTable().getRematch().isEmpty()).getTable();
    assertThat(back.profile("").toBuilder().clearUnfinished().build()).isEqualTo(won);
    var next = site.again(winner).joins(rematch.getRematch());
    assertThat(next.seat(next.seated.getSeat()).getRating()).isEqualTo(1662);
  }

  @Test
  void aDrawAndAForfeitAreRatedAndACasualOrAbandonedBattleIsNot() {
    var alice = site.registered("Alice");
    var bob = site.registered("Bob");
    site.duel(alice, bob, "clock: BLITZ").get(0).does(RESIGN);
    fought(alice, bob).forEach(player -> player.does("table {offer {kind: DRAW}}"));
    var abandoned = site.duel(alice, bob, RATED).get(0);
    var present = fought(bob, alice).get(1);
    for (int miss = 0; miss < 3; miss++) {
      present.commits();
      site.pass(ofMinutes(1));
      abandoned.catchUp();
    }
    present.catchUp();

    var profile = alice.profile("");
    assertThat(profile).extracting("wins", "draws", "losses").containsExactly(1, 1, 0);
    assertThat(profile.getFinishedList())
        .extracting(
            game -> game.getListing().getResult().getReason() + " " + game.hasRatingChange())
        .containsExactlyInAnyOrder(
            "RESIGNATION false", "AGREEMENT true", "ABANDONED false", "FORFEIT true");
  }

  @Test
  void theLeaderboardPutsSettledRatingsFirstAndLeavesOutTheUnratedAndTheBanned() throws Exception {
    var admin = site.admin("Keeper");
    var players = Stream.of("Alice", "Bob", "Carol", "Dan").map(site::registered).toList();
    fought(players.get(2), players.get(3)).get(1).does(RESIGN);
    for (int game = 0; game < 16; game++) {
      site.pass(ofSeconds(10));
      fought(players.get(0), players.get(1)).get(1 - game % 2).does(RESIGN);
    }

    assertThat(leaders())
        .extracting("name", "provisional")
        .containsExactly(
            tuple("Bob", false), tuple("Alice", false), tuple("Carol", true), tuple("Dan", true));
    assertThat(leaders().get(2).getRating()).isGreaterThan(leaders().get(0).getRating());
    admin.does("admin {ban {player: %s}}", players.get(1));
    assertThat(leaders()).extracting("name").containsExactly("Alice", "Carol", "Dan");
  }

  @Test
  void aHistoryIsPagedNewestFirstWithNoGapEvenWhereBattlesEndedTogether() {
    var alice = site.guest("Alice");
    var played = new ArrayList<String>();
    for (int game = 0; game < 45; game++) {
      site.pass(ofSeconds(game % 7 == 0 ? 20 : 0));
      var player = site.again(alice).opens("scenario: 'calm' bot_seats: 1 bot: 'cadet'").ready();
      player.does(RESIGN);
      played.add(player.battle());
    }
    site.again(alice).opens("scenario: 'calm'");

    var pages = new ArrayList<>(List.of(alice.profile("")));
    for (int page = 0; page < 2; page++) {
      pages.add(alice.does("lobby {profile {older: %s}}", pages.get(page).getOlder()).getProfile());
    }

    assertThat(pages)
        .extracting("unfinishedCount", "finishedCount")
        .containsExactly(tuple(1, 20), tuple(0, 20), tuple(0, 5));
    assertThat(pages.get(2).getOlder()).isEmpty();
    var games = pages.stream().flatMap(page -> page.getFinishedList().stream()).toList();
    assertThat(games).extracting("listing.battle").hasSameElementsAs(played);
    assertThat(games).extracting(game -> -game.getTime()).isSorted();
  }

  private List<Person> fought(Person first, Person second) {
    return Skirmish.untilFirstShot(site.duel(first, second, RATED));
  }

  private List<Player> leaders() {
    return site.stranger().does("lobby {leaderboard {}}").getLeaderboard().getPlayersList();
  }
}
