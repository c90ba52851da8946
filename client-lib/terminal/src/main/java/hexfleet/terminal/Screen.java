package hexfleet.terminal;

import hexfleet.client.BattleAddress;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/**
 * All that is printed goes through here. Other people's text is made {@link Text#plain}, and every
 * row has a margin that tells its kind, so that no name or line of chat can pass for a readout or a
 * report, even where it wraps.
 */
final class Screen {
  @SuppressWarnings("ImmutableEnumChecker") // A style is immutable, though not marked so.
  enum Kind {
    HEADING("== ", AttributedStyle.BOLD),
    DETAIL("   ", AttributedStyle.DEFAULT),
    NOTICE(" * ", AttributedStyle.DEFAULT.foreground(AttributedStyle.CYAN)),
    PROBLEM(" ! ", AttributedStyle.DEFAULT.foreground(AttributedStyle.YELLOW)),
    CHAT(" | ", AttributedStyle.DEFAULT.foreground(AttributedStyle.MAGENTA)),
    TYPED(" $ ", AttributedStyle.DEFAULT),
    REPORT(" > ", AttributedStyle.DEFAULT);

    private final String margin;
    private final AttributedStyle style;

    Kind(String margin, AttributedStyle style) {
      this.margin = margin;
      this.style = style;
    }
  }

  private static final int LEAST_WIDTH = 10;

  private final Console console;

  Screen(Console console) {
    this.console = console;
  }

  int width() {
    return console.width();
  }

  void print(Kind kind, String text) {
    wrap(
        kind.margin,
        kind == Kind.CHAT ? kind.margin + "  " : kind.margin,
        Text.plain(text),
        kind.style);
  }

  void heading(String text) {
    console.print(AttributedString.EMPTY);
    print(Kind.HEADING, text);
  }

  void notice(String text) {
    print(Kind.NOTICE, text);
  }

  void problem(String text) {
    print(Kind.PROBLEM, text);
  }

  void detail(String text) {
    print(Kind.DETAIL, text);
  }

  /** The names in it must have been made plain. */
  void readout(String text) {
    wrap(
        "",
        Kind.DETAIL.margin,
        Text.printable(text),
        AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN));
  }

  /** Rows as aligned columns. */
  void table(List<List<String>> rows) {
    ownTable(rows.stream().map(row -> row.stream().map(Text::plain).toList()).toList());
  }

  /** The same for the client's own words, which may have square brackets. */
  void ownTable(List<List<String>> rows) {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int column = 0; column < row.size() - 1; column++) {
        widths[column] = Math.max(widths[column], columns(row.get(column)));
      }
    }
    for (List<String> row : rows) {
      StringBuilder start = new StringBuilder(Kind.DETAIL.margin);
      for (int column = 0; column < row.size() - 1; column++) {
        String cell = row.get(column);
        start
            .append(cell)
            .append(" ".repeat(widths[column] == 0 ? 0 : widths[column] - columns(cell) + 2));
      }
      String last = row.get(row.size() - 1);
      int indent = columns(start.toString());
      if (indent + 2 * LEAST_WIDTH <= width()) {
        wrap(start.toString(), " ".repeat(indent), last, AttributedStyle.DEFAULT);
      } else {
        wrap(
            Kind.DETAIL.margin,
            Kind.DETAIL.margin.repeat(2),
            (start + last).substring(Kind.DETAIL.margin.length()),
            AttributedStyle.DEFAULT);
      }
    }
  }

  /** Never wrapped, so that it can be copied, and with the brackets of an IPv6 address. */
  void link(BattleAddress address) {
    console.print(new AttributedString(Kind.DETAIL.margin + Text.printable(address.toString())));
  }

  /** A row of the map, which holds nobody's text. */
  void drawing(AttributedString row) {
    console.print(row);
  }

  private void wrap(String firstMargin, String margin, String text, AttributedStyle style) {
    String rest = text.stripTrailing();
    String start = firstMargin;
    do {
      int room = Math.max(LEAST_WIDTH, width() - columns(start) - 1);
      int fits =
          columns(rest) <= room
              ? rest.length()
              : new AttributedString(rest).columnSubSequence(0, room).length();
      int space = rest.lastIndexOf(' ', fits);
      int end =
          fits < rest.length() && space > 0 ? space : Math.min(rest.length(), Math.max(1, fits));
      console.print(new AttributedString((start + rest.substring(0, end)).stripTrailing(), style));
      rest = rest.substring(end).stripLeading();
      start = margin;
    } while (!rest.isEmpty());
  }

  private static int columns(String text) {
    return new AttributedString(text).columnLength();
  }
}
