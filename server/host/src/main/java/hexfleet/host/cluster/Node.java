package hexfleet.host.cluster;

import hexfleet.host.content.Library;
import hexfleet.host.net.Server;
import hexfleet.host.net.Settings;
import hexfleet.host.store.Postgres;
import hexfleet.host.store.Store;
import io.nats.client.Connection;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A server that is one of a cluster. If it loses its lease it throws away everything that it had,
 * clients and all, and starts again on the same port under a new number.
 */
public final class Node implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Node.class);
  private static final long RETRY_MILLIS = 1_000;

  /** What a node needs in order to start. */
  public enum Part {
    NATS,
    DATABASE,
    PORT,
    METRICS_PORT
  }

  /** The message says what is wrong with that part, for the host to read. */
  public static final class CannotStart extends Exception {
    private static final long serialVersionUID = 1;

    public final Part part;

    CannotStart(Part part, @Nullable String why) {
      super(why);
      this.part = part;
    }
  }

  private final Settings settings;
  private final Library library;
  private final Postgres database;
  private final NatsUrl nats;
  private final CompletableFuture<String> stopping = new CompletableFuture<>();

  /** What the present run has opened, the last first. */
  private final Deque<AutoCloseable> opened = new ArrayDeque<>();

  private final Thread keeper = new Thread(this::keep, "node-keeper");
  private volatile @Nullable InetSocketAddress metrics;
  private volatile Run run;
  private volatile Server server;

  /** Has joined the cluster, and listens, before it returns. {@code metrics} may be absent. */
  public Node(
      Settings settings,
      Library library,
      Postgres database,
      NatsUrl nats,
      @Nullable InetSocketAddress metrics)
      throws CannotStart, InterruptedException {
    this.settings = settings;
    this.library = library;
    this.database = database;
    this.nats = nats;
    this.metrics = metrics;
    start();
    keeper.start();
  }

  /** That of its present run. */
  public int number() {
    return run.node();
  }

  public int port() {
    return settings.address.getPort();
  }

  /** 0 if it serves none. */
  public int metricsPort() {
    InetSocketAddress address = metrics;
    return address == null ? 0 : address.getPort();
  }

  /** Hands its battles over to the others. */
  @Override
  public void close() {
    stopping.complete("");
    try {
      keeper.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  Server server() {
    return server;
  }

  private void start() throws CannotStart, InterruptedException {
    Part part = Part.NATS;
    boolean started = false;
    try {
      Connection connection = closing(nats.connect());
      part = Part.DATABASE;
      Store store = closing(new Store(database, true));
      Run next = closing(new Run(database, store, connection));
      part = Part.PORT;
      server = closing(new Server(settings, library, store, next));
      opened.push(next::stopTaking);
      next.requireJoined();
      settings.address = new InetSocketAddress(settings.address.getAddress(), server.port());
      part = Part.METRICS_PORT;
      InetSocketAddress asked = metrics;
      if (asked != null) {
        metrics = new InetSocketAddress(asked.getAddress(), server.serveMetrics(asked));
      }
      run = next;
      started = true;
    } catch (IOException e) {
      throw new CannotStart(part, e.getMessage());
    } finally {
      if (!started) {
        stop();
      }
    }
  }

  private void keep() {
    try {
      while (true) {
        Object why = CompletableFuture.anyOf(stopping, run.lost).join();
        if (!stopping.isDone()) {
          LOG.error("Node {} starts again, since {}", run.node(), why);
        }
        stop();
        if (!startAgain()) {
          return;
        }
        LOG.info("This is now node {}", run.node());
      }
    } catch (InterruptedException e) {
      LOG.error("This node has stopped, since its thread was interrupted");
    }
  }

  private boolean startAgain() throws InterruptedException {
    String told = "";
    while (!stopping.isDone()) {
      try {
        start();
        return true;
      } catch (CannotStart | RuntimeException e) {
        String why =
            e instanceof CannotStart cannot ? cannot.part + ": " + e.getMessage() : e.toString();
        if (!why.equals(told)) {
          LOG.warn("This node cannot start yet, and will keep trying. {}", why);
          told = why;
        }
        Thread.sleep(RETRY_MILLIS);
      }
    }
    return false;
  }

  private void stop() {
    while (!opened.isEmpty()) {
      try {
        opened.pop().close();
      } catch (Exception e) {
        LOG.warn("A part of this node did not close cleanly", e);
      }
    }
  }

  private <T extends AutoCloseable> T closing(T part) {
    opened.push(part);
    return part;
  }
}
