package hexfleet.terminal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jline.utils.AttributedString;

/** Plain lines in and out. */
final class PipedConsole implements Console {
  private final PrintWriter out;
  private final Typist typist;

  PipedConsole(BufferedReader in, PrintWriter out) {
    this.out = out;
    this.typist = new Typist(() -> read(in));
  }

  @Override
  public boolean isInteractive() {
    return false;
  }

  @Override
  public int width() {
    return Integer.MAX_VALUE;
  }

  @Override
  public CompletableFuture<Optional<String>> line() {
    return typist.line();
  }

  @Override
  public void taken() {
    typist.taken();
  }

  @Override
  public void prompt(String prompt) {}

  @Override
  public void completeWith(Function<List<String>, List<String>> completer) {}

  @Override
  public void print(AttributedString line) {
    out.println(line.toString());
    out.flush();
  }

  @Override
  public boolean isAbandoned() {
    return out.checkError();
  }

  @Override
  public void close() {
    typist.close();
  }

  private static Optional<String> read(BufferedReader in) {
    try {
      return Optional.ofNullable(in.readLine());
    } catch (IOException unreadable) {
      // As under nohup, where there is no input to be had.
      return Optional.empty();
    }
  }
}
