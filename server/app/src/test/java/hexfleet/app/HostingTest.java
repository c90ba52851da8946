package hexfleet.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.client.RefusedException;
import hexfleet.protocol.messages.AccountRequest;
import hexfleet.protocol.messages.AdminRequest;
import hexfleet.protocol.messages.AuditEntry;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.SetPassword;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** The host's commands, set by flags and by the environment. */
class HostingTest {
  private static final String ADDRESS = "http://127.0.0.1:\\d+";
  private static final ClientMessage LOOK =
      ClientMessage.newBuilder().setAdmin(AdminRequest.newBuilder().setLook("")).build();

  @TempDir Path data;

  /** Checks how it exits, and gives all that it printed. */
  private String run(int status, Map<String, String> environment, String... arguments) {
    var text = new StringWriter();
    var out = new PrintWriter(text, true);
    assertThat(Hexfleet.run(out, out, environment, arguments)).as("%s", text).isEqualTo(status);
    return text.toString();
  }

  private static String refusal(Executable request) {
    return assertThrows(RefusedException.class, request).refusal().getCode();
  }

  @Test
  void theEnvironmentSetsAServerAndAFlagWinsOverIt() throws IOException {
    var environment =
        Map.of(
            "HEXFLEET_DATA", data.toString(),
            "HEXFLEET_PORT", "not read",
            "HEXFLEET_BIND", " ",
            "HEXFLEET_PUBLIC_URL", "https://example.org/loses",
            "HEXFLEET_TRUSTED_PROXY", "nor,this",
            "HEXFLEET_METRICS_PORT", "0",
            "HEXFLEET_MAX_NEW_GUESTS_PER_HOUR", " 1 ");
    var flags = "serve --port 0 --public-url https://example.org/wins --trusted-proxy ::1";
    try (var server = new Child(List.of(flags.split(" ")), environment)) {
      var address = URI.create(server.await("^" + ADDRESS));
      assertThat(server.await("Data folder: .*")).endsWith(data.toString());
      try (var metrics = URI.create(server.await(ADDRESS + "/metrics")).toURL().openStream();
          var first = new BattleClient(address);
          var second = new BattleClient(address)) {
        assertThat(metrics).asString(UTF_8).contains("hexfleet_");
        assertThat(first.catalogue().getPublicUrl()).isEqualTo("https://example.org/wins/");
        first.signIn(Identity.guest(""));
        assertThat(refusal(() -> second.signIn(Identity.guest("")))).isEqualTo("too-many-guests");
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          PORT          | eighty    | 2 | --port comes from HEXFLEET_PORT | 'eighty'
          PORT          | 70000     | 1 | --port comes from HEXFLEET_PORT | from 0 to 65535
          METRICS_PORT  | -1        | 1 | --metrics-port comes from HEXFLEET_METRICS_PORT | is -1
          PUBLIC_URL    | fleet.org | 1 | --public-url comes from HEXFLEET_PUBLIC_URL | http or https
          TRUSTED_PROXY | ::1,caddy | 1 | --trusted-proxy comes from HEXFLEET_TRUSTED_PROXY | not "caddy"
          KEEP_CHAT     | -7        | 1 | --keep-chat comes from HEXFLEET_KEEP_CHAT | is -7
          KEEP_BATTLES  | 30d       | 2 | --keep-battles comes from HEXFLEET_KEEP_BATTLES | '30d'
          BOT_THREADS   | 0         | 1 | --bot-threads comes from HEXFLEET_BOT_THREADS | is 0
          """)
  void aBadVariableIsNamedAndNothingIsWritten(
      String name, String value, int status, String source, String fault) {
    var environment = Map.of("HEXFLEET_DATA", data.toString(), "HEXFLEET_" + name, value);

    assertThat(run(status, environment, "serve"))
        .contains(source, fault)
        .containsOnlyOnce("comes from");
    assertThat(data).isEmptyDirectory();
  }

  @Test
  void aBadFlagIsNotBlamedOnTheVariableThatItReplaces() {
    var environment = Map.of("HEXFLEET_DATA", data.toString(), "HEXFLEET_PORT", "0");

    assertThat(run(1, environment, "serve", "--port", "70000")).doesNotContain("HEXFLEET_PORT");
  }

  @Test
  void theHostingPageHasEverySetting() throws IOException {
    var page = Files.readString(Path.of("../../docs/hosting.md"));

    assertThat(new CommandLine(new ServeCommand()).getCommandSpec().options())
        .isNotEmpty()
        .allSatisfy(option -> assertThat(page).contains("| `" + option.longestName() + "` |"));
  }

  @Test
  void anAdminIsMadeAndRevokedWhileTheServerRuns() throws IOException {
    var environment = Map.of("HEXFLEET_DATA", data.toString());
    assertThat(run(1, environment, "admin", "Zoë")).contains("no server has used it");
    assertThat(data).isEmptyDirectory();

    try (var server = new Child(List.of("serve", "--port", "0"), environment);
        var player = new BattleClient(URI.create(server.await(ADDRESS)))) {
      assertThat(run(1, environment, "admin", "Zoë")).contains("\"Zoë\"", "no such player");
      player.signIn(Identity.guest("Zoë"));
      assertThat(run(1, environment, "admin", "Zoë")).contains("Register");
      var password = SetPassword.newBuilder().setPassword("a long password");
      player.request(
          ClientMessage.newBuilder()
              .setAccount(AccountRequest.newBuilder().setSetPassword(password))
              .build());
      assertThat(refusal(() -> player.request(LOOK))).isEqualTo("not-admin");

      assertThat(run(0, environment, "admin", "ZOË")).startsWith("Zoë is an admin");
      assertThat(player.request(LOOK).getAdmin().getAuditList())
          .extracting(AuditEntry::getAction)
          .containsExactly("make-admin");

      assertThat(run(0, environment, "admin", "Zoë", "--revoke")).contains("no longer");
      assertThat(refusal(() -> player.request(LOOK))).isEqualTo("not-admin");
    }
  }
}
