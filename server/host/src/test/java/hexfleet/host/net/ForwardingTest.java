package hexfleet.host.net;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.client.Identity;
import hexfleet.host.admin.Moderation;
import hexfleet.host.people.Quotas;
import hexfleet.protocol.messages.AccountRequest;
import hexfleet.protocol.messages.AdminRequest;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.Sanction;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.SetPassword;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * X-Forwarded-For. The test plays the proxy, on loopback, and the other addresses are only text.
 */
class ForwardingTest {
  private static final String ALICE = "192.0.2.1";
  private static final String BOB = "192.0.2.2";

  @RegisterExtension final TestServer server = new TestServer();

  private void trust(String... subnets) throws IOException {
    server.tuning = settings -> settings.proxies = new Proxies(List.of(subnets));
    server.restart();
  }

  @Test
  void theClientIsTheNearestHopThatIsNoTrustedProxy() throws Exception {
    trust("127.0.0.1", "10.0.0.0/8", "fd00::/8");

    assertThat(addressOf(ALICE)).isEqualTo(ALICE);
    assertThat(addressOf()).as("no header").isEqualTo("127.0.0.1");
    assertThat(addressOf(BOB + ", " + ALICE)).as("forged").isEqualTo(ALICE);
    assertThat(addressOf(BOB, ALICE)).as("forged in a header of its own").isEqualTo(ALICE);
    assertThat(addressOf(BOB + ",10.0.0.1," + ALICE)).as("a forged proxy").isEqualTo(ALICE);
    assertThat(addressOf(BOB + ", " + ALICE + ", 10.1.2.3, fd00::1")).as("hops").isEqualTo(ALICE);
    assertThat(addressOf("10.0.0.1, 10.0.0.2")).as("only proxies").isEqualTo("10.0.0.1");
    assertThat(addressOf("2001:db8:1:2:3:4:5:6")).as("a /64").isEqualTo("2001:db8:1:2::");
    assertThat(addressOf("[2001:DB8:1:2::9]")).isEqualTo("2001:db8:1:2::");
    assertThat(addressOf("::ffff:" + ALICE)).as("IPv4 within IPv6").isEqualTo(ALICE);
  }

  @Test
  void aMalformedHopCountsAsTheProxyThatGaveIt() throws Exception {
    trust("127.0.0.1", "10.0.0.1");

    for (var hop :
        List.of("", "unknown", "localhost", "192.0.2", "192.0.2.256", ":::", "[", "[]", "%", "'")) {
      assertThat(addressOf(BOB + ", " + hop)).as(hop).isEqualTo("127.0.0.1");
      assertThat(addressOf(BOB + ", " + hop + ", 10.0.0.1")).as(hop).isEqualTo("10.0.0.1");
      assertThat(addressOf(hop + ", " + ALICE)).as(hop).isEqualTo(ALICE);
    }
  }

  @Test
  void nobodyButANamedProxyIsBelieved() throws Exception {
    assertThat(addressOf(ALICE)).isEqualTo("127.0.0.1");

    server.quotas = new Quotas(10, 10, 1);
    trust("127.0.0.2", "10.0.0.0/8", "::1");
    assertThat(addressOf(ALICE + ", 10.0.0.1")).isEqualTo("127.0.0.1");
    assertThat(guestAt(BOB).getRefusal().getCode()).isEqualTo("too-many-guests");
  }

  @Test
  void eachForwardedAddressHasItsOwnConnections() throws Exception {
    server.quotas = new Quotas(1, 10, 10);
    trust("127.0.0.1");

    assertThat(upgrade(server.socket(), 13, ALICE)).isEqualTo(101);
    assertThat(upgrade(server.socket(), 13, ALICE)).isEqualTo(429);
    assertThat(upgrade(server.socket(), 13, BOB + ", " + ALICE)).isEqualTo(429);
    assertThat(upgrade(server.socket(), 13, BOB)).isEqualTo(101);
    assertThat(upgrade(server.socket(), 13, "2001:db8::1")).isEqualTo(101);
    assertThat(upgrade(server.socket(), 13, "2001:db8::2")).isEqualTo(429);
    assertThat(upgrade(server.socket(), 13, "2001:db8:0:1::1")).isEqualTo(101);
  }

  @Test
  void eachForwardedAddressHasItsOwnGuestsAndBattles() throws Exception {
    server.quotas = new Quotas(10, 1, 1);
    trust("127.0.0.1");
    var create =
        ClientMessage.newBuilder()
            .setCreate(CreateBattle.newBuilder().setScenario("patrol"))
            .build();

    var token = Identity.token(guestAt(ALICE).getWelcome().getToken()).message();
    assertThat(guestAt(ALICE).getRefusal().getCode()).isEqualTo("too-many-guests");
    assertThat(guestAt(BOB).hasWelcome()).isTrue();

    assertThat(ask(from(ALICE), token, create).hasSeated()).isTrue();
    assertThat(ask(from(ALICE), token, create).getRefusal().getCode())
        .isEqualTo("too-many-battles");
    assertThat(ask(from(BOB), token, create).hasSeated()).isTrue();
  }

  @Test
  void anAddressBanFallsOnTheClientAndNotOnTheProxy() throws Exception {
    trust("127.0.0.1");
    var host = server.client();
    host.signIn(Identity.guest("Keeper"));
    host.request(
        ClientMessage.newBuilder()
            .setAccount(
                AccountRequest.newBuilder()
                    .setSetPassword(SetPassword.newBuilder().setPassword("a long password")))
            .build());
    var unused = server.database().change(db -> Moderation.setAdmin(db, "Keeper", true, 0));
    var ban =
        Sanction.newBuilder()
            .setPlayer(guestAt(ALICE).getWelcome().getYou().getId())
            .setAddress(true);

    host.request(
        ClientMessage.newBuilder().setAdmin(AdminRequest.newBuilder().setBan(ban)).build());

    assertThat(guestAt(ALICE).getRefusal().getCode()).isEqualTo("banned");
    assertThat(guestAt(BOB + ", " + ALICE).getRefusal().getCode()).isEqualTo("banned");
    assertThat(guestAt(ALICE + ", " + BOB).hasWelcome()).isTrue();
    assertThat(guestAt().hasWelcome()).isTrue();
  }

  // Proxies keep their sockets to the server, and use each for one client after another.
  @Test
  void aFailedUpgradeLeavesNoAddressForTheNextClientOfThatSocket() throws Exception {
    trust("127.0.0.1");
    var socket = server.socket();

    assertThat(upgrade(socket, 99, BOB)).isEqualTo(426);
    assertThat(upgrade(socket, 13, ALICE)).isEqualTo(101);

    assertThat(storedAddress(ask(socket, Identity.guest("").message()))).isEqualTo(ALICE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"caddy", "", "10.0.0.0/33", "::1/129", "10.0.0.0/", "10.0.0.1:80"})
  void aProxyIsNamedByItsAddressOrSubnet(String subnet) {
    assertThatThrownBy(() -> new Proxies(List.of("127.0.0.1", subnet))).hasMessage(subnet);
  }

  private String addressOf(String... headers) throws Exception {
    return storedAddress(guestAt(headers));
  }

  private String storedAddress(ServerMessage answer) throws Exception {
    return server
        .database()
        .change(
            db ->
                db.select(
                        "SELECT address FROM accounts WHERE id = ?",
                        answer.getWelcome().getYou().getId())
                    .mapTo(String.class)
                    .one());
  }

  private ServerMessage guestAt(String... headers) throws IOException {
    return ask(from(headers), Identity.guest("").message());
  }

  private Socket from(String... headers) throws IOException {
    var socket = server.socket();
    assertThat(upgrade(socket, 13, headers)).isEqualTo(101);
    return socket;
  }

  /** Gives the status. */
  private static int upgrade(Socket socket, int version, String... headers) throws IOException {
    var request =
        "GET /ws HTTP/1.1\r\nHost: game.test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: "
            + version
            + Arrays.stream(headers)
                .map(header -> "\r\nX-Forwarded-For: " + header)
                .collect(Collectors.joining());
    socket.getOutputStream().write((request + "\r\n\r\n").getBytes(US_ASCII));
    var head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      head.append((char) new DataInputStream(socket.getInputStream()).readUnsignedByte());
    }
    return Integer.parseInt(head.substring(9, 12));
  }

  /** Sends short messages in turn, and gives the first answer to the last. */
  private static ServerMessage ask(Socket socket, ClientMessage... messages) throws IOException {
    var in = new DataInputStream(socket.getInputStream());
    ServerMessage answer = null;
    for (var message : messages) {
      var out = socket.getOutputStream();
      out.write(new byte[] {(byte) 0x82, (byte) (0x80 | message.getSerializedSize()), 0, 0, 0, 0});
      out.write(message.toByteArray());
      assertThat(in.readUnsignedByte()).as("a binary frame").isEqualTo(0x82);
      int length = in.readUnsignedByte();
      answer =
          ServerMessage.parseFrom(in.readNBytes(length < 126 ? length : in.readUnsignedShort()));
    }
    return answer;
  }
}
