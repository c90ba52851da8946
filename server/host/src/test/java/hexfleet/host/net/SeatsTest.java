package hexfleet.host.net;

import static hexfleet.host.net.TestServer.latest;
import static hexfleet.host.net.TestServer.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.Until;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SeatsTest {
  @RegisterExtension final TestServer server = new TestServer();

  private static CreateBattle.Builder create(String scenario) {
    return CreateBattle.newBuilder().setScenario(scenario);
  }

  private static JoinBattle.Builder join(String battle) {
    return JoinBattle.newBuilder().setBattle(battle);
  }

  @Test
  void twoPlayersAndASpectatorEndWithTheSameResult() throws IOException {
    var duel = server.duel();
    var spectator = server.watch(duel.id());

    while (duel.first().awaitTurn() && duel.second().awaitTurn()) {
      duel.first().commit(Until.UNTIL_ROUND_END, List.of());
      duel.second().commit(Until.UNTIL_ROUND_END, List.of());
    }

    var end = spectator.await(BattleState::hasResult);
    assertThat(end.getRound()).isGreaterThan(1);
    assertThat(duel.first().await(BattleState::hasResult)).isEqualTo(end);
    assertThat(duel.second().await(BattleState::hasResult)).isEqualTo(end);
    assertThat(refusal(() -> duel.first().commit(Until.UNTIL_NEXT_PHASE, List.of())).getCode())
        .isEqualTo("battle-over");
  }

  @Test
  void everyStockScenarioCanBePlayedOutAgainstBots() throws IOException {
    for (var offer : server.client().catalogue().getScenariosList()) {
      var client = server.client();
      var bots = IntStream.range(1, offer.getSeatsCount()).boxed().toList();
      client.create(
          create(offer.getSetup().getScenario()).setBot("cadet").addAllBotSeats(bots).build());
      while (client.awaitTurn()) {
        client.commit(Until.UNTIL_CONTACT, List.of());
      }
      assertThat(client.state().getRound()).as(offer.getSetup().getName()).isGreaterThan(1);
    }
  }

  @Test
  void aSpectatorWhoJoinsAtAnyPhaseSeesWhatOneWhoWatchedThroughoutDoes() throws IOException {
    var seats = server.seatAll("slingshot");
    var id = seats.get(0).seat().getBattle();
    var spectators = new ArrayList<BattleClient>();
    for (int phase = 0; phase < 20; phase++) {
      for (var seat : seats) {
        latest(seat);
        seat.commit(Until.UNTIL_NEXT_PHASE, List.of());
      }
      spectators.add(server.watch(id));
    }
    var throughout = latest(spectators.get(0));
    for (var spectator : spectators) {
      assertThat(latest(spectator)).isEqualTo(throughout);
    }
    assertThat(throughout.getSpectators()).isEqualTo(20);
    assertThat(throughout.getShipsList()).noneMatch(ShipState::hasBridge);
  }

  @Test
  void aTokenRegainsTheSeatAndItsSheetAndTheOldLinkIsClosed() throws IOException {
    var duel = server.duel();
    var orders = TestServer.slowingFirstShip(duel.first(), 2);
    duel.first().commit(Until.UNTIL_CONTACT, orders);

    var again = Rejoin.as(duel.first(), server.client());

    assertThat(again.seat().getSheet().getShipsList()).isEqualTo(orders);
    assertThat(again.seat().getSheet().getUntil()).isEqualTo(Until.UNTIL_CONTACT);
    assertThat(refusal(() -> duel.first().await(BattleState::hasResult)).getCode())
        .isEqualTo("seat-moved");
    assertThatThrownBy(() -> duel.first().await(BattleState::hasResult))
        .isInstanceOf(EOFException.class);
    duel.first().close();
    again.withdraw();
    assertThat(latest(again).getSeats().getSeats(0).getConnected()).isTrue();
    assertThat(again.state().getAwaited()).isEqualTo(0b11);
  }

  @Test
  void othersSeeAPlayerLeave() throws IOException {
    var duel = server.duel();
    latest(duel.first());

    duel.second().close();

    var seat =
        duel.first()
            .await(state -> !state.getSeats().getSeats(1).getConnected())
            .getSeats()
            .getSeats(1);
    assertThat(seat.getName()).isEqualTo(duel.second().welcome().orElseThrow().getYou().getName());
  }

  @Test
  void anInviteFillsTheOpenSeatsAndWhoeverIsTurnedAwayMayStillWatch() throws IOException {
    var seated =
        server
            .client()
            .create(create("hold-the-beacon").setSeat(1).setBot("cadet").addBotSeats(3).build());
    var id = seated.getBattle();
    var invite = seated.getInvite().getCode();
    var guest = server.join(join(id).setInvite(invite));
    var late = server.client();

    assertThat(refusal(() -> late.join(join(id).setInvite(invite).setSeat(0).build())).getCode())
        .isEqualTo("seat-taken");
    assertThat(refusal(() -> late.join(join(id).setInvite("guess").build())).getCode())
        .isEqualTo("bad-invite");
    var other = server.join(join(id).setInvite(invite));
    other.awaitTurn();

    assertThat(List.of(guest.seat().getSeat(), other.seat().getSeat())).containsExactly(0, 2);
    assertThat(guest.seat().hasInvite()).isFalse();
    assertThat(refusal(() -> late.join(join(id).setInvite(invite).build())).getCode())
        .isEqualTo("seat-taken");
    assertThat(refusal(() -> late.join(join(id).setSeatToken(invite).build())).getCode())
        .isEqualTo("bad-seat-token");
    assertThat(refusal(() -> late.join(join("guess").build())).getCode())
        .isEqualTo("no-such-battle");
    late.join(join(id).build());
    assertThat(refusal(late::withdraw).getCode()).isEqualTo("not-seated");
    assertThat(refusal(() -> late.join(join(id).build())).getCode()).isEqualTo("already-joined");
  }

  @Test
  void aBadRequestForABattleSaysWhatIsWrong() throws IOException {
    var client = server.client();
    var cases =
        Map.of(
            "no-such-scenario", create("nowhere"),
            "bad-seat", create("patrol").setSeat(-1),
            "no-such-bot", create("patrol").addBotSeats(1).setBot("hal"),
            "no-such-option", create("patrol").addOptions("no-guns"));

    assertThat(refusal(() -> client.signIn(Identity.guest("A\u001b[2J"))).getCode())
        .isEqualTo("bad-name");
    client.signIn(Identity.guest(" 艦長\n<b>🚀 "));

    cases.forEach(
        (code, request) ->
            assertThat(refusal(() -> client.create(request.build())).getCode()).isEqualTo(code));
    assertThat(refusal(() -> client.preview(List.of(), 0)).getCode()).isEqualTo("not-joined");
    assertThat(refusal(client::withdraw).getRevision()).isOne();
    client.create(create("patrol").addOptions("no-screens").build());
    assertThat(client.state().getSeats().getSeats(0).getName()).isEqualTo("艦長 <b>🚀");
    assertThat(client.state().getSetup().getOptionsList()).containsExactly("no-screens");
  }

  @Test
  void aFaultInOneBattleStopsOnlyThatBattle() throws IOException {
    var sound = server.duel();
    var doomed = server.duel();

    server.clockFails = true;
    doomed.second().close();

    assertThat(refusal(() -> doomed.first().await(BattleState::hasResult)).getMessage())
        .contains("a fault in the server");
    server.clockFails = false;
    sound.first().commit(Until.UNTIL_NEXT_PHASE, List.of());
    sound.second().commit(Until.UNTIL_NEXT_PHASE, List.of());
    assertThat(latest(sound.first()).getPhase()).isEqualTo(1);
    assertThat(server.watch(doomed.id()).state().getShipsList()).isNotEmpty();
  }
}
