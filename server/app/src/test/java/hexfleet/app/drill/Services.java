package hexfleet.app.drill;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** A PostgreSQL and a NATS of the drill's own, from scripts/services. */
final class Services implements AutoCloseable {
  private final Path script;
  private final Path logs;

  // Not among the drill's files, which PostgreSQL's user may be unable to reach.
  private final Path folder = Files.createTempDirectory(Path.of("/tmp"), "hexfleet-services.");

  private final Thread lastResort = new Thread(this::remove);

  Services(Path script, Path logs) throws IOException {
    this.script = script;
    this.logs = logs;
    Runtime.getRuntime().addShutdownHook(lastResort);
    run(script, "start", folder);
  }

  /** Waits for it, and throws what it printed if it fails. */
  static void run(Object... command) throws IOException {
    var words = List.of(command).stream().map(Object::toString).toList();
    var process = new ProcessBuilder(words).redirectErrorStream(true).start();
    var printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(String.join(" ", words) + " failed: " + printed);
    }
  }

  /** That of "DATABASE" or "NATS". */
  String url(String name) throws IOException {
    var start = "export HEXFLEET_TEST_" + name + "=";
    return Files.readAllLines(folder.resolve("env")).stream()
        .filter(line -> line.startsWith(start))
        .findFirst()
        .orElseThrow()
        .substring(start.length());
  }

  void stop(String service) throws IOException {
    run(script, "stop", folder, service);
  }

  void start(String service) throws IOException {
    run(script, "start", folder, service);
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(lastResort);
    remove();
  }

  private void remove() {
    try {
      run(script, "stop", folder);
      for (var service : List.of("postgres", "nats")) {
        Files.copy(folder.resolve(service + "/log"), logs.resolve(service + ".log"));
      }
      try (var files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
