package hexfleet.host.faults;

import hexfleet.client.BattleClient;
import hexfleet.host.net.TestServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A bad network between a test's clients and its server. Each connection is a {@link Wire}. */
final class Proxy implements BeforeEachCallback, AfterEachCallback {
  /** Also for calls that a test must leave blocked while it does something else. */
  final ExecutorService threads = Executors.newCachedThreadPool();

  private final Supplier<URI> server;
  private final List<Wire> wires = new CopyOnWriteArrayList<>();
  private final List<BattleClient> clients = new CopyOnWriteArrayList<>();
  private ServerSocket listener;
  private volatile Duration delay = Duration.ZERO;

  Proxy(Supplier<URI> server) {
    this.server = server;
  }

  URI address() {
    return URI.create("http://127.0.0.1:" + listener.getLocalPort());
  }

  BattleClient client() throws IOException {
    var client = new BattleClient(address(), TestServer.PATIENCE);
    clients.add(client);
    return client;
  }

  /** The connection made last. */
  Wire newest() {
    return wires.get(wires.size() - 1);
  }

  Wire oldest() {
    return wires.get(0);
  }

  int connections() {
    return wires.size();
  }

  /** Holds up everything on later connections, each way. */
  void delay(Duration each) {
    delay = each;
  }

  @Override
  public void beforeEach(ExtensionContext context) throws IOException {
    listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    threads.submit(
        () -> {
          while (true) {
            var wire = new Wire(listener.accept(), server.get().getPort(), delay);
            wires.add(wire);
            wire.start(threads);
          }
        });
  }

  @Override
  public void afterEach(ExtensionContext context) throws IOException {
    clients.forEach(BattleClient::close);
    listener.close();
    for (var wire : wires) {
      wire.cut();
    }
    threads.shutdownNow();
  }
}
