package hexfleet.terminal;

import static hexfleet.terminal.Command.Topic.FLEET;

import com.google.protobuf.ByteString;
import hexfleet.protocol.messages.FleetChoice;
import hexfleet.protocol.messages.SeatFleet;
import hexfleet.protocol.messages.ShipCard;
import hexfleet.protocol.messages.ShipChoice;
import hexfleet.protocol.messages.SystemCard;
import hexfleet.protocol.messages.TableAction;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Buying and placing a fleet before the battle. Each change goes to the server, which judges it.
 */
final class FleetCommands {
  // Well over what a server takes, and well under what would end the connection.
  private static final int MOST_FILE_BYTES = 32_000;

  private final Desk desk;

  FleetCommands(Desk desk) {
    this.desk = desk;
  }

  List<Command> all() {
    return List.of(
        Command.plain(FLEET, "shipyard", "The ships that can be bought.", this::shipyard),
        new Command(
            FLEET,
            "buy CLASS [NAME]",
            "Adds a ship to your fleet.",
            this::buy,
            Command.first(FleetCommands::classes)),
        new Command(
            FLEET,
            "bring FILE",
            "Adds a ship of your own design, where the table allows it.",
            this::bring),
        new Command(
            FLEET,
            "swap NUMBER CLASS",
            "Changes a ship for one of another class.",
            this::swap,
            (scene, before) -> before.size() == 1 ? classes(scene) : List.of()),
        new Command(
            FLEET,
            "sell NUMBER",
            "Takes a ship out of your fleet. The last can only be swapped.",
            this::sell),
        new Command(FLEET, "name NUMBER NAME", "Renames a ship that you have bought.", this::name),
        new Command(
            FLEET,
            "place NUMBER COLUMN,ROW [HEADING]",
            "With free deployment, says where a ship starts. map shows your zone.",
            this::place),
        Command.plain(FLEET, "roster", "Your fleet, with the ships' numbers.", this::roster));
  }

  void roster() {
    SeatFleet fleet = desk.client.seat().getFleet();
    List<List<String>> rows = new ArrayList<>();
    for (ShipChoice ship : fleet.getShipsList()) {
      rows.add(
          List.of(
              Integer.toString(rows.size() + 1),
              ship.getName(),
              ship.getShip(),
              "at "
                  + Text.place(ship.getHex().getQ(), ship.getHex().getR())
                  + ", heading "
                  + Text.compass(ship.getHeading())));
    }
    desk.screen.table(rows);
    if (fleet.getLimit() > 0) {
      desk.screen.detail(fleet.getPoints() + " of " + fleet.getLimit() + " points spent.");
    }
  }

  private void shipyard() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("CLASS", "POINTS", "HP", "SPEED", "WEAPONS"));
    for (ShipCard card : desk.scene().catalogue().getShipsList()) {
      rows.add(
          List.of(
              card.getId(),
              Integer.toString(card.getPoints()),
              Integer.toString(card.getHp()),
              Integer.toString(card.getTopSpeed()),
              card.getSystemsList().stream()
                  .filter(system -> system.getControl() != SystemCard.Control.NONE)
                  .map(SystemCard::getType)
                  .distinct()
                  .collect(Collectors.joining(", "))));
    }
    desk.screen.table(rows);
  }

  private void buy(Words words) throws IOException, Mistake {
    send(fleet().addShips(ShipChoice.newBuilder().setShip(shipClass(words)).setName(words.text())));
  }

  private void bring(Words words) throws IOException, Mistake {
    String file = words.text();
    byte[] design;
    try (InputStream in = new FileInputStream(file)) {
      design = in.readNBytes(MOST_FILE_BYTES);
    } catch (IOException e) {
      throw new Mistake("The ship file cannot be read: " + e.getMessage());
    }
    send(fleet().addShips(ShipChoice.newBuilder().setDesign(ByteString.copyFrom(design))));
  }

  private void swap(Words words) throws IOException, Mistake {
    FleetChoice.Builder fleet = fleet();
    fleet.getShipsBuilder(words.index("ship", fleet.getShipsCount())).setShip(shipClass(words));
    words.end();
    send(fleet);
  }

  private String shipClass(Words words) throws Mistake {
    return words.next("class", classes(desk.scene()), id -> List.of(Text.slug(id)));
  }

  private static List<String> classes(Scene scene) {
    return scene.catalogue().getShipsList().stream().map(ShipCard::getId).toList();
  }

  private void sell(Words words) throws IOException, Mistake {
    FleetChoice.Builder fleet = fleet();
    fleet.removeShips(words.index("ship", fleet.getShipsCount()));
    words.end();
    send(fleet);
  }

  private void name(Words words) throws IOException, Mistake {
    FleetChoice.Builder fleet = fleet();
    fleet.getShipsBuilder(words.index("ship", fleet.getShipsCount())).setName(words.text());
    send(fleet);
  }

  private void place(Words words) throws IOException, Mistake {
    FleetChoice.Builder fleet = fleet();
    ShipChoice.Builder ship = fleet.getShipsBuilder(words.index("ship", fleet.getShipsCount()));
    ship.setHex(words.hex());
    if (!words.isEmpty()) {
      ship.setHeading(words.steps("heading"));
    }
    words.end();
    send(fleet);
  }

  private FleetChoice.Builder fleet() throws Mistake {
    if (!desk.client.state().getMustering()) {
      throw new Mistake("The battle has begun, so the fleets are settled.");
    }
    FleetChoice.Builder fleet =
        FleetChoice.newBuilder().addAllShips(desk.client.seat().getFleet().getShipsList());
    if (!desk.client.state().getTable().getSettings().getFreeDeployment()) {
      fleet.getShipsBuilderList().forEach(ship -> ship.clearHex().clearHeading());
    }
    return fleet;
  }

  private void send(FleetChoice.Builder fleet) throws IOException {
    desk.client.act(TableAction.newBuilder().setFleet(fleet).build());
    roster();
  }
}
