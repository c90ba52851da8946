package hexfleet.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;

/** Where commands come from and lines go: a person's terminal, or pipes. */
public interface Console extends AutoCloseable {
  /** This process's terminal, or plain streams unless both its input and its output are one. */
  static Console open(PrintWriter out) throws IOException {
    Terminal terminal =
        TerminalBuilder.builder()
            .system(true)
            .systemOutput(TerminalBuilder.SystemOutput.SysOut)
            .dumb(true)
            .build();
    if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
      terminal.close();
      return piped(new InputStreamReader(System.in, UTF_8), out);
    }
    return on(terminal, System.getenv());
  }

  /** With line editing, and colour unless the environment has NO_COLOR. */
  static Console on(Terminal terminal, Map<String, String> environment) throws IOException {
    return new LineConsole(terminal, environment.getOrDefault("NO_COLOR", "").isEmpty());
  }

  /** With no prompt, colour or wrapping. */
  static Console piped(Reader in, PrintWriter out) {
    return new PipedConsole(new BufferedReader(in), out);
  }

  boolean isInteractive();

  int width();

  /** The next line, or empty at the end of input. It is the same until it is {@link #taken}. */
  CompletableFuture<Optional<String>> line();

  void taken();

  void prompt(String prompt);

  /** Given the words before the cursor's, the completer offers the next. It runs on any thread. */
  void completeWith(Function<List<String>, List<String>> completer);

  void print(AttributedString line);

  /** Whether nobody is reading any more, as when a pipe has closed. */
  boolean isAbandoned();

  @Override
  void close() throws IOException;
}
