package hexfleet.host.cluster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hexfleet.host.store.Rows;
import hexfleet.protocol.messages.cluster.Envelope;
import hexfleet.protocol.messages.cluster.Letter;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;

/** One node's network to a service of the tests', which a test can freeze, cut or make lossy. */
final class Cable implements AutoCloseable {
  /** For NATS: every payload that was on its way to the node. */
  final List<byte[]> payloads = new CopyOnWriteArrayList<>();

  /** For NATS: what the node is told, in place of the server's own limit. */
  volatile int maxPayload = 1024 * 1024;

  private final URI service;
  private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private volatile CompletableFuture<?> thawed = CompletableFuture.completedFuture(0);
  private volatile boolean cut;
  private volatile Predicate<Envelope> loses = envelope -> false;

  Cable(String url) throws IOException {
    service = URI.create(url);
    threads.submit(
        () -> {
          while (true) {
            connect(listener.accept());
          }
        });
  }

  String url() {
    return service.toString().replace(":" + service.getPort(), ":" + listener.getLocalPort());
  }

  void freeze() {
    thawed = new CompletableFuture<>();
  }

  void cut() throws IOException {
    cut = true;
    for (var socket : sockets) {
      socket.close();
    }
  }

  void mend() {
    cut = false;
    thawed.complete(null);
  }

  void lose(Predicate<Envelope> which) {
    loses = which;
  }

  /** Completes when the next such letter has been lost. */
  CompletableFuture<Letter> loseNext(Predicate<Letter> which) {
    var lost = new CompletableFuture<Letter>();
    lose(envelope -> which.test(letterIn(envelope)) && lost.complete(letterIn(envelope)));
    return lost;
  }

  List<Letter> letters() {
    return payloads.stream()
        .map(payload -> letterIn(Rows.parse(Envelope.parser(), payload)))
        .toList();
  }

  static Letter letterIn(Envelope envelope) {
    return envelope.getContinues() || envelope.getUnfinished()
        ? Letter.getDefaultInstance()
        : Rows.parse(Letter.parser(), envelope.getPart().toByteArray());
  }

  @Override
  public void close() throws IOException {
    listener.close();
    cut();
    thawed.complete(null);
    threads.shutdownNow();
  }

  private void connect(Socket node) throws IOException {
    if (cut) {
      node.close();
      return;
    }
    var far = new Socket(service.getHost(), service.getPort());
    for (var socket : List.of(node, far)) {
      socket.setTcpNoDelay(true);
      sockets.add(socket);
    }
    threads.submit(() -> carry(node, far, false));
    threads.submit(() -> carry(far, node, service.getScheme().equals("nats")));
  }

  private int carry(Socket from, Socket to, boolean fromNats) throws IOException {
    try (from;
        to) {
      var in = new DataInputStream(new BufferedInputStream(from.getInputStream()));
      try {
        while (true) {
          byte[] bytes = fromNats ? natsFrame(in) : some(in);
          thawed.join();
          to.getOutputStream().write(bytes);
        }
      } finally {
        thawed.join();
      }
    }
  }

  private static byte[] some(DataInputStream in) throws IOException {
    var bytes = new ByteArrayOutputStream();
    bytes.write(in.readByte());
    bytes.write(in.readNBytes(in.available()));
    return bytes.toByteArray();
  }

  private byte[] natsFrame(DataInputStream in) throws IOException {
    var frame = new ByteArrayOutputStream();
    for (int next = 0; next != '\n'; ) {
      next = in.readByte();
      frame.write(next);
    }
    String line = frame.toString(ISO_8859_1);
    if (!line.startsWith("MSG ")) {
      return line.replaceFirst("\"max_payload\":\\d+", "\"max_payload\":" + maxPayload)
          .getBytes(ISO_8859_1);
    }
    byte[] payload = in.readNBytes(Integer.parseInt(line.substring(line.lastIndexOf(' ')).strip()));
    payloads.add(payload);
    frame.write(payload);
    frame.write(in.readNBytes(2));
    return loses.test(Envelope.parseFrom(payload)) ? new byte[0] : frame.toByteArray();
  }
}
