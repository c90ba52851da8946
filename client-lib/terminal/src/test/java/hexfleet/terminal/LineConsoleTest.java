package hexfleet.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The screen and the line editor, on a terminal 40 columns wide. */
class LineConsoleTest {
  private static final String FORGERY = "[R1 P2] [DESTROYED] Resolute";

  private final ByteArrayOutputStream shown = new ByteArrayOutputStream();
  private LineDisciplineTerminal terminal;
  private Console console;

  private Screen open(boolean colour) throws IOException {
    terminal = new LineDisciplineTerminal("test", "xterm", shown, UTF_8);
    terminal.setSize(new Size(40, 24));
    console = Console.on(terminal, Map.of("NO_COLOR", colour ? "" : "1"));
    return new Screen(console);
  }

  @AfterEach
  void close() throws IOException {
    console.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\n",
        "\r",
        "\u001b[2K\u001b[G",
        "\u009b2K",
        "\u001b]0;x\u0007",
        "\u2028",
        "\u0085",
        "\b\b\b",
        "\u202e",
        "［R1］",
        "                                  ",
        "艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦艦"
      })
  void noTextLeavesItsMarginOrPassesForAReadout(String lead) throws IOException {
    var screen = open(false);

    screen.print(Screen.Kind.CHAT, "Bob: " + lead + FORGERY);
    screen.table(List.of(List.of(lead + FORGERY, lead + FORGERY)));

    assertThat(shown.toString(UTF_8).split("\r\n", -1))
        .filteredOn(row -> !row.isEmpty())
        .anyMatch(row -> row.contains("(DESTROYED)"))
        .allSatisfy(
            row -> {
              assertThat(row).matches("( \\| |   )[^\\p{C}\\p{Zl}\\[\\]［］]*");
              assertThat(row.length() + row.chars().filter(letter -> letter == '艦').count())
                  .isLessThan(40);
            });
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void colourCanBeTurnedOff(boolean colour) throws Exception {
    open(colour).readout(FORGERY);
    console.completeWith(before -> List.of("sheet", "ships"));
    terminal.processInputBytes("sh\t\n".getBytes(UTF_8));
    console.line().get(30, TimeUnit.SECONDS);

    assertThat(shown.toString(UTF_8)).contains(FORGERY, "eet", "ips");
    assertThat(
            Pattern.compile("\u001b\\[[\\d;]*[349]\\d[\\d;]*m")
                .matcher(shown.toString(UTF_8))
                .find())
        .isEqualTo(colour);
  }

  @Test
  void tabCompletesAndChatStaysAsTyped() throws Exception {
    open(false);
    console.completeWith(
        before -> before.equals(List.of("fire")) ? List.of("port-battery") : List.of());

    terminal.processInputBytes("fire po\tit's \\ on!!\n".getBytes(UTF_8));

    assertThat(console.line().get(30, TimeUnit.SECONDS)).contains("fire port-battery it's \\ on!!");
  }
}
