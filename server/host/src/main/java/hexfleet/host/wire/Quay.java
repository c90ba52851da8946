package hexfleet.host.wire;

import com.google.protobuf.ByteString;
import hexfleet.host.content.BadContent;
import hexfleet.host.content.Library;
import hexfleet.protocol.messages.FleetChoice;
import hexfleet.protocol.messages.FleetChosen;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.SeatFleet;
import hexfleet.protocol.messages.ShipChoice;
import hexfleet.protocol.messages.SourceFile;
import hexfleet.rules.design.Design;
import hexfleet.rules.map.Heading;
import hexfleet.rules.scenario.IllegalMuster;
import hexfleet.rules.scenario.Muster;
import hexfleet.rules.scenario.Pick;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.House;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/** One seat's fleet, the files that it has been made from, and both as messages. */
public final class Quay {
  private static final int MAX_DESIGN_BYTES = 8 * 1024;
  private static final int OWN_ID_BYTES = 6;

  private final int seat;
  private final Muster muster;
  private final Map<String, SourceFile> files = new HashMap<>();
  private final Map<String, Design> designs = new HashMap<>();
  private List<Scenario.Placement> fleet;

  public Quay(int seat, Muster muster) {
    this.seat = seat;
    this.muster = muster;
    this.fleet = muster.issued(seat);
    fleet.forEach(ship -> designs.put(ship.design().card().id(), ship.design()));
  }

  public List<Scenario.Placement> fleet() {
    return fleet;
  }

  public Collection<SourceFile> files() {
    return files.values();
  }

  public static boolean hasDesigns(FleetChoice choice) {
    return choice.getShipsList().stream().anyMatch(ship -> !ship.getDesign().isEmpty());
  }

  /**
   * Reads a fleet's own designs, which the library then remembers for {@link #judge}. It stops at a
   * fault, gives false, and leaves that for the judging to report. For any thread.
   */
  public static boolean readAhead(FleetChoice choice, House house) {
    try {
      for (ShipChoice ship :
          choice.getShipsList().stream().limit(Muster.MAX_SHIPS_A_SEAT).toList()) {
        if (!ship.getDesign().isEmpty()) {
          var unused =
              Library.rereadShip(ownFile(ship.getDesign(), true, OptionalInt.empty()), house);
        }
      }
      return true;
    } catch (BadContent | Rejected fault) {
      return false;
    }
  }

  /** The record of a fleet, once the rules find it legal. It changes nothing yet. */
  public FleetChosen judge(FleetChoice choice, Library onSale, boolean ownDesigns) throws Rejected {
    boolean buys = muster.limit(seat) > 0;
    if (buys && choice.getShipsCount() > Muster.MAX_SHIPS_A_SEAT) {
      throw illegal(
          "A fleet has at most " + Muster.MAX_SHIPS_A_SEAT + " ships.", OptionalInt.empty());
    }
    FleetChosen.Builder chosen = FleetChosen.newBuilder().setSeat(seat);
    Map<String, Design> known = new HashMap<>(designs);
    for (ShipChoice ship : choice.getShipsList()) {
      OptionalInt index = OptionalInt.of(chosen.getShipsCount());
      boolean own = !ship.getDesign().isEmpty();
      Optional<SourceFile> file =
          own
              ? Optional.of(ownFile(ship.getDesign(), ownDesigns, index))
              : onSale.shipFile(ship.getShip()).filter(stock -> buys);
      if (file.isPresent() && !known.containsKey(file.get().getId())) {
        Design design = read(file.get(), index);
        // A card names its own price.
        if (own && design.isCard()) {
          throw illegal("A ship of your own cannot have a card section.", index);
        }
        known.put(file.get().getId(), design);
        chosen.addFiles(file.get());
      }
      chosen.addShips(ship.toBuilder().setShip(file.map(SourceFile::getId).orElse(ship.getShip())));
    }
    try {
      List<Scenario.Placement> placed = muster.fleet(seat, picks(chosen.getShipsList(), known));
      return chosen.clearShips().addAllShips(choices(placed)).build();
    } catch (IllegalMuster e) {
      throw illegal(Objects.toString(e.getMessage()), e.ship());
    }
  }

  public void take(FleetChosen chosen) throws Rejected {
    for (SourceFile file : chosen.getFilesList()) {
      designs.put(file.getId(), read(file, OptionalInt.empty()));
      files.put(file.getId(), file);
    }
    try {
      fleet = muster.placed(seat, picks(chosen.getShipsList(), designs));
    } catch (IllegalMuster e) {
      throw illegal(Objects.toString(e.getMessage()), e.ship());
    }
  }

  /** What a bot would buy. */
  public FleetChoice suggestion(Library onSale) {
    FleetChoice.Builder choice = FleetChoice.newBuilder();
    muster
        .suggest(seat, onSale.ships().values())
        .forEach(pick -> choice.addShipsBuilder().setShip(pick.design().card().id()));
    return choice.build();
  }

  public SeatFleet message() {
    List<Card> cards = fleet.stream().map(ship -> ship.design().card()).toList();
    return SeatFleet.newBuilder()
        .addAllShips(choices(fleet))
        .setPoints(cards.stream().mapToInt(Card::points).sum())
        .setLimit(muster.limit(seat))
        .setZone(SetupWriter.region(muster.zone(seat)))
        .addAllCards(cards.stream().distinct().map(CardWriter::card).toList())
        .build();
  }

  private static SourceFile ownFile(ByteString design, boolean allowed, OptionalInt index)
      throws Rejected {
    if (!allowed) {
      throw illegal("This table does not allow ships of your own design.", index);
    }
    if (design.size() > MAX_DESIGN_BYTES) {
      throw illegal("A ship file at a table is at most " + MAX_DESIGN_BYTES / 1024 + " kB.", index);
    }
    String id = "own-" + HexFormat.of().formatHex(Sha256.of(design).toByteArray(), 0, OWN_ID_BYTES);
    return SourceFile.newBuilder().setId(id).setContent(design).build();
  }

  private Design read(SourceFile file, OptionalInt index) throws Rejected {
    try {
      return Library.rereadShip(file, muster.setup().house());
    } catch (BadContent e) {
      throw illegal(
          Objects.toString(e.getMessage()).replaceAll("(?m)^own-\\w+\\.yaml:(?=\\d)", "Line "),
          index);
    }
  }

  private static List<Pick> picks(List<ShipChoice> ships, Map<String, Design> designs)
      throws Rejected {
    List<Pick> picks = new ArrayList<>();
    for (ShipChoice ship : ships) {
      Design design = designs.get(ship.getShip());
      if (design == null) {
        throw illegal("That ship cannot be had at this table.", OptionalInt.of(picks.size()));
      }
      if (Integer.compareUnsigned(ship.getHeading(), Heading.COUNT) >= 0) {
        throw illegal(
            "Headings run from 0 to " + (Heading.COUNT - 1) + ".", OptionalInt.of(picks.size()));
      }
      picks.add(
          new Pick(
              design,
              ship.getName(),
              ship.hasHex() ? ShipCodec.hex(ship.getHex()) : null,
              ship.hasHeading() ? new Heading(ship.getHeading()) : null));
    }
    return picks;
  }

  private static List<ShipChoice> choices(List<Scenario.Placement> fleet) {
    return fleet.stream()
        .map(
            ship ->
                ShipChoice.newBuilder()
                    .setShip(ship.design().card().id())
                    .setName(ship.name())
                    .setHex(SetupWriter.position(ship.hex()))
                    .setHeading(ship.heading().steps())
                    .build())
        .toList();
  }

  private static Rejected illegal(String why, OptionalInt ship) {
    Refusal.Builder refusal =
        Refusal.newBuilder().setCode("bad-fleet").setMessage(why).setRule("2.7");
    ship.ifPresent(refusal::setShip);
    return new Rejected(refusal.build());
  }
}
