package hexfleet.host.room;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.BattleResult.Reason;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Ratings cannot be had for nothing, and honest players are not punished for it. */
class FarmingTest {
  private static final String RATED = "clock: BLITZ rated: true";
  private static final String RESIGN = "table {resign {}}";

  @RegisterExtension final Site site = new Site();

  @Test
  void aRatedBattleThatIsResignedForfeitedOrDrawnBeforeAnyShotIsAborted() throws Exception {
    var alice = site.registered("Alice");
    var bob = site.registered("Bob");
    var resigned = site.duel(alice, bob, RATED);
    resigned.get(1).does(RESIGN);
    site.duel(alice, bob, RATED).forEach(player -> player.does("table {offer {kind: DRAW}}"));
    var present = site.duel(alice, bob, RATED).get(0);
    for (int miss = 0; miss < 3; miss++) {
      present.commits();
      site.pass(ofMinutes(1));
    }
    present.catchUp();

    assertThat(alice.profile("").getFinishedList())
        .hasSize(3)
        .allSatisfy(
            game -> {
              assertThat(game.getListing().getResult().getReason()).isEqualTo(Reason.ABORTED);
              assertThat(game.getListing().getResult().hasWinner()).isFalse();
            });
    assertThat(List.of(rating(alice), rating(bob))).containsOnly(0);
    assertThat(site.verify(resigned.get(0).battle()).phases()).isEqualTo(2);
  }

  @Test
  void theThirdAbortInADayIsALossThatTheOpponentGainsNothingFrom() {
    var alice = site.registered("Alice");
    var bob = site.registered("Bob");
    var ratings = new ArrayList<Integer>();
    for (int abort = 0; abort < 4; abort++) {
      site.pass(abort == 3 ? ofDays(1) : ofSeconds(1));
      site.duel(bob, alice, RATED).get(0).does(RESIGN);
      ratings.add(rating(bob));
    }

    assertThat(ratings).containsExactly(0, 0, 1338, 1338);
    assertThat(rating(alice)).isZero();
  }

  @Test
  void aShotIsRememberedAcrossARestart() throws Exception {
    var duel = fought(site.registered("Alice"), site.registered("Bob"));
    site.server.restart();

    var loser = site.back(duel.get(1));
    loser.does(RESIGN);

    assertThat(rating(loser)).isEqualTo(1338);
  }

  @Test
  void aSideThatHasScoredWithoutAShotCannotBeRobbedByAnAbort() {
    var owner =
        site.registered("Alice").opens("scenario: 'veiled' settings {" + RATED + "}").ready();
    var loser = site.registered("Bob").sitsWith(owner).ready();
    var ship = owner.state().getShips(0);
    var underWay = ship.getBridge().getStanding().toBuilder().setSpeed(6);
    owner.does(owner.sheet().replace("}", " ships {ship: 1 standing {" + underWay + "}}}"));
    loser.commits();
    // Four rounds bring it within 6 hexes of the middle, and far out of range.
    while (owner.state().getRound() < 5) {
      List.of(owner, loser).forEach(Person::commits);
    }

    loser.does(RESIGN);

    assertThat(loser.state().getResult().getReason()).isEqualTo(Reason.RESIGNATION);
  }

  @Test
  void winsOverAccountsAtOneAddressCountForLessAndLessEvenIfTheyAreDeleted() {
    var farmer = site.registered("Farmer");
    var gains = new ArrayList<Integer>();
    for (var name : List.of("Ann", "Ben", "Cat", "Dov", "Eve")) {
      var stooge = site.registered(name);
      fought(farmer, stooge).get(1).does(RESIGN);
      stooge.does("account {delete_account: %s}", Site.PASSWORD);
      site.pass(ofMinutes(1));
      gains.add(lastChange(farmer));
    }

    assertThat(gains.get(0)).isEqualTo(162);
    for (int win = 1; win < gains.size(); win++) {
      assertThat(gains.get(win)).isBetween(1, gains.get(win - 1) / 2);
    }
  }

  @Test
  void winsCountInFullOverAnotherAddressAfterALossAndAfterAWeek() throws Exception {
    var alice = site.registered("Alice");
    var bob = site.registered("Bob");
    fought(alice, bob).get(1).does(RESIGN);
    site.pass(ofMinutes(1));
    fought(alice, bob).get(0).does(RESIGN);
    assertThat(lastChange(bob)).isGreaterThan(200);
    site.pass(ofMinutes(1));
    fought(alice, bob).get(1).does(RESIGN);
    assertThat(lastChange(alice)).isGreaterThan(120);

    var duel = fought(alice, site.registered("Carol"));
    site.server
        .database()
        .change(db -> db.execute("UPDATE accounts SET address = '192.0.2.1' WHERE name = 'Carol'"));
    duel.get(1).does(RESIGN);
    assertThat(lastChange(duel.get(1))).isLessThan(-120);

    site.pass(ofDays(7));
    var dan = site.registered("Dan");
    fought(alice, dan).get(1).does(RESIGN);
    assertThat(lastChange(dan)).isLessThan(-100);
  }

  private List<Person> fought(Person first, Person second) {
    return Skirmish.untilFirstShot(site.duel(first, second, RATED));
  }

  private static int rating(Person player) {
    return player.profile("").getPlayer().getRating();
  }

  private static int lastChange(Person player) {
    return player.profile("").getFinished(0).getRatingChange();
  }
}
