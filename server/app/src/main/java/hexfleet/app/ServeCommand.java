package hexfleet.app;

import hexfleet.host.content.BadContent;
import hexfleet.host.content.Library;
import hexfleet.host.net.Quotas;
import hexfleet.host.net.Server;
import hexfleet.host.store.Store;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Run the server.")
final class ServeCommand implements Callable<Integer> {
  private final CountDownLatch closed = new CountDownLatch(1);

  @Spec CommandSpec spec;

  @Mixin DataFolder data;

  @Option(names = "--port", description = "0 picks a free one. Default: 8080")
  int port = 8080;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "0.0.0.0 lets other machines in. Default: 127.0.0.1")
  String bind = "127.0.0.1";

  @Option(
      names = "--public-url",
      paramLabel = "URL",
      description =
          "Where players reach it through a proxy or tunnel. Sets the links and the allowed Origin.")
  @Nullable URI publicUrl;

  @Option(
      names = "--max-connections-per-address",
      paramLabel = "N",
      description = "Default: " + Quotas.CONNECTIONS)
  int maxConnections = Quotas.CONNECTIONS;

  @Option(
      names = "--max-new-battles-per-hour",
      paramLabel = "N",
      description = "For each address. Default: " + Quotas.BATTLES_AN_HOUR)
  int maxBattles = Quotas.BATTLES_AN_HOUR;

  @Override
  public Integer call() throws BadContent, BadInput, InterruptedException {
    BadInput.requireWithin("--max-connections-per-address", maxConnections, 1, Integer.MAX_VALUE);
    BadInput.requireWithin("--max-new-battles-per-hour", maxBattles, 1, Integer.MAX_VALUE);
    BadInput.requireWithin("--port", port, 0, 65_535);
    InetSocketAddress address = new InetSocketAddress(bind, port);
    if (address.isUnresolved()) {
      throw new BadInput("--bind " + bind + " is not an address of this machine.");
    }
    URI url = publicUrl();
    Library library = data.library();
    try (Store store = openStore();
        Server server =
            listen(
                new Server.Settings(
                    address, url, library, store, new Quotas(maxConnections, maxBattles)))) {
      CountDownLatch stop = stopSignal();
      String host =
          address.getAddress().isAnyLocalAddress()
              ? "127.0.0.1"
              : bind.contains(":") ? "[" + bind + "]" : bind;
      PrintWriter out = spec.commandLine().getOut();
      out.println("http://" + host + ":" + server.port());
      out.println("Data folder: " + data.path.toAbsolutePath());
      if (url != null) {
        out.println("Players must open " + url);
      }
      stop.await();
      return 0;
    } catch (IOException e) {
      throw new BadInput(
          "Cannot use " + data.path + " as the data folder: " + e.getMessage() + ".");
    } finally {
      closed.countDown();
    }
  }

  /** Opens on SIGTERM or Ctrl-C. The JVM then waits until the server and the store are closed. */
  private CountDownLatch stopSignal() {
    CountDownLatch stop = new CountDownLatch(1);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  stop.countDown();
                  try {
                    closed.await();
                  } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                  }
                }));
    return stop;
  }

  private Server listen(Server.Settings settings) throws BadInput {
    try {
      return new Server(settings);
    } catch (IOException e) {
      throw new BadInput(
          "Cannot listen on "
              + bind
              + " port "
              + port
              + " ("
              + e.getMessage()
              + "). Try another --port.");
    }
  }

  private @Nullable URI publicUrl() throws BadInput {
    URI url = publicUrl;
    if (url == null) {
      return null;
    }
    if (url.getHost() == null || !url.toString().matches("https?://[^?#@]+")) {
      throw new BadInput(
          "--public-url must be an http or https address, such as https://example.org/fleet/.");
    }
    return url.getPath().endsWith("/") ? url : URI.create(url + "/");
  }

  private Store openStore() throws IOException {
    for (String folder : DataFolder.CONTENT) {
      Files.createDirectories(data.path.resolve(folder));
    }
    return new Store(data.path);
  }
}
