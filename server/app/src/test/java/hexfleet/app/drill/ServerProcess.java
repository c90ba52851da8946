package hexfleet.app.drill;

import static java.nio.charset.StandardCharsets.UTF_8;

import hexfleet.app.Hexfleet;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The real server as a child process, from this class path, always on one port and one folder. */
public final class ServerProcess implements AutoCloseable {
  public static final List<String> NO_QUOTAS =
      List.of(
          "--max-connections-per-address=1000000",
          "--max-new-battles-per-hour=1000000",
          "--max-new-guests-per-hour=1000000");

  private final Path folder;
  private final List<String> javaOptions;
  private final List<String> serveOptions;
  private final Thread lastResort = new Thread(this::kill);
  private volatile Process process;
  private volatile int port;

  /** Listens before it returns. */
  public ServerProcess(Path folder, List<String> javaOptions, List<String> serveOptions)
      throws IOException {
    this.folder = folder;
    this.javaOptions = javaOptions;
    this.serveOptions = serveOptions;
    launch();
    Runtime.getRuntime().addShutdownHook(lastResort);
    awaitListening();
  }

  public static Path dataIn(Path folder) {
    return folder.resolve("data");
  }

  void launch() throws IOException {
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(javaOptions);
    // A killed server cannot delete the native libraries that it unpacked.
    command.add("-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")));
    command.add("--enable-native-access=ALL-UNNAMED");
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Hexfleet.class.getName()));
    command.addAll(List.of("serve", "--port", "" + port, "--data", dataIn(folder).toString()));
    command.addAll(serveOptions);
    process =
        new ProcessBuilder(command)
            .redirectError(ProcessBuilder.Redirect.appendTo(log().toFile()))
            .start();
  }

  void awaitListening() throws IOException {
    var out = process.inputReader(UTF_8);
    for (var line = out.readLine(); line != null; line = out.readLine()) {
      if (line.startsWith("http://")) {
        port = URI.create(line).getPort();
        return;
      }
    }
    throw new IOException("The server did not start:\n" + Files.readString(log()));
  }

  public URI address() {
    return URI.create("http://127.0.0.1:" + port);
  }

  public long pid() {
    return process.pid();
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  /** The lines of its log, over all its lives, that report a fault. */
  public List<String> errors() throws IOException {
    return Files.readAllLines(log()).stream()
        .filter(line -> line.contains(" ERROR ") || line.contains("OutOfMemory"))
        .toList();
  }

  /** Whether /healthz says so within a second. */
  boolean isHealthy() {
    try {
      var check = (HttpURLConnection) address().resolve("/healthz").toURL().openConnection();
      check.setConnectTimeout(1_000);
      check.setReadTimeout(1_000);
      check.getInputStream().close();
      return true;
    } catch (IOException unwell) {
      return false;
    }
  }

  void signal(String name) throws IOException {
    Services.run("sh", "-c", "kill -" + name + " " + pid());
  }

  /** With SIGTERM, and waits until it has gone. */
  void terminate() throws IOException, InterruptedException {
    process.destroy();
    if (!process.waitFor(1, TimeUnit.MINUTES)) {
      throw new IOException("a server was still running a minute after SIGTERM");
    }
  }

  /** After SIGKILL. It listens before this returns. */
  public void restart() throws IOException {
    kill();
    launch();
    awaitListening();
  }

  /** With SIGKILL. */
  void kill() {
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() {
    kill();
    Runtime.getRuntime().removeShutdownHook(lastResort);
  }

  private Path log() {
    return folder.resolve("server.log");
  }
}
