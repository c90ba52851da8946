package hexfleet.host.net;

import static hexfleet.host.net.TestServer.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import hexfleet.client.BattleClient;
import hexfleet.host.Stock;
import hexfleet.host.replay.Verifier;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.FleetChoice;
import hexfleet.protocol.messages.ShipCard;
import hexfleet.protocol.messages.SourceFile;
import hexfleet.protocol.messages.TableAction;
import hexfleet.protocol.messages.TableSettings;
import hexfleet.protocol.messages.Until;
import hexfleet.protocol.messages.ViewRequest;
import hexfleet.rules.map.Hex;
import hexfleet.rules.scenario.Surveyor;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Players' own designs, uploaded scenarios and generated maps, at a table. */
class OwnContentTest {
  private static final String DESIGN =
      "name: Gadfly\nhull: escort\nsystems:\n  - {type: battery, class: 2, arcs: [6, 1, 2]}\n";
  private static final String SCENARIO =
      """
      name: Mine <b>
      rounds: 2
      sides:
        - {name: Us, ships: [{ship: gadfly, name: One, at: [6, 14]}]}
        - {name: Them, ships: [{ship: chaos-escort, name: Two, at: [30, 14]}]}
      """;

  @RegisterExtension final TestServer server = new TestServer();

  @Test
  void aDesignFightsAndOutlastsARestart() throws Exception {
    var player = atTable(true);
    player.act(fleetOf(DESIGN, DESIGN));
    var fleet = player.seat().getFleet();
    // From then on its id is enough.
    player.act(
        TableAction.newBuilder()
            .setFleet(FleetChoice.newBuilder().addShips(fleet.getShips(0)))
            .build());
    server.restart();
    var back = Rejoin.as(player, server.client());
    back.ready();
    back.await(state -> !state.getMustering());

    assertThat(fleet.getCardsList()).extracting(ShipCard::getName).containsExactly("Gadfly");
    assertThat(back.ownShips())
        .extracting(ship -> ship.getCard().getName())
        .containsExactly("Gadfly");
    assertThat(
            back.request(
                    ClientMessage.newBuilder().setView(ViewRequest.getDefaultInstance()).build())
                .getView()
                .getFilesList())
        .extracting(file -> file.getContent().toStringUtf8())
        .contains(DESIGN);
  }

  @Test
  void aDesignThatIsIllegalOrNamesItsOwnPriceIsRefused() throws Exception {
    var player = atTable(true);
    var card = "name: Bargain\nhull: battleship\ncard: {hp: 99, speed: 30, turn: 90, points: 1}\n";

    var wrong = refusal(() -> player.act(fleetOf(DESIGN, DESIGN.replace("class: 2", "class: 9"))));
    assertThat(List.of(wrong.getCode(), wrong.getShip())).containsExactly("bad-fleet", 1);
    assertThat(wrong.getMessage()).startsWith("Line 4: class is");
    assertThat(refusal(() -> player.act(fleetOf(card))).getMessage()).contains("card section");
    assertThat(refusal(() -> player.act(fleetOf(DESIGN + "#".repeat(9_000)))).getMessage())
        .contains("8 kB");
    assertThat(refusal(() -> atTable(false).act(fleetOf(DESIGN))).getMessage())
        .contains("does not allow");
    assertThat(Rejoin.as(player, server.client()).seat().getFleet().getShipsList()).isEmpty();
  }

  @Test
  void anUploadedScenarioIsPlayedToAReplayThatVerifies() throws Exception {
    var player = server.client();
    var battle = player.create(upload(SCENARIO).build()).getBattle();
    server.restart();
    var back = Rejoin.as(player, server.client());
    while (back.awaitTurn()) {
      back.commit(Until.UNTIL_ROUND_END, List.of());
    }

    assertThat(back.state().getSetup().getName()).isEqualTo("Mine <b>");
    assertThat(back.state().getTable().getSettings().getUploaded()).isTrue();
    assertThat(Verifier.verify(server.get("/replays/" + battle).body()).battle()).isEqualTo(battle);
  }

  @Test
  void anUploadThatIsWrongSaysWhatAndWhere() throws Exception {
    var player = server.client();

    assertThat(
            refusal(
                    () ->
                        player.create(
                            upload(SCENARIO.replace("rounds", "roudns").replace("chaos-", ""))
                                .build()))
                .getMessage()
                .lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith("mine.yaml:2: \"roudns\" is not a key"),
            line -> assertThat(line).startsWith("mine.yaml:5: there is no ship \"escort\""));
    assertThat(
            refusal(
                    () ->
                        player.create(upload(SCENARIO.replace("rounds: 2", "rounds: 31")).build()))
                .getMessage())
        .isEqualTo("The scenario has 31 rounds, and the limit for an upload is 30.");
    assertThat(server.lobby().battlesInMemory()).isZero();
  }

  @Test
  void aGeneratedMapIsKeptWithTheBattle() throws Exception {
    var player = server.client();
    player.create(
        CreateBattle.newBuilder()
            .setScenario("patrol")
            .setSettings(TableSettings.newBuilder().setGeneratedMap(true))
            .build());
    var drawn = player.state().getSetup().getChart();
    server.restart();

    assertThat(drawn.getBodiesCount() + drawn.getAsteroids().getCoordinatesCount()).isPositive();
    assertThat(Rejoin.as(player, server.client()).state().getSetup().getChart()).isEqualTo(drawn);
  }

  @Test
  void generatedMapsAreEvenAndKeepClearOfTheShips() {
    var random = new Random(7);
    var seen = new HashSet<List<Object>>();
    for (var scenario : Stock.LIBRARY.scenarios().values()) {
      for (int i = 0; i < 30; i++) {
        var chart = Surveyor.chart(scenario, sides -> 1 + random.nextInt(sides));
        var centre = chart.centre();
        var features =
            Stream.concat(
                    chart.asteroids().stream(),
                    chart.bodies().stream().flatMap(body -> body.surface().hexes().stream()))
                .toList();
        seen.add(List.of(scenario.setup().scenario(), features));

        assertThat(
                features.stream()
                    .map(hex -> new Hex(2 * centre.q() - hex.q(), 2 * centre.r() - hex.r())))
            .containsExactlyInAnyOrderElementsOf(features);
        assertThat(scenario.placements())
            .noneMatch(
                ship ->
                    chart.hasGravity(ship.hex())
                        || features.stream()
                            .anyMatch(hex -> hex.distanceTo(ship.hex()) <= 3 + ship.scatter()));
      }
    }
    assertThat(seen).hasSizeGreaterThan(200);
  }

  private BattleClient atTable(boolean ownDesigns) throws IOException {
    var player = server.client();
    player.create(
        CreateBattle.newBuilder()
            .setScenario("patrol")
            .setBot("cadet")
            .addBotSeats(1)
            .setSettings(TableSettings.newBuilder().setPoints(300).setOwnDesigns(ownDesigns))
            .build());
    return player;
  }

  private static TableAction fleetOf(String... designs) {
    var action = TableAction.newBuilder();
    for (var design : designs) {
      action.getFleetBuilder().addShipsBuilder().setDesign(ByteString.copyFromUtf8(design));
    }
    return action.build();
  }

  private static CreateBattle.Builder upload(String scenario) {
    return CreateBattle.newBuilder()
        .setScenarioFile(
            SourceFile.newBuilder().setId("mine").setContent(ByteString.copyFromUtf8(scenario)))
        .addShipFiles(
            SourceFile.newBuilder().setId("gadfly").setContent(ByteString.copyFromUtf8(DESIGN)))
        .setBot("cadet")
        .addBotSeats(1);
  }
}
