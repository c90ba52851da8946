package hexfleet.app;

import hexfleet.host.cluster.NatsUrl;
import hexfleet.host.cluster.Node;
import hexfleet.host.content.Library;
import hexfleet.host.net.Server;
import hexfleet.host.net.Settings;
import hexfleet.host.store.Backup;
import hexfleet.host.store.Database;
import hexfleet.host.store.Postgres;
import hexfleet.host.store.Sqlite;
import hexfleet.host.store.Store;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "serve",
    description = "Run the server.",
    footer =
        "Each option can be an environment variable instead: --public-url is HEXFLEET_PUBLIC_URL.")
final class ServeCommand implements Callable<Integer> {
  private final CountDownLatch closed = new CountDownLatch(1);

  @Spec CommandSpec spec;

  @Mixin DataFolder data;

  @Mixin DatabaseOption databaseOption;

  @Mixin ServeOptions options;

  @Option(
      names = "--nats",
      paramLabel = "URL",
      description =
          "Joins a cluster, as nats://user:password@host:4222. It needs --database. HEXFLEET_NATS keeps the password out of the list of processes.")
  @Nullable String nats;

  @Override
  public Integer call() throws BadInput, InterruptedException {
    Settings settings = options.settings();
    InetSocketAddress metrics = options.metricsAddress();
    Library library = Library.stock().withSoundFilesOf(data.path);
    Logger log = LoggerFactory.getLogger(ServeCommand.class);
    library.skipped().forEach(errors -> log.error("Skipped a broken file:\n{}", errors));
    Database database = databaseOption.orIn(data);
    makeFolders();
    try {
      if (nats == null) {
        serveAlone(settings, library, database, metrics);
      } else {
        serveAsNode(settings, library, database, metrics, nats);
      }
      return 0;
    } finally {
      closed.countDown();
    }
  }

  private void serveAlone(
      Settings settings, Library library, Database database, @Nullable InetSocketAddress metrics)
      throws BadInput, InterruptedException {
    try (Store store = new Store(database, false);
        Server server = listen(settings, library, store)) {
      int metricsPort = metrics == null ? 0 : serveMetrics(server, metrics);
      CountDownLatch stop = stopSignal();
      announce(settings, server.port(), database, metrics, metricsPort);
      store.lost().thenRun(stop::countDown);
      stop.await();
      if (store.lost().isDone()) {
        throw DatabaseOption.cannotUse(database, store.lost().join());
      }
    } catch (IOException e) {
      throw DatabaseOption.cannotUse(database, e.getMessage());
    }
  }

  private void serveAsNode(
      Settings settings,
      Library library,
      Database database,
      @Nullable InetSocketAddress metrics,
      String natsText)
      throws BadInput, InterruptedException {
    NatsUrl url;
    try {
      url = new NatsUrl(natsText);
    } catch (IOException e) {
      throw new BadInput("--nats " + e.getMessage() + ".");
    }
    if (!(database instanceof Postgres postgres)) {
      throw new BadInput("--nats needs --database, since the nodes of a cluster share PostgreSQL.");
    }
    try (Node node = new Node(settings, library, postgres, url, metrics)) {
      CountDownLatch stop = stopSignal();
      announce(settings, node.port(), database, metrics, node.metricsPort());
      spec.commandLine().getOut().println("Cluster node: " + node.number());
      stop.await();
    } catch (Node.CannotStart e) {
      throw switch (e.part) {
        case NATS -> new BadInput("Cannot use " + url + ": " + e.getMessage() + ".");
        case DATABASE -> DatabaseOption.cannotUse(database, e.getMessage());
        case PORT -> cannotListen(settings.address, "--port", e);
        case METRICS_PORT -> cannotListen(Objects.requireNonNull(metrics), "--metrics-port", e);
      };
    }
  }

  private void announce(
      Settings settings,
      int port,
      Database database,
      @Nullable InetSocketAddress metrics,
      int metricsPort) {
    PrintWriter out = spec.commandLine().getOut();
    out.println(url(settings.address, port));
    out.println("Data folder: " + data.path.toAbsolutePath());
    if (database instanceof Postgres) {
      out.println("Database: " + database);
    }
    if (settings.publicUrl != null) {
      out.println("Players must open " + settings.publicUrl);
    }
    if (metrics != null) {
      out.println("Metrics: " + url(metrics, metricsPort) + "/metrics");
    }
  }

  /** Opens on SIGTERM or Ctrl-C. The JVM then waits until the server and the store are closed. */
  private CountDownLatch stopSignal() {
    CountDownLatch stop = new CountDownLatch(1);
    Shutdown.onSignal(stop::countDown, closed);
    return stop;
  }

  private static Server listen(Settings settings, Library library, Store store) throws BadInput {
    try {
      return new Server(settings, library, store);
    } catch (IOException e) {
      throw cannotListen(settings.address, "--port", e);
    }
  }

  private static int serveMetrics(Server server, InetSocketAddress address) throws BadInput {
    try {
      return server.serveMetrics(address);
    } catch (IOException e) {
      throw cannotListen(address, "--metrics-port", e);
    }
  }

  private static BadInput cannotListen(InetSocketAddress address, String option, Exception why) {
    return new BadInput(
        "Cannot listen on "
            + address.getHostString()
            + " port "
            + address.getPort()
            + " ("
            + why.getMessage()
            + "). Try another "
            + option
            + ".");
  }

  private static String url(InetSocketAddress address, int port) {
    String host = address.getAddress().isAnyLocalAddress() ? "127.0.0.1" : address.getHostString();
    return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
  }

  private void makeFolders() throws BadInput {
    try {
      for (String folder : Backup.CONTENT) {
        if (!Files.exists(data.path.resolve(folder), LinkOption.NOFOLLOW_LINKS)) {
          Files.createDirectories(data.path.resolve(folder));
        }
      }
    } catch (IOException e) {
      throw DatabaseOption.cannotUse(new Sqlite(data.path), e.getMessage());
    }
  }
}
