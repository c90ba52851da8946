package hexfleet.host.room;

import static hexfleet.protocol.messages.BattleResult.Reason.ABANDONED;
import static hexfleet.protocol.messages.BattleResult.Reason.AGREEMENT;
import static hexfleet.protocol.messages.BattleResult.Reason.FORFEIT;
import static hexfleet.protocol.messages.BattleResult.Reason.RESIGNATION;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Person;
import hexfleet.host.net.Settings;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.FleetHp;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Clocks, pauses, draws, resigning, stand-ins and rematches. */
class ConductTest {
  private static final String BLITZ = "scenario: 'calm' settings {clock: BLITZ}";
  private static final String TEAM = "scenario: 'calm' settings {clock: BLITZ side_seats: [2, 1]}";
  private static final String PAUSE = "table {offer {kind: PAUSE}}";
  private static final String DRAW = "table {offer {kind: DRAW}}";
  private static final String REMATCH = "table {offer {kind: REMATCH}}";
  private static final String RESIGN = "table {resign {}}";
  private static final int NOBODY = -1;

  @RegisterExtension final Site site = new Site();

  @Test
  void aSheetHasItsClocksTimeAndTwiceThatAtDeployment() {
    for (var clock : Map.of("BLITZ", 30, "RELAXED", 120).entrySet()) {
      var players = site.battle("scenario: 'calm' settings {clock: " + clock.getKey() + "}");
      var first = players.get(0);
      var allowed = ofSeconds(clock.getValue());
      assertThat(first.timeLeft()).isEqualTo(allowed.multipliedBy(2));
      players.forEach(Person::commits);
      first.commits();

      site.pass(allowed.minusMillis(1));
      assertThat(first.state().getPhase()).isEqualTo(1);
      site.pass(ofMillis(1));

      assertThat(first.state().getPhase()).isEqualTo(2);
      assertThat(first.timeLeft()).isEqualTo(allowed);
      assertThat(List.of(first.seat(0).getMissed(), first.seat(1).getMissed()))
          .containsExactly(0, 1);
      players.get(1).commits();
      assertThat(first.seat(1).getMissed()).isZero();
    }
  }

  @Test
  void threeMissesRunningForfeitAndIfEveryoneIsAbsentNobodyWins() throws Exception {
    var present = site.battle(BLITZ).get(0);
    var deserted = site.battle(BLITZ).get(0);

    for (int miss = 0; miss < 3; miss++) {
      assertThat(List.of(present, deserted)).noneMatch(player -> player.state().hasResult());
      present.commits();
      site.pass(ofMinutes(1));
    }

    assertEnded(present, 0, FORFEIT);
    assertEnded(deserted, NOBODY, ABANDONED);
  }

  @Test
  void withNoClockASeatForfeitsOnlyAfterThirtyDays() throws Exception {
    var first = site.battle("scenario: 'calm'").get(0);
    first.commits();
    assertThat(first.tries(PAUSE)).isEqualTo("no-clock");

    site.pass(ofDays(30).minusMillis(1));
    assertThat(first.state().hasResult()).isFalse();
    site.pass(ofMillis(1));

    assertEnded(first, 0, FORFEIT);
  }

  @Test
  void aStandInPlaysForAnAbsentPlayerUntilTheyCommitAgain() throws Exception {
    var players = site.battle("scenario: 'calm' settings {clock: BLITZ stand_ins: true}");
    var present = players.get(0);
    for (int miss = 0; miss < 3; miss++) {
      present.commits();
      site.pass(ofMinutes(1));
    }
    present.await(state -> state.getPhase() == 3);
    site.server.restart();
    present = site.back(present);
    present.commits();
    present.await(state -> state.getPhase() == 4 && state.getAwaited() == 0b01);
    assertThat(present.seat(1)).extracting("standIn", "conceded").containsExactly(true, false);

    site.back(players.get(1)).commits();
    present.commits();

    assertThat(present.seat(1)).extracting("standIn", "missed").containsExactly(false, 0);
    assertThat(present.state()).extracting("phase", "awaited").containsExactly(5, 0b11);
    present.does(RESIGN);
    assertEnded(present, 1, RESIGNATION);
  }

  @Test
  void ifBothPlayersComeToBeAbsentTheOneWithAStandInDoesNotWin() throws Exception {
    var last = site.battle("scenario: 'calm' settings {clock: BLITZ stand_ins: true}").get(0);
    last.commits();
    for (int miss = 0; miss < 4; miss++) {
      int phase = miss;
      last.await(state -> state.getPhase() == phase);
      site.pass(ofMinutes(1));
    }

    assertEnded(last, NOBODY, ABANDONED);
  }

  @Test
  void aPauseNeedsEveryoneHoldsTheClockAcrossARestartAndEndsByAnyOne() throws Exception {
    var players = site.battle(TEAM);
    site.pass(ofSeconds(15));
    players.get(0).does(PAUSE);
    players.get(2).does(PAUSE);
    assertThat(players.get(1).state().getTable().getPauseOffers()).isEqualTo(0b101);
    assertThat(players.get(1).state().getClock().hasPausedWith()).isFalse();
    players.get(1).does(PAUSE);

    site.pass(ofDays(1));
    site.server.restart();

    var back = site.back(players.get(1));
    assertThat(back.state().getClock().getPausedWith()).isEqualTo(45_000);
    assertThat(back.seat(0).getMissed()).isZero();
    List.of(players.get(0), players.get(2)).forEach(site::back);
    back.does("table {resume {}}");
    assertThat(back.timeLeft()).isEqualTo(ofSeconds(45));
    site.pass(ofSeconds(45));
    assertThat(back.state().getPhase()).isEqualTo(1);
  }

  @Test
  void aDrawNeedsEveryoneAndItsOffersCanBeWithdrawnDeclinedOrLapse() throws Exception {
    var players = site.battle(TEAM);
    var first = players.get(0);
    var withdraw = "table {offer {kind: DRAW withdrawn: true}}";
    first.does(DRAW);
    players.get(1).does(DRAW);
    first.does(withdraw);
    assertThat(first.state().getTable().getDrawOffers()).isEqualTo(0b010);
    players.get(2).does(withdraw);
    assertThat(first.state().getTable().getDrawOffers()).isZero();
    players.forEach(Person::commits);
    first.does(DRAW);
    for (int phase = 1; phase <= 6; phase++) {
      assertThat(first.state().getTable().getDrawOffers()).isEqualTo(0b001);
      players.forEach(Person::commits);
    }
    players.get(1).does(DRAW);
    players.get(2).does(DRAW);
    assertThat(first.state().hasResult()).isFalse();

    first.does(DRAW);

    assertEnded(first, NOBODY, AGREEMENT);
  }

  @Test
  void aBotAllowsAPauseAndARematchAndNoDraw() {
    var player = site.battle(BLITZ + " bot_seats: 1 bot: 'cadet'").get(0);

    assertThat(player.tries(DRAW)).isEqualTo("bots-fight-on");
    player.does(PAUSE);
    assertThat(player.state().getClock().hasPausedWith()).isTrue();
    player.does(RESIGN);
    player.does(REMATCH);

    var again = site.again(player).joins(rematchOf(player)).ready();
    assertThat(again.seated.getSeat()).isEqualTo(1);
    assertThat(again.seat(0).getName()).isEqualTo("Cadet bot");
    assertThat(again.state().getMustering()).isFalse();
  }

  @Test
  void aTeamFightsOnWithABotForWhoeverResignsUntilItsLastPlayerDoes() throws Exception {
    var players = site.battle(TEAM);
    var quitter = players.get(0);

    quitter.does(RESIGN);

    assertThat(quitter.seat(0)).extracting("standIn", "conceded").containsExactly(true, true);
    assertThat(List.of(quitter.tries(quitter.sheet()), quitter.tries(DRAW), quitter.tries(RESIGN)))
        .containsOnly("not-playing");
    players.subList(1, 3).forEach(Person::commits);
    quitter.await(state -> state.getPhase() == 1);
    players.get(1).does(RESIGN);
    assertEnded(quitter, 1, RESIGNATION);
  }

  @Test
  void ofThreeSidesOneResignsAndItsShipsLeaveWhileTheOthersFightOn() throws Exception {
    var players = site.battle("scenario: 'three'");
    players.get(1).does(RESIGN);
    site.server.restart();
    var others = List.of(site.back(players.get(0)), site.back(players.get(2)));
    assertThat(others.get(0).state().getAwaited()).isEqualTo(0b101);

    others.forEach(Person::commits);

    var state = others.get(0).state();
    assertThat(state).extracting("phase", "awaited").containsExactly(1, 0b101);
    assertThat(state.getFleets().getSidesList())
        .extracting(FleetHp::getOut)
        .containsExactly(false, true, false);
    others.get(0).does(RESIGN);
    assertEnded(others.get(1), 2, RESIGNATION);
  }

  @Test
  void aRematchNeedsEveryoneSwapsTheSidesAndOpensOnce() {
    site.tune(settings -> settings.diceSecrets = new Settings().diceSecrets);
    var players = site.battle("scenario: 'calm' settings {clock: RELAXED side_seats: [2, 2]}");
    var first = players.get(0);
    players.forEach(player -> player.does(DRAW));
    players.subList(0, 3).forEach(player -> player.does(REMATCH));
    assertThat(first.state().getTable().getRematch()).isEmpty();

    players.get(3).does(REMATCH);
    players.forEach(player -> player.does(REMATCH));

    var next = players.stream().map(old -> site.again(old).joins(rematchOf(old)).ready()).toList();
    assertThat(next).extracting(player -> player.seated.getSeat()).containsExactly(2, 3, 0, 1);
    var state = next.get(0).state();
    assertThat(state.getMustering()).isFalse();
    assertThat(state.getTable().getSettings()).isEqualTo(first.state().getTable().getSettings());
    assertThat(state.getDice().getHash()).isNotEqualTo(first.state().getDice().getHash());
    assertThat(first.profile("").getUnfinishedList()).hasSize(1);
  }

  private void assertEnded(Person player, int winner, BattleResult.Reason reason) throws Exception {
    var result = player.state().getResult();
    assertThat(result.getReason()).isEqualTo(reason);
    assertThat(result.hasWinner() ? result.getWinner() : NOBODY).isEqualTo(winner);
    assertThat(site.verify(player.battle()).commitment()).isEqualTo(player.state().getDice());
  }

  private static String rematchOf(Person player) {
    return player.await(state -> !state.getTable().getRematch().isEmpty()).getTable().getRematch();
  }
}
