package hexfleet.host.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.client.BattleAddress;
import hexfleet.client.Identity;
import hexfleet.client.UnansweredException;
import hexfleet.host.net.TestServer;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.SeatState;
import hexfleet.protocol.messages.Seek;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The server acts, and the link dies before the Java client hears of it. */
class LostAnswersTest {
  @RegisterExtension final TestServer server = new TestServer();
  @RegisterExtension final Proxy proxy = new Proxy(server::address);

  @Test
  void aPlayerWhoseSeatedIsLostGetsThatSeatAndNoOther() throws Exception {
    var owner = server.client();
    var table = owner.create(CreateBattle.newBuilder().setScenario("hold-the-beacon").build());
    var guest = proxy.client();
    var id = guest.signIn(Identity.guest("Guest")).getYou().getId();
    var wire = proxy.newest();
    wire.freezeAnswers();
    var joining =
        proxy.threads.submit(
            () -> {
              guest.join(
                  new BattleAddress(
                      proxy.address(), table.getBattle(), table.getInvite().getCode(), false));
              return guest.seat();
            });
    owner.await(state -> state.getSeats().getSeats(1).getConnected());

    wire.cut();

    assertThat(joining.get().getSeat()).isOne();
    assertThat(TestServer.latest(owner).getSeats().getSeatsList().subList(1, 4))
        .extracting(SeatState::getPlayer)
        .containsExactly(id, "", "");
  }

  @Test
  void aGuestWhoseWelcomeIsLostTakesOneSeat() throws Exception {
    var owner = server.client();
    var table = owner.create(CreateBattle.newBuilder().setScenario("hold-the-beacon").build());
    var guest = proxy.client();
    guest.answerTimeout(Duration.ofSeconds(1));
    proxy.newest().freezeAnswers();

    guest.join(
        new BattleAddress(proxy.address(), table.getBattle(), table.getInvite().getCode(), false));

    assertThat(proxy.connections()).isGreaterThan(1);
    assertThat(TestServer.latest(owner).getSeats().getSeatsList().subList(1, 4))
        .extracting(SeatState::getPlayer)
        .containsExactly(guest.welcome().orElseThrow().getYou().getId(), "", "");
  }

  @Test
  void aSearchForAQuickMatchGoesOnAfterItsLinkIsCut() throws Exception {
    var first = proxy.client();
    var seek = Seek.newBuilder().setPool(first.catalogue().getPools(0)).build();
    var seeking = new CountDownLatch(1);
    var seekingAgain = new CountDownLatch(2);
    first.listen(
        message -> {
          if (message.hasDone()) {
            seeking.countDown();
            seekingAgain.countDown();
          }
        });
    var seated = proxy.threads.submit(() -> first.quickMatch(seek));
    assertThat(seeking.await(TestServer.PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();

    proxy.newest().cut();

    assertThat(seekingAgain.await(TestServer.PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
    var second = server.client();
    assertThat(second.quickMatch(seek).getBattle()).isEqualTo(seated.get().getBattle());
    assertThat(second.awaitTurn()).isTrue();
  }

  @Test
  void aLineOfChatWhoseAnswerIsLostIsNotSaidTwice() throws Exception {
    var pair = Pair.seat("line-of-battle", proxy.client(), server.client());
    var heard = new ArrayList<String>();
    pair.second()
        .listen(
            message -> message.getChat().getLinesList().forEach(line -> heard.add(line.getText())));
    var wire = proxy.newest();
    wire.freezeAnswers();
    var saying =
        proxy.threads.submit(
            () -> {
              pair.first().say(ChatLine.Channel.TABLE, "Once");
              return null;
            });
    pair.second().await(state -> !heard.isEmpty());

    wire.cut();

    assertThatThrownBy(saying::get).hasCauseInstanceOf(UnansweredException.class);
    pair.first().say(ChatLine.Channel.TABLE, "And on");
    pair.second().await(state -> heard.contains("And on"));
    assertThat(heard).containsExactly("Once", "And on");
  }
}
