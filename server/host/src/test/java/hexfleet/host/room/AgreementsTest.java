package hexfleet.host.room;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.BattleResult.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Offers and waits, as players come and go. */
class AgreementsTest {
  private static final String DUEL = "scenario: 'calm' settings {clock: BLITZ}";
  private static final String TEAM = "scenario: 'calm' settings {clock: BLITZ side_seats: [2, 1]}";
  private static final String PAUSE = "table {offer {kind: PAUSE}}";
  private static final String DRAW = "table {offer {kind: DRAW}}";
  private static final String NO_DRAW = "table {offer {kind: DRAW withdrawn: true}}";
  private static final String REMATCH = "table {offer {kind: REMATCH}}";
  private static final String RESIGN = "table {resign {}}";
  private static final String RESUME = "table {resume {}}";
  private static final String DELETE = "account {delete_account: ''}";

  @RegisterExtension final Site site = new Site();

  @Test
  void aDrawOrAPauseTakesEffectWhenTheLastWhoHasNotAgreedResigns() {
    var drawn = site.battle(TEAM);
    var paused = site.battle(TEAM);
    drawn.subList(1, 3).forEach(player -> player.does(DRAW));
    paused.subList(1, 3).forEach(player -> player.does(PAUSE));

    drawn.get(0).does(RESIGN);
    paused.get(0).does(RESIGN);

    assertThat(drawn.get(1).state().getResult().getReason()).isEqualTo(Reason.AGREEMENT);
    assertThat(paused.get(1).state().getClock().hasPausedWith()).isTrue();
  }

  @Test
  void anOfferGoesWithAPlayerWhoResigns() {
    var players = site.battle(TEAM);
    players.get(0).does(DRAW);
    players.get(0).does(PAUSE);

    players.get(0).does(RESIGN);

    assertThat(players.get(1).state().getTable())
        .extracting("drawOffers", "pauseOffers")
        .containsExactly(0, 0);
  }

  @Test
  void aPauseDoesNotWaitForAPlayerWhoHasGoneButADrawWaitsUntilTheyCountAsAbsent() {
    var players = site.battle(TEAM);
    var present = players.subList(1, 3);
    players.forEach(Person::commits);
    leaves(players.get(0), players.get(1));
    present.forEach(player -> player.does(DRAW));
    for (int miss = 0; miss < 3; miss++) {
      assertThat(present.get(0).state().hasResult()).isFalse();
      present.forEach(Person::commits);
      site.pass(ofMinutes(1));
    }
    assertThat(present.get(0).state().getResult().getReason()).isEqualTo(Reason.AGREEMENT);

    var pausing = site.battle(TEAM);
    pausing.subList(1, 3).forEach(player -> player.does(PAUSE));
    leaves(pausing.get(0), pausing.get(1));
    assertThat(pausing.get(1).state().getClock().hasPausedWith()).isTrue();
  }

  @Test
  void onePlayerCannotResumeAndWinOnTimeWhileTheOtherIsAway() throws Exception {
    var players = site.battle(DUEL);
    players.forEach(player -> player.does(PAUSE));
    leaves(players.get(1), players.get(0));

    players.get(0).does(RESUME);
    assertThat(players.get(0).timeLeft()).isEqualTo(ofMinutes(5));
    site.pass(ofMinutes(4));
    // Play time that is not yet stored would be given back.
    site.server.flush();
    site.server.restart();
    var waiting = site.back(players.get(0));
    waiting.does(RESUME);

    assertThat(waiting.state().getClock().getResuming()).isTrue();
    assertThat(waiting.timeLeft()).isBetween(ofMinutes(1), ofMinutes(2));
    site.pass(waiting.timeLeft());
    assertThat(waiting.state().getClock().hasPausedWith()).isFalse();
    assertThat(waiting.seat(1).getMissed()).isZero();
    assertThat(waiting.timeLeft()).isEqualTo(ofSeconds(60));
  }

  @Test
  void theGraceIsAsLongAsThePauseWasAndEndsWhenEveryoneIsBack() {
    var players = site.battle(DUEL);
    players.forEach(player -> player.does(PAUSE));
    leaves(players.get(1), players.get(0));
    site.pass(ofHours(8));

    players.get(0).does(RESUME);
    assertThat(players.get(0).timeLeft()).isEqualTo(ofHours(8));

    assertThat(site.back(players.get(1)).timeLeft()).isEqualTo(ofSeconds(60));
  }

  @Test
  void aDeclinedDrawIsToldAndCannotBeOfferedAgainInThatRoundEvenAfterARestart() throws Exception {
    var players = site.battle(DUEL);
    players.forEach(Person::commits);
    players.get(0).does(DRAW);
    site.server.restart();
    players = players.stream().map(site::back).toList();
    assertThat(players.get(1).state().getTable().getDrawOffers()).isEqualTo(0b01);

    players.get(1).does(NO_DRAW);

    assertThat(players.get(0).state().getTable().getDrawDeclined()).isEqualTo(0b10);
    site.server.restart();
    players = players.stream().map(site::back).toList();
    assertThat(players.get(0).tries(DRAW)).isEqualTo("offer-declined");
    for (int phase = 1; phase <= 6; phase++) {
      players.forEach(Person::commits);
    }
    assertThat(players.get(0).state().getTable().getDrawDeclined()).isZero();
    assertThat(players.get(0).tries(DRAW)).isEqualTo("done");
  }

  @Test
  void aPlayerWhoHasOfferedFiveDrawsCanOnlyAcceptOne() {
    var players = site.battle(DUEL);
    for (int offer = 0; offer < 5; offer++) {
      players.get(0).does(DRAW);
      players.get(0).does(NO_DRAW);
    }
    assertThat(players.get(0).tries(DRAW)).isEqualTo("too-many-offers");

    players.get(1).does(DRAW);
    players.get(0).does(DRAW);

    assertThat(players.get(0).state().getResult().getReason()).isEqualTo(Reason.AGREEMENT);
  }

  @Test
  void aRematchCannotBeAgreedWithAPlayerWhoHasLeftOrBeenDeleted() {
    for (boolean deleted : List.of(false, true)) {
      var players = site.battle(DUEL);
      players.get(0).does(RESIGN);
      players.get(0).does(REMATCH);
      if (deleted) {
        site.again(players.get(0)).does(DELETE);
      }
      leaves(players.get(0), players.get(1));

      assertThat(players.get(1).state().getTable().getRematchOffers()).isZero();
      assertThat(players.get(1).tries(REMATCH)).isEqualTo("players-left");
    }
  }

  @Test
  void aTeamsRematchGoesAheadWithoutTheOwnerWhoLeftAndIsStillThereAfterARestart() throws Exception {
    var players = site.battle(TEAM);
    players.get(2).does(RESIGN);
    players.subList(1, 3).forEach(player -> player.does(REMATCH));

    players.get(0).hangUp();

    var table = players.get(1).await(state -> !state.getTable().getRematch().isEmpty()).getTable();
    site.server.restart();
    var back = players.subList(1, 3).stream().map(site::back).toList();
    back.forEach(player -> player.does(REMATCH));
    assertThat(back.get(0).state().getTable().getRematch()).isEqualTo(table.getRematch());
    assertThat(back.get(0).profile("").getUnfinishedList()).hasSize(1);
    var next = site.again(players.get(1)).joins(table.getRematch());
    assertThat(next.seat(0).getName()).isEmpty();
    assertThat(next.invite()).isNotEmpty();
    assertThat(site.verify(players.get(1).battle()).phases()).isEqualTo(2);
  }

  @Test
  void aDeletedAccountForfeitsAndLeavesItsTablesWhetherOrNotTheyAreInMemory() throws Exception {
    var loaded = site.battle("scenario: 'calm'");
    site.again(loaded.get(0)).does(DELETE);
    assertThat(loaded.get(1).state().getResult().getReason()).isEqualTo(Reason.FORFEIT);

    var stored = site.battle("scenario: 'calm'");
    var owner = site.guest().opens("scenario: 'calm'");
    site.again(stored.get(0)).sitsWith(owner);
    site.server.restart();
    site.again(stored.get(0)).does(DELETE);

    assertThat(site.back(stored.get(1)).state().getResult().getWinner()).isOne();
    assertThat(site.back(owner).seat(1).getName()).isEmpty();
  }

  @Test
  void whateverPlayersDoNoOfferStandsThatAllWhoHaveASayHaveMade() {
    var actions = List.of(PAUSE, DRAW, NO_DRAW, RESUME, REMATCH, PAUSE, DRAW, RESIGN);
    for (int seed = 0; seed < 12; seed++) {
      var random = new Random(seed);
      var players =
          new ArrayList<>(
              site.battle("scenario: 'calm' settings {side_seats: [2, 2] clock: BLITZ}"));
      var watcher = site.stranger().joins(players.get(0).battle());
      for (int step = 0; step < 25; step++) {
        int seat = random.nextInt(players.size());
        if (!watcher.seat(seat).getConnected()) {
          players.set(seat, site.back(players.get(seat)));
        } else if (random.nextInt(4) == 0) {
          leaves(players.get(seat), watcher);
        } else {
          players.get(seat).ask(actions.get(random.nextInt(actions.size())));
        }
        assertNobodyWaitsInVain(watcher, "seed " + seed + ", step " + step);
      }
      players.forEach(Person::hangUp);
      watcher.hangUp();
    }
  }

  private static void assertNobodyWaitsInVain(Person watcher, String when) {
    var state = watcher.state();
    int there = 0;
    int fighting = 0;
    for (int seat = 0; seat < state.getSeats().getSeatsCount(); seat++) {
      there |= state.getSeats().getSeats(seat).getConnected() ? 1 << seat : 0;
      fighting |= state.getSeats().getSeats(seat).getConceded() ? 0 : 1 << seat;
    }
    var table = state.getTable();
    assertThat((table.getPauseOffers() | table.getDrawOffers()) & ~fighting).as(when).isZero();
    assertThat(table.getRematchOffers() & ~there).as(when).isZero();
    if (table.getPauseOffers() != 0) {
      assertThat(fighting & there & ~table.getPauseOffers()).as(when).isNotZero();
    }
    if (table.getDrawOffers() != 0) {
      assertThat(fighting & ~table.getDrawOffers()).as(when).isNotZero();
    }
    if (state.getClock().getResuming()) {
      assertThat(fighting & ~there).as(when).isNotZero();
    }
  }

  private static void leaves(Person player, Person witness) {
    player.hangUp();
    witness.await(state -> !state.getSeats().getSeats(player.seated.getSeat()).getConnected());
  }
}
