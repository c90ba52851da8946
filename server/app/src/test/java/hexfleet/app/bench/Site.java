package hexfleet.app.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import hexfleet.app.drill.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A folder with a data folder in it, and the real programs run on that. The launcher is
 * scripts/hexfleet.
 */
record Site(Path folder, Path launcher) {

  Site within(String name) throws IOException {
    return new Site(Files.createDirectories(folder.resolve(name)), launcher);
  }

  Path data() {
    return ServerProcess.dataIn(folder);
  }

  /** A ship or scenario of the host's own, such as "ships/anvil". */
  void write(String name, String yaml) throws IOException {
    var file = data().resolve(name + ".yaml");
    Files.createDirectories(file.getParent());
    Files.writeString(file, yaml);
  }

  /** With a heap of 1 GB. It returns once the server has printed its address. */
  ServerProcess serve(String... javaOptions) throws IOException {
    return new ServerProcess(
        folder,
        Stream.concat(Stream.of("-Xmx1g"), Stream.of(javaOptions)).toList(),
        ServerProcess.NO_QUOTAS);
  }

  static void requireNoErrors(ServerProcess server) throws IOException {
    Sheet.require(server.errors().isEmpty(), server.errors());
  }

  /** A whole command, in the folder and on its data. It must succeed. */
  void run(String line) throws Exception {
    finish(start(line, ""));
  }

  Process start(String line, String input) throws IOException {
    var process = command(line).redirectErrorStream(true).redirectOutput(log().toFile()).start();
    try (var keys = process.getOutputStream()) {
      keys.write(input.getBytes(UTF_8));
    }
    return process;
  }

  /** Times `serve` as it is typed, until it prints its address, and stops it. */
  void timeStart(Sheet.Column column, String what) throws Exception {
    var server = command("serve --port 0").redirectError(log().toFile()).start();
    try {
      var address = column.get(what, server.inputReader(UTF_8)::readLine);
      Sheet.require(String.valueOf(address).startsWith("http://"), Files.readString(log()));
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  void finish(Process process) throws Exception {
    try {
      if (!process.waitFor(5, TimeUnit.MINUTES) || process.exitValue() != 0) {
        throw new IllegalStateException("A command failed:\n" + Files.readString(log()));
      }
    } finally {
      process.destroyForcibly();
    }
  }

  private ProcessBuilder command(String line) {
    var words = new ArrayList<>(List.of(launcher.toString()));
    words.addAll(List.of(line.split(" ")));
    var builder = new ProcessBuilder(words).directory(folder.toFile());
    // The user's own settings could name a database that is in use.
    builder.environment().keySet().removeIf(name -> name.startsWith("HEXFLEET_"));
    builder.environment().put("HEXFLEET_DATA", data().toAbsolutePath().toString());
    return builder;
  }

  private Path log() {
    return folder.resolve("command.log");
  }
}
