package hexfleet.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** The hexfleet command as a process with pipes. It is killed if it runs for three minutes. */
final class Child implements AutoCloseable {
  private final Process process;
  private final BufferedReader output;
  private final StringBuilder transcript = new StringBuilder();

  Child(List<String> arguments) throws IOException {
    this(arguments, Map.of());
  }

  Child(List<String> arguments, Map<String, String> environment) throws IOException {
    this(List.of(), arguments, environment);
  }

  /** The launcher is a command that runs the words after it. */
  Child(List<String> launcher, List<String> arguments, Map<String, String> environment)
      throws IOException {
    var command = new ArrayList<>(launcher);
    command.addAll(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            Hexfleet.class.getName()));
    command.addAll(arguments);
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putAll(environment);
    process = builder.start();
    output = process.inputReader(UTF_8);
    CompletableFuture.delayedExecutor(3, TimeUnit.MINUTES).execute(this::close);
  }

  Child type(String lines) throws IOException {
    process.getOutputStream().write((lines + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
    return this;
  }

  /** Reads on to the next match, and returns it. */
  String await(String pattern) throws IOException {
    for (var line = output.readLine(); line != null; line = output.readLine()) {
      transcript.append(line).append('\n');
      var match = Pattern.compile(pattern).matcher(line);
      if (match.find()) {
        return match.group();
      }
    }
    throw new AssertionError("It never printed " + pattern + ":\n" + transcript);
  }

  /** Ends its input, checks how it exits, and returns all that it printed. */
  String finish(int status) throws IOException, InterruptedException {
    process.getOutputStream().close();
    output.lines().forEach(line -> transcript.append(line).append('\n'));
    assertThat(process.waitFor()).as("%s", transcript).isEqualTo(status);
    return transcript.toString();
  }

  /** With SIGTERM. */
  void terminate() {
    process.toHandle().destroy();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  @Override
  public void close() {
    process.toHandle().destroyForcibly();
  }
}
