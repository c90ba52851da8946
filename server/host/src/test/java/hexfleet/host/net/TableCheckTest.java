package hexfleet.host.net;

import static hexfleet.host.net.TestServer.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.protobuf.ByteString;
import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.protocol.messages.CheckShip;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.FileProblem;
import hexfleet.protocol.messages.FleetChoice;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.ShipChoice;
import hexfleet.protocol.messages.ShipyardRequest;
import hexfleet.protocol.messages.TableAction;
import hexfleet.protocol.messages.TableCheck;
import hexfleet.protocol.messages.TableSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the shipyard calls ready, a table accepts. */
class TableCheckTest {
  private static final String GNAT = "name: Gnat\nhull: escort\nshields: 1\n";
  private static final String CARD =
      "{name: Bargain, hull: escort, card: {hp: 9, speed: 30, turn: 90, points: 1}}";
  private static final String HEAVY =
      """
      name: Overreach
      hull: cruiser
      systems:
        - {type: targeting, bonus: 5}
        - {type: railgun, id: main gun, mount: heavy}
        - {type: magazine, su: 1, rounds: {heavy: 5}, feeds: Main_Gun}
      """;

  @RegisterExtension final TestServer server = new TestServer();

  @Test
  void aShipThatIsCheaperThanAnyOpponentCanBeTested() throws Exception {
    assertThat(fight(ship(GNAT))).containsExactly("Gnat");
  }

  @Test
  void aLimitAboveAnyTablesCanBeTested() throws Exception {
    var check = fleet("name: A\nlimit: 9000\nships: {ship: Gothic cruiser, name: Resolute}");
    assertThat(check.getPoints()).isEqualTo(5000);
    assertThat(fight(check)).containsExactly("Gothic cruiser");
  }

  @Test
  void thirtyOfALargeDesignFitInOneMessage() throws Exception {
    var guns = "\n    - {type: fire-control, name: '%s', id: '%s%d'}";
    var file = new StringBuilder("name: A\nships:\n  count: 30\n  design:\n    name: Wordy");
    file.append("\n    hull: escort\n    shields:\n    systems:");
    for (int number = 0; number < 24; number++) {
      file.append(guns.formatted("é".repeat(40), "x".repeat(30), number));
    }
    var check = fleet(file.toString());
    assertThat(check.getShips(0).getDesign().size() * 30).isGreaterThan(64 * 1024);
    assertThat(fight(check)).hasSize(30);
  }

  @Test
  void aDesignInAFleetMayUseAliasesFromOutsideIt() throws Exception {
    var check =
        fleet(
            """
            name: &n Twins
            ships:
              - design: {name: *n, hull: escort, systems: [&gun {type: gatling}]}
              - Design: {name: B, hull: escort, screens: , systems: [*gun, *gun]}
            """);
    assertThat(fight(check)).containsExactly("Twins", "B");
  }

  @Test
  void everyStockFleetIsReady() throws Exception {
    try (var files = Files.list(Path.of("../../content/fleets"))) {
      for (Path file : files.toList()) {
        var check = fleet(Files.readString(file));
        assertThat(check.getWarningsList()).isEmpty();
        assertThat(fight(check)).isNotEmpty();
      }
    }
  }

  @Test
  void aLegalFileThatATableRefusesHasTheTablesOwnReason() throws Exception {
    for (String file : List.of(CARD, GNAT + "#".repeat(8 * 1024))) {
      var player = atTable("duel", 500);
      var design = ShipChoice.newBuilder().setDesign(ByteString.copyFromUtf8(file)).build();
      var check = ship(file);
      assertThat(check.getShipsList()).isEmpty();
      assertThat(check.getObstaclesList())
          .extracting(FileProblem::getMessage)
          .containsExactly(refusal(() -> field(player, List.of(design))).getMessage());
    }
    var mixed = fleet("name: A\nships:\n- {ship: chaos-escort, count: 2}\n- design: " + CARD);
    assertThat(mixed.getObstacles(0).getLine()).isEqualTo(4);
    var dear = fleet("name: A\nships: {ship: sovereign-battleship, count: 30}");
    assertThat(dear.getObstacles(0).getMessage()).endsWith("the limit is 5000.");
  }

  @Test
  void aGunWithoutThePowerToFireIsWarnedOfAndStaysLegal() throws Exception {
    var check = ship(HEAVY);
    assertThat(check.getWarningsList())
        .extracting(FileProblem::getLine, FileProblem::getPathList)
        .containsExactly(tuple(5, List.of("systems", "1")));
    assertThat(check.getWarnings(0).getMessage()).contains("needs 8 power, and the ship makes 6");
    assertThat(fight(check)).containsExactly("Overreach");
    assertThat(fleet("name: A\nships:\n- design:\n" + HEAVY.indent(4)).getWarningsList())
        .hasSize(1);
    assertThat(ship(HEAVY + "  - {type: aether-screw}").getWarningsList()).isEmpty();
  }

  private TableCheck ship(String file) throws IOException {
    var check = CheckShip.newBuilder().setContent(ByteString.copyFromUtf8(file));
    var report = ask(ShipyardRequest.newBuilder().setCheckShip(check)).getShipReport();
    assertThat(report.getProblemsList()).isEmpty();
    return report.getTable();
  }

  private TableCheck fleet(String file) throws IOException {
    var report =
        ask(ShipyardRequest.newBuilder().setCheckFleet(ByteString.copyFromUtf8(file)))
            .getFleetReport();
    assertThat(report.getProblemsList()).isEmpty();
    return report.getTable();
  }

  private ServerMessage ask(ShipyardRequest.Builder request) throws IOException {
    return server.client().request(ClientMessage.newBuilder().setShipyard(request).build());
  }

  /** Starts the battle that the check describes, and gives the classes of the ships in it. */
  private List<String> fight(TableCheck check) throws Exception {
    assertThat(check.getObstaclesList()).isEmpty();
    var player = atTable(check.getScenario(), check.getPoints());
    field(player, check.getShipsList());
    player.ready();
    player.await(state -> !state.getMustering());
    return player.ownShips().stream().map(ship -> ship.getCard().getName()).toList();
  }

  private BattleClient atTable(String scenario, int points) throws IOException {
    var player = server.client();
    player.signIn(Identity.guest(""));
    player.create(
        CreateBattle.newBuilder()
            .setScenario(scenario)
            .addBotSeats(1)
            .setBot("cadet")
            .setSettings(TableSettings.newBuilder().setPoints(points).setOwnDesigns(true))
            .build());
    return player;
  }

  private static void field(BattleClient player, List<ShipChoice> ships) throws IOException {
    player.act(
        TableAction.newBuilder().setFleet(FleetChoice.newBuilder().addAllShips(ships)).build());
  }
}
