package hexfleet.host.faults;

import static hexfleet.host.net.TestServer.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.client.LinkState;
import hexfleet.protocol.messages.Accepted;
import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.DiceCommitment;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.Outage;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.Snapshot;
import hexfleet.protocol.messages.Until;
import hexfleet.protocol.messages.Welcome;
import java.io.EOFException;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The Java client, against a server that is busy, stuck or dishonest. */
class ClientTest {
  private static final JoinBattle INVITED =
      JoinBattle.newBuilder().setBattle("battle").setInvite("invite").build();
  private static final ServerMessage SEATED =
      ServerMessage.newBuilder().setSeated(Seated.newBuilder().setBattle("battle")).build();
  private static final ServerMessage WELCOME =
      ServerMessage.newBuilder().setWelcome(Welcome.newBuilder().setToken("token")).build();
  private static final ServerMessage DONE =
      ServerMessage.newBuilder().setDone(Nothing.getDefaultInstance()).build();
  private static final ServerMessage IN_PLAY = snapshot(BattleState.newBuilder().setRound(1));
  private static final ServerMessage ACCEPTED =
      ServerMessage.newBuilder().setAccepted(Accepted.newBuilder().setRevision(1)).build();

  @RegisterExtension final ScriptedServer server = new ScriptedServer();
  @RegisterExtension final Proxy proxy = new Proxy(server::address);

  private static ServerMessage snapshot(BattleState.Builder state) {
    return ServerMessage.newBuilder().setSnapshot(Snapshot.newBuilder().setState(state)).build();
  }

  private static ServerMessage refused(String code) {
    return ServerMessage.newBuilder().setRefusal(Refusal.newBuilder().setCode(code)).build();
  }

  private static ServerMessage outage(String message) {
    return ServerMessage.newBuilder().setOutage(Outage.newBuilder().setMessage(message)).build();
  }

  private static DiceCommitment.Builder promise(String secret) throws NoSuchAlgorithmException {
    var bytes = ByteString.copyFromUtf8(secret).toByteArray();
    return DiceCommitment.newBuilder()
        .setHash(ByteString.copyFrom(MessageDigest.getInstance("SHA-256").digest(bytes)));
  }

  private BattleClient seated() throws IOException {
    server.thenAnswer(WELCOME);
    server.thenAnswer(SEATED, IN_PLAY);
    var client = proxy.client();
    client.join(INVITED);
    return client;
  }

  @ParameterizedTest
  @CsvSource({"promised, ours, true", "swapped, ours, false", "promised, theirs, false"})
  void theDiceCheckOutOnlyWithThePromisedSecretAndOurValue(
      String secret, String value, boolean honest) throws Exception {
    server.thenAnswer(WELCOME);
    server.thenAnswer(
        SEATED,
        snapshot(
            BattleState.newBuilder()
                .setMustering(true)
                .setAwaited(1)
                .setDice(promise("promised"))));
    server.thenAnswer(
        snapshot(
            BattleState.newBuilder()
                .setResult(BattleResult.getDefaultInstance())
                .setDice(
                    promise(secret)
                        .setSecret(ByteString.copyFromUtf8(secret))
                        .addValues(ByteString.copyFromUtf8(value)))));
    var client = proxy.client();
    client.diceValue(ByteString.copyFromUtf8("ours").toByteArray());
    client.join(INVITED);
    assertThat(client.diceCheckOut()).isFalse();

    assertThat(client.awaitTurn()).as("a turn while mustering").isFalse();

    assertThat(server.heard.get(2).getReady().getDiceValue().toStringUtf8()).isEqualTo("ours");
    assertThat(client.diceCheckOut()).isEqualTo(honest);
  }

  @Test
  void aBusyServerIsAskedAgainWithTheTokenAndTheSameSheet() throws IOException {
    var client = seated();
    server.thenAnswer(refused("busy"));
    server.thenAnswer(WELCOME);
    server.thenAnswer(refused("busy"));
    server.thenAnswer(WELCOME);
    server.thenAnswer(SEATED, IN_PLAY);
    server.thenAnswer(ACCEPTED);

    client.commit(Until.UNTIL_CONTACT, List.of());

    var sheet = server.heard.get(2);
    var signIn = Identity.token("token").message();
    var rejoin = ClientMessage.newBuilder().setJoin(INVITED.toBuilder().clearInvite()).build();
    assertThat(server.heard).endsWith(sheet, signIn, rejoin, signIn, rejoin, sheet).hasSize(8);
  }

  @Test
  void aBattleThatIsGoneOnComingBackEndsTheClient() throws IOException {
    var client = seated();
    server.thenAnswer(WELCOME);
    server.thenAnswer(refused("no-such-battle"));
    proxy.newest().cut();

    assertThat(refusal(client::awaitTurn).getCode()).isEqualTo("no-such-battle");

    assertThatThrownBy(client::awaitTurn).isInstanceOf(EOFException.class);
    assertThat(client.linkState()).isEqualTo(LinkState.CLOSED);
    assertThat(proxy.connections()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "seat-moved",
        "seat-left",
        "removed",
        "table-closed",
        "battle-damaged",
        "kicked",
        "banned",
        "signed-out"
      })
  void aClientThatIsSentAwayStaysAway(String code) throws IOException {
    var client = seated();
    server.thenAnswer(refused(code));

    assertThat(refusal(client::withdraw).getCode()).isEqualTo(code);

    assertThatThrownBy(client::awaitTurn).isInstanceOf(EOFException.class);
    assertThat(proxy.connections()).isOne();
  }

  @Test
  void aSeatThatWasClearedMeanwhileEndsTheClient() throws IOException {
    var client = seated();
    server.thenAnswer(WELCOME);
    server.thenAnswer(IN_PLAY);
    proxy.newest().cut();

    assertThat(refusal(client::awaitTurn).getCode()).isEqualTo("removed");

    assertThat(client.linkState()).isEqualTo(LinkState.CLOSED);
  }

  @Test
  void aLineOfChatIsRepeatedOnlyIfItWasRefusedAsBusy() throws IOException {
    var client = seated();
    server.thenAnswer(refused("busy"));
    server.thenAnswer(WELCOME);
    server.thenAnswer(SEATED, IN_PLAY);
    server.thenAnswer(DONE);

    client.say(ChatLine.Channel.TABLE, "Hello");

    assertThat(server.heard).filteredOn(ClientMessage::hasSay).hasSize(2);
  }

  @Test
  void aBotWhoseSheetComesTooLatePlaysOn() throws IOException {
    server.thenAnswer(WELCOME);
    server.thenAnswer(SEATED, snapshot(BattleState.newBuilder().setRound(1).setAwaited(1)));
    server.thenAnswer(
        snapshot(BattleState.newBuilder().setRound(1).setPhase(1).setAwaited(1)),
        refused("wrong-phase"));
    server.thenAnswer(
        snapshot(BattleState.newBuilder().setResult(BattleResult.newBuilder().setWinner(1))),
        refused("battle-over"));
    var client = proxy.client();
    client.join(INVITED);

    assertThat(client.play(same -> List.of()).getWinner()).isOne();

    assertThat(server.heard)
        .filteredOn(ClientMessage::hasSheet)
        .extracting(message -> message.getSheet().getPhase())
        .containsExactly(0, 1);
  }

  @Test
  void anOutageShowsInTheLinksState() throws IOException {
    var client = seated();
    var states = new ArrayList<LinkState>();
    client.listenToLink(states::add);
    server.thenAnswer(outage("The disk is full."), outage(""), ACCEPTED);

    client.commit(Until.UNTIL_CONTACT, List.of());

    assertThat(states).containsExactly(LinkState.OUTAGE, LinkState.CONNECTED);
  }

  @Test
  void silenceDuringAnOutageIsNotTakenForAFrozenLink() throws IOException {
    server.thenAnswer(WELCOME);
    server.thenAnswer(SEATED, outage("The disk is full."), IN_PLAY);
    try (var client = new BattleClient(proxy.address(), Duration.ofSeconds(2))) {
      client.join(INVITED);
      client.answerTimeout(Duration.ofMillis(50));
      proxy.newest().freeze();

      assertThatThrownBy(client::withdraw).isInstanceOf(SocketTimeoutException.class);

      assertThat(client.linkState()).isEqualTo(LinkState.OUTAGE);
      assertThat(proxy.connections()).isEqualTo(1);
    }
  }
}
