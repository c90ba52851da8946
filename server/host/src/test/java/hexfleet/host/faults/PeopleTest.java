package hexfleet.host.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.host.Stock;
import hexfleet.host.content.BadContent;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.ServerMessage;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Names and words that are meant to deceive, and unusual ones that are not. */
class PeopleTest {
  private static final String FAMILY = "👨\u200D👩\u200D👧\u200D👦";
  private static final String HTML = "<b onclick=x>&amp;";
  private static final String FORGED = "\r\nERROR forged\u2028";
  private static final String ESCAPE = "\u001B[2J\u009B0m\u202E";

  @RegisterExtension final Site site = new Site();

  @Test
  void lookAlikesOfAliceAreRefusedToANewGuestAndToOneWhoRenames() {
    site.guest("Alice");
    var other = site.guest();
    Map.of(
            "name-taken",
            List.of(
                "\u0410lice",
                "ALICE",
                "AIice",
                "A1ice",
                "Ａｌｉｃｅ",
                " Alice\u00A0",
                "Ali\u200Dce",
                "Alice\uFE0F",
                "admin",
                "H\u043Est",
                "Cadet  bot"),
            "bad-name",
            List.of(
                "Ali\u200Bce",
                "\u202Eecila",
                "Alice\u2066",
                " ",
                "\u3164",
                "\u2800",
                "\u200D",
                "Bob\u0000",
                "Bob" + ESCAPE,
                "B" + "\u0335".repeat(9),
                "x".repeat(25),
                FAMILY.repeat(25)))
        .forEach(
            (code, names) -> {
              for (var name : names) {
                assertThat(site.stranger().tries("account {new_guest {name: %s}}", name))
                    .as(name)
                    .isEqualTo(code);
                assertThat(other.tries("account {rename: %s}", name)).as(name).isEqualTo(code);
              }
            });
  }

  @Test
  void realNamesStayWholeInSeatsChatProfilesAndStorage() throws Exception {
    var names =
        List.of(
            "山田 太郎",
            "Алиса",
            "Zoë O'Brien",
            "علی\u200Cرضا",
            "कृष्णा",
            "x".repeat(23) + FAMILY,
            FAMILY.repeat(24),
            "🇯🇵👍🏽",
            "'; DROP TABLE seats; --",
            HTML);
    var players = names.stream().map(name -> site.guest(name).opens("scenario: 'calm'")).toList();
    players.forEach(player -> player.says("TABLE", player.name()));

    site.server.restart();

    for (int i = 0; i < names.size(); i++) {
      var fan = site.stranger().joins(players.get(i).battle());
      var line = fan.hear(ServerMessage::hasChat).getChat().getLines(0);
      assertThat(
              List.of(
                  fan.seat(0).getName(),
                  line.getAuthor().getName(),
                  line.getText(),
                  fan.profile(names.get(i)).getPlayer().getName()))
          .containsOnly(names.get(i));
    }
  }

  @Test
  void htmlStaysTextAndNoLineBreakOrEscapeReachesAMessageOrTheLog() throws Exception {
    var hostile = HTML + FORGED + ESCAPE;
    var tamed = HTML + " ERROR forged \uFFFD[2J\uFFFD0m\uFFFD";
    var admin = site.admin("Keeper");

    try (var log = new LogTap()) {
      var player = site.guest("<i>" + FORGED);
      var fleet = "table {fleet {ships {ship: 'chaos-escort' name: %s}}}";
      for (var request :
          List.of(
              "create {scenario: %s}",
              "create {scenario: 'calm' options: %s}",
              "create {scenario: 'calm' bot_seats: 1 bot: %s}",
              "join {battle: %s}",
              "lobby {seek {pool: %s}}",
              "lobby {profile {name: %s}}",
              "report {player: %s}")) {
        assertThat(player.ask(request, hostile).getRefusal().getMessage())
            .isNotEmpty()
            .doesNotContain("forged");
      }
      player.opens("scenario: 'calm' bot_seats: 1 bot: 'cadet' settings {points: 100}");
      assertThat(player.tries(fleet, "Ship" + ESCAPE)).isEqualTo("bad-fleet");
      player.does(fleet, HTML + FORGED);
      player.ready().says("TABLE", hostile);
      player.does("report {player: %s reason: %s}", player, hostile);
      admin.does("admin {announce: %s}", hostile);

      assertThat(player.seat(0).getName()).isEqualTo("<i> ERROR forged");
      assertThat(player.state().getShips(0).getName()).isEqualTo(HTML + " ERROR forged");
      assertThat(player.chat()).containsExactly(tamed, tamed);
      var page = admin.does("admin {kick: %s reason: %s}", player, hostile).getAdmin();
      assertThat(List.of(page.getReports(0).getReason(), page.getAudit(0).getReason()))
          .containsOnly(tamed);
      assertThat(player.ending().getMessage()).endsWith(tamed);
      assertThat(log.text()).isNotEmpty().doesNotContain("\nERROR forged", "\u001B", "\u009B");
    }
  }

  @Test
  void aScenariosNamesAreHeldToTheSame() throws Exception {
    var file =
        """
        name: "%s"
        sides:
          - {name: "%1$s", ships: [{ship: chaos-escort, name: "%1$s", at: [4, 14]}]}
          - {name: East, ships: [{ship: chaos-escort, name: Cedar, at: [32, 14]}]}
        """;
    assertThatThrownBy(() -> Stock.LIBRARY.readScenario(Stock.file(file.formatted("A\\e[2J"))))
        .isInstanceOf(BadContent.class)
        .hasMessageNotContaining("\u001B");
    site.server.library =
        Stock.LIBRARY.with(List.of(), List.of(Stock.file(file.formatted(HTML + "\\nforged"))));
    site.server.restart();

    var player = site.battle("scenario: 'test'").get(0);

    var state = player.state();
    assertThat(
            List.of(
                state.getSetup().getName(),
                state.getSetup().getSides(0).getName(),
                state.getShips(0).getName(),
                player.profile("").getUnfinished(0).getListing().getName()))
        .containsOnly(HTML + " forged");
  }
}
