package hexfleet.host.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;

/** One connection through the {@link Proxy}, which a test can tap, freeze or cut. */
final class Wire {
  private static final int BUFFER_BYTES = 8192;

  private final Socket client;
  private final Socket server = new Socket();
  private final Duration delay;
  private final Direction up = new Direction();
  private final Direction down = new Direction();
  private final CountDownLatch isCut = new CountDownLatch(1);

  Wire(Socket client, int serverPort, Duration delay) throws IOException {
    this.client = client;
    this.delay = delay;
    client.setTcpNoDelay(true);
    server.setTcpNoDelay(true);
    // Small, so that the server soon feels a frozen wire.
    server.setReceiveBufferSize(BUFFER_BYTES);
    server.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), serverPort));
  }

  void start(ExecutorService threads) {
    threads.submit(() -> up.carry(client, server));
    threads.submit(() -> down.carry(server, client));
  }

  /** Nothing more reaches the client, not even a close. */
  void freezeAnswers() {
    down.frozen = true;
  }

  /** Nothing more reaches either end, not even a close. */
  void freeze() {
    up.frozen = true;
    freezeAnswers();
  }

  /** Freezes it when the client next sends this text, which may be the last to get through. */
  void freezeAt(String text, boolean getsThrough) {
    up.watcher =
        sent -> {
          if (sent.contains(text)) {
            freezeAnswers();
            up.frozen = !getsThrough;
          }
        };
  }

  /** Closes both ends. Whatever was held up is lost. */
  void cut() throws IOException {
    isCut.countDown();
    client.close();
    server.close();
  }

  /** All that has reached the client, a character for each byte. */
  String answers() {
    return down.carried.toString(ISO_8859_1);
  }

  private final class Direction {
    private final ByteArrayOutputStream carried = new ByteArrayOutputStream();
    private volatile boolean frozen;
    private volatile Consumer<String> watcher = sent -> {};

    Void carry(Socket from, Socket to) throws IOException, InterruptedException {
      var bytes = new byte[BUFFER_BYTES];
      try {
        int count;
        while ((count = from.getInputStream().read(bytes)) >= 0) {
          watcher.accept(new String(bytes, 0, count, ISO_8859_1));
          if (frozen) {
            break;
          }
          Thread.sleep(delay.toMillis());
          carried.write(bytes, 0, count);
          to.getOutputStream().write(bytes, 0, count);
        }
      } finally {
        if (frozen) {
          isCut.await();
        }
        cut();
      }
      return null;
    }
  }
}
