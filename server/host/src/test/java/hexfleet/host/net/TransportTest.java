package hexfleet.host.net;

import static hexfleet.host.net.TestServer.latest;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.Stock;
import hexfleet.protocol.messages.CatalogueRequest;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.Until;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** HTTP and WebSocket framing, spoken by hand so that it can be spoken badly. */
class TransportTest {
  private static final int TEXT = 0x81;
  private static final int BINARY = 0x82;
  private static final int FIRST_FRAGMENT = 0x02;
  private static final int CONTINUATION = 0x00;
  private static final int CLOSE = 0x88;
  private static final int PING = 0x89;

  @RegisterExtension final TestServer server = new TestServer();

  @RegisterExtension
  final TestServer proxied =
      new TestServer(Stock.LIBRARY, URI.create("https://example.org:443/fleet/"));

  private static String head(Socket socket, String request) throws IOException {
    socket.getOutputStream().write((request.replace("\n", "\r\n") + "\r\n").getBytes(UTF_8));
    var head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      head.append((char) new DataInputStream(socket.getInputStream()).readUnsignedByte());
    }
    return head.toString();
  }

  private static String upgrade(Socket socket, String path, String headers) throws IOException {
    return head(
        socket,
        "GET "
            + path
            + " HTTP/1.1\nHost: game.test\nUpgrade: websocket\nConnection: Upgrade\nSec-WebSocket-Version: 13\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\n"
            + headers);
  }

  /** Masked with zeros. It claims one length, and may hold another. */
  private static byte[] frame(int kind, int claimed, byte[] payload) {
    var frame = ByteBuffer.allocate(14 + payload.length).put((byte) kind);
    if (claimed < 126) {
      frame.put((byte) (0x80 | claimed));
    } else if (claimed < 65_536) {
      frame.put((byte) 0xFE).putShort((short) claimed);
    } else {
      frame.put((byte) 0xFF).putLong(claimed);
    }
    frame.putInt(0).put(payload);
    return Arrays.copyOf(frame.array(), frame.position());
  }

  private static byte[] frame(int kind, byte... payload) {
    return frame(kind, payload.length, payload);
  }

  /** Sends frames, and gives the status that the server closes with, once it has closed. */
  private int closeStatus(List<byte[]> frames) throws IOException {
    var socket = server.socket();
    assertThat(upgrade(socket, "/ws", "")).startsWith("HTTP/1.1 101");
    var all = new ByteArrayOutputStream();
    frames.forEach(all::writeBytes);
    socket.getOutputStream().write(all.toByteArray());
    var in = new DataInputStream(socket.getInputStream());
    while (true) {
      int kind = in.readUnsignedByte();
      var payload = in.readNBytes(in.readUnsignedByte());
      if (kind == CLOSE) {
        return ByteBuffer.wrap(payload).getShort();
      }
    }
  }

  @Test
  void aMalformedOversizedOrFloodingConnectionIsClosedAndNoOtherIs() throws IOException {
    var duel = server.duel();
    var half = new byte[Limits.MESSAGE_BYTES / 2 + 1];

    assertThat(closeStatus(List.of(frame(BINARY, (byte) 0xFF, (byte) 0xFF)))).isEqualTo(1007);
    assertThat(closeStatus(List.of(frame(TEXT, (byte) 'a')))).isEqualTo(1003);
    assertThat(closeStatus(List.of(frame(0x83)))).isEqualTo(1002);
    assertThat(closeStatus(List.of(frame(BINARY, Limits.MESSAGE_BYTES + 1, new byte[0]))))
        .isEqualTo(1009);
    assertThat(closeStatus(List.of(frame(FIRST_FRAGMENT, half), frame(CONTINUATION, half))))
        .isEqualTo(1009);
    assertThat(closeStatus(Collections.nCopies(2 * Limits.MESSAGE_BURST, frame(PING))))
        .isEqualTo(1008);

    duel.first().commit(Until.UNTIL_NEXT_PHASE, List.of());
    duel.second().commit(Until.UNTIL_NEXT_PHASE, List.of());
    assertThat(latest(duel.first()).getPhase()).isEqualTo(1);
  }

  @Test
  void aMessageOfNoKnownKindIsRefusedAndTheLinkStays() throws IOException {
    var link = server.link();

    link.send(ClientMessage.getDefaultInstance());
    link.send(
        ClientMessage.newBuilder().setCatalogue(CatalogueRequest.getDefaultInstance()).build());

    assertThat(link.receive(TestServer.PATIENCE).getRefusal().getCode()).isEqualTo("unknown-value");
    assertThat(link.receive(TestServer.PATIENCE).getCatalogue().getBotsList()).contains("cadet");
  }

  @Test
  void theOriginMustMatchTheHostOrThePublicUrl() throws IOException {
    assertThat(upgrade(server.socket(), "/ws?from=bookmark", "Origin: http://game.test\n"))
        .startsWith("HTTP/1.1 101");
    assertThat(upgrade(server.socket(), "/ws", "Origin: http://elsewhere.test\n"))
        .startsWith("HTTP/1.1 403");
    assertThat(upgrade(server.socket(), "/ws", "Origin: null\n")).startsWith("HTTP/1.1 403");
    assertThat(upgrade(proxied.socket(), "/ws", "Origin: https://example.org\n"))
        .startsWith("HTTP/1.1 101");
    assertThat(upgrade(proxied.socket(), "/ws", "Origin: http://game.test\n"))
        .startsWith("HTTP/1.1 403");
    assertThat(proxied.client().catalogue().getPublicUrl()).endsWith("/fleet/");
  }

  @ParameterizedTest
  @CsvSource({
    "GET /healthz, 200",
    "HEAD /healthz, 200",
    "GET /, 200",
    "POST /, 405",
    "GET /ws, 400",
    "GET /missing.js, 404",
    "GET /../outside.html, 404",
    "GET /%2e%2e/outside.html, 404",
    "GET /%zz, 404"
  })
  void onlyTheClientsOwnFilesAreServed(String request, int status) throws IOException {
    assertThat(head(server.socket(), request + " HTTP/1.1\nHost: game.test\n"))
        .startsWith("HTTP/1.1 " + status)
        .contains("content-security-policy: default-src 'self'");
  }

  @Test
  void aConnectionThatNeverFinishesItsHandshakeIsClosed() throws IOException {
    var socket = server.socket();
    socket.getOutputStream().write("GET /ws HTTP/1.1\r\n".getBytes(UTF_8));

    assertThat(socket.getInputStream().read()).isEqualTo(-1);
  }
}
