package hexfleet.terminal;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;

/** A terminal with line editing, history and completion. News is printed above the prompt. */
final class LineConsole implements Console {
  private static final int USUAL_WIDTH = 80;

  private final Terminal terminal;
  private final boolean colour;
  private final LineReaderImpl reader;
  private final Typist typist = new Typist(this::read);
  private volatile String prompt = "> ";

  LineConsole(Terminal terminal, boolean colour) throws IOException {
    this.terminal = terminal;
    this.colour = colour;
    reader = new LineReaderImpl(terminal, "hexfleet");
    // Chat has apostrophes, backslashes and exclamation marks, which must stay as typed.
    reader.setParser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]));
    reader.setOpt(LineReader.Option.DISABLE_EVENT_EXPANSION);
    reader.setOpt(LineReader.Option.CASE_INSENSITIVE);
    reader.unsetOpt(LineReader.Option.INSERT_TAB);
    if (!colour) {
      for (String style :
          List.of(
              LineReader.COMPLETION_STYLE_STARTING,
              LineReader.COMPLETION_STYLE_LIST_STARTING,
              LineReader.COMPLETION_STYLE_BACKGROUND,
              LineReader.COMPLETION_STYLE_LIST_BACKGROUND)) {
        reader.setVariable(style, "fg:default,bg:default");
      }
    }
  }

  @Override
  public boolean isInteractive() {
    return true;
  }

  @Override
  public int width() {
    int columns = terminal.getSize().getColumns();
    return columns > 0 ? columns : USUAL_WIDTH;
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
  public void prompt(String newPrompt) {
    if (!newPrompt.equals(prompt)) {
      prompt = newPrompt;
      reader.setPrompt(newPrompt);
      print(AttributedString.EMPTY);
    }
  }

  @Override
  public void completeWith(Function<List<String>, List<String>> completer) {
    reader.setCompleter(
        (same, line, candidates) ->
            completer
                .apply(line.words().subList(0, line.wordIndex()))
                .forEach(word -> candidates.add(new Candidate(word))));
  }

  @Override
  public void print(AttributedString line) {
    reader.printAbove(colour ? line : new AttributedString(line.toString()));
  }

  @Override
  public boolean isAbandoned() {
    return false;
  }

  @Override
  public void close() throws IOException {
    typist.close(); // The editor ends its line, and gives the terminal its modes back.
    typist.awaitEnd();
    terminal.close();
  }

  /** Ctrl-C throws away what has been typed, and on an empty line quits, as Ctrl-D does. */
  private Optional<String> read() {
    try {
      return Optional.of(reader.readLine(prompt));
    } catch (UserInterruptException interrupt) {
      return interrupt.getPartialLine().isEmpty() ? Optional.empty() : Optional.of("");
    } catch (EndOfFileException end) {
      return Optional.empty();
    }
  }
}
