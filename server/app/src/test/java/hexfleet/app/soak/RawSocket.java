package hexfleet.app.soak;

import static java.nio.charset.StandardCharsets.US_ASCII;

import hexfleet.protocol.messages.ClientMessage;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/** A connection to a server on loopback that speaks by hand, so that it can behave badly. */
final class RawSocket implements AutoCloseable {
  static final byte[] PING = frame(0x89, new byte[0]);
  static final byte[] GARBAGE = frame(0x82, new byte[] {-1, -1});

  private static final int TIMEOUT_MILLIS = 10_000;
  private static final int SMALL_BUFFER = 4096;

  private final SocketChannel channel = SocketChannel.open();
  private final ByteBuffer scrap = ByteBuffer.allocate(SMALL_BUFFER);

  /** Connects from 127.0.0.{@code source}, since the server limits each address by itself. */
  RawSocket(int source, int port) throws IOException {
    this(source, port, SMALL_BUFFER);
  }

  RawSocket(int source, int port, int receiveBuffer) throws IOException {
    try {
      channel.setOption(StandardSocketOptions.SO_RCVBUF, receiveBuffer);
      channel.bind(loopback(source, 0));
      channel.socket().connect(loopback(1, port), TIMEOUT_MILLIS);
      channel.socket().setSoTimeout(TIMEOUT_MILLIS);
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  static byte[] frame(ClientMessage.Builder message) {
    return frame(0x82, message.build().toByteArray());
  }

  static byte[] request(String path, String headers) {
    return ("GET " + path + " HTTP/1.1\r\nHost: 127.0.0.1\r\n" + headers + "\r\n")
        .getBytes(US_ASCII);
  }

  private static InetSocketAddress loopback(int host, int port) throws IOException {
    return new InetSocketAddress(
        InetAddress.getByAddress(new byte[] {127, 0, 0, (byte) host}), port);
  }

  // Masked with zeros. No message that a server takes needs a length of more than two bytes.
  static byte[] frame(int kind, byte[] payload) {
    boolean isLong = payload.length > 125;
    var frame = ByteBuffer.allocate((isLong ? 8 : 6) + payload.length).put((byte) kind);
    if (isLong) {
      frame.put((byte) (0x80 | 126)).putShort((short) payload.length);
    } else {
      frame.put((byte) (0x80 | payload.length));
    }
    return frame.putInt(0).put(payload).array();
  }

  void upgrade() throws IOException {
    var socket = channel.socket();
    channel.configureBlocking(true);
    socket
        .getOutputStream()
        .write(
            request(
                "/ws",
                """
                Upgrade: websocket\r
                Connection: Upgrade\r
                Sec-WebSocket-Version: 13\r
                Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
                """));
    var head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      int next = socket.getInputStream().read();
      if (next < 0) {
        throw new EOFException();
      }
      head.append((char) next);
    }
    if (head.indexOf("HTTP/1.1 101") != 0) {
      throw new IOException("Not upgraded: " + head);
    }
  }

  /** For reading and writing that wait. */
  Socket socket() {
    return channel.socket();
  }

  /** Never waits: a server that has stopped taking bytes counts as one that has hung up. */
  void send(byte[] bytes, int times) throws IOException {
    var all = ByteBuffer.allocate(bytes.length * times);
    for (int time = 0; time < times; time++) {
      all.put(bytes);
    }
    channel.configureBlocking(false);
    channel.write(all.flip());
    if (all.hasRemaining()) {
      throw new IOException("The server takes no more");
    }
  }

  /** Throws away what has come, without waiting. False once the server has hung up. */
  boolean drain() {
    try {
      channel.configureBlocking(false);
      int read;
      do {
        read = channel.read(scrap.clear());
      } while (read > 0);
      return read == 0;
    } catch (IOException reset) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
