package hexfleet.app;

import hexfleet.host.content.BadContent;
import hexfleet.host.net.Server;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Run the server.")
final class ServeCommand implements Callable<Integer> {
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

  @Override
  public Integer call() throws BadContent, BadInput {
    BadInput.requireWithin("--port", port, 0, 65_535);
    InetSocketAddress address = new InetSocketAddress(bind, port);
    if (address.isUnresolved()) {
      throw new BadInput("--bind " + bind + " is not an address of this machine.");
    }
    Server.Settings settings = new Server.Settings(address, publicUrl(), data.library());
    createFolders();
    try (Server server = new Server(settings)) {
      Runtime.getRuntime().addShutdownHook(new Thread(server::close));
      String host =
          address.getAddress().isAnyLocalAddress()
              ? "127.0.0.1"
              : bind.contains(":") ? "[" + bind + "]" : bind;
      PrintWriter out = spec.commandLine().getOut();
      out.println("http://" + host + ":" + server.port());
      out.println("Data folder: " + data.path.toAbsolutePath());
      if (settings.publicUrl() != null) {
        out.println("Players must open " + settings.publicUrl());
      }
      server.awaitClose();
      return 0;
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

  private void createFolders() throws BadInput {
    try {
      Files.createDirectories(data.path.resolve("ships"));
      Files.createDirectories(data.path.resolve("scenarios"));
    } catch (IOException e) {
      throw new BadInput(
          "Cannot use " + data.path + " as the data folder (" + e.getMessage() + ").");
    }
  }
}
