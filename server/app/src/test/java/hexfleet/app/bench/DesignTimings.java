package hexfleet.app.bench;

import com.google.protobuf.ByteString;
import hexfleet.client.BattleClient;
import hexfleet.protocol.messages.CheckScenario;
import hexfleet.protocol.messages.CheckShip;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.FleetChoice;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.ShipyardRequest;
import hexfleet.protocol.messages.SourceFile;
import hexfleet.protocol.messages.TableAction;
import hexfleet.protocol.messages.TableSettings;
import hexfleet.rules.scenario.Muster;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** Players' own files. Each design is one that the server has not seen. */
final class DesignTimings {
  // Three requests to the shipyard for each, which together must stay within its burst of 200.
  private static final int WARM_UP_RUNS = 18;
  private static final int RUNS = 15;

  private final Site site;
  private final Sheet sheet;
  private int designs;

  DesignTimings(Site site, Sheet sheet) {
    this.site = site;
    this.sheet = sheet;
  }

  void run() throws Exception {
    try (var server = site.serve()) {
      for (int run = 0; run < WARM_UP_RUNS + RUNS; run++) {
        boolean timed = run >= WARM_UP_RUNS;
        for (int scale : List.of(1, 10)) {
          var column = timed ? sheet.column(scale == 1 ? "Usual" : "Ten times") : Sheet.warmUp();
          check(column, server.address(), scale);
          upload(column, server.address(), scale);
          buy(column, server.address(), scale);
        }
      }
      Site.requireNoErrors(server);
    }
  }

  private void check(Sheet.Column column, URI server, int scale) throws Exception {
    var ship =
        CheckShip.newBuilder()
            .setContent(ByteString.copyFromUtf8(Texts.battleship(3 * scale)))
            .setTarget("gothic-cruiser");
    var fleet = new StringBuilder("name: Mine\nships:\n");
    for (int count = 0; count < 3 * scale; count++) {
      fleet.append("  - design:\n").append(Texts.escort(designs++).indent(6));
    }
    var table = uploaded(scale);
    try (var client = Rivals.client(server)) {
      var shipReport =
          column
              .get(
                  "Check a ship and chart its damage: 3 guns, 30",
                  () -> ask(client, ShipyardRequest.newBuilder().setCheckShip(ship)))
              .getShipReport();
      Sheet.require(shipReport.getProblemsCount() == 0, shipReport.getProblemsList());
      var fleetFile = ByteString.copyFromUtf8(fleet.toString());
      var fleetReport =
          column
              .get(
                  "Check a fleet: 3 designs, 30",
                  () -> ask(client, ShipyardRequest.newBuilder().setCheckFleet(fleetFile)))
              .getFleetReport();
      Sheet.require(fleetReport.getProblemsCount() == 0, fleetReport.getProblemsList());
      var scenario =
          CheckScenario.newBuilder()
              .setScenarioFile(table.getScenarioFile())
              .addAllShipFiles(table.getShipFilesList());
      column.time(
          "Check a scenario: 6 ships of 2 designs, 60 of 20",
          () -> ask(client, ShipyardRequest.newBuilder().setCheckScenario(scenario)));
    }
  }

  private void upload(Sheet.Column column, URI server, int scale) throws Exception {
    var table = uploaded(scale);
    try (var client = Rivals.client(server)) {
      column.time("Become a guest and open a table with the same", () -> client.create(table));
    }
  }

  private void buy(Sheet.Column column, URI server, int scale) throws Exception {
    var own = FleetChoice.newBuilder();
    var stock = FleetChoice.newBuilder();
    for (int count = 0; count < 3 * scale; count++) {
      own.addShipsBuilder().setDesign(ByteString.copyFromUtf8(Texts.escort(designs++)));
      stock.addShipsBuilder().setShip(count % 2 == 0 ? "chaos-escort" : "torpedo-boat");
    }
    var settings = TableSettings.newBuilder().setPoints(Muster.MAX_POINTS).setOwnDesigns(true);
    try (var client = Rivals.client(server)) {
      client.create(Rivals.table("line-of-battle").setSettings(settings).build());
      column.time(
          "Field stock ships: 3, 30",
          () -> client.act(TableAction.newBuilder().setFleet(stock).build()));
      column.time(
          "Field own designs: 3, 30",
          () -> client.act(TableAction.newBuilder().setFleet(own).build()));
    }
  }

  private CreateBattle uploaded(int scale) {
    var table = CreateBattle.newBuilder();
    var ids = new ArrayList<String>();
    for (int count = 0; count < 2 * scale; count++) {
      ids.add("own-" + count);
      table.addShipFiles(file("own-" + count, Texts.escort(designs++)));
    }
    return table.setScenarioFile(file("mine", Texts.scenario(6 * scale, ids))).build();
  }

  private static SourceFile file(String id, String text) {
    return SourceFile.newBuilder().setId(id).setContent(ByteString.copyFromUtf8(text)).build();
  }

  private static ServerMessage ask(BattleClient client, ShipyardRequest.Builder request)
      throws IOException {
    return client.request(ClientMessage.newBuilder().setShipyard(request).build());
  }
}
