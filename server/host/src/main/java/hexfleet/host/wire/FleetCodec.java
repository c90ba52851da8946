package hexfleet.host.wire;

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
import hexfleet.rules.map.Hex;
import hexfleet.rules.scenario.IllegalMuster;
import hexfleet.rules.scenario.Muster;
import hexfleet.rules.scenario.Pick;
import hexfleet.rules.scenario.Scenario;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/** A seat's fleet, to and from messages. */
public final class FleetCodec {
  private FleetCodec() {}

  /** The record of a fleet, once the rules find it legal. */
  public static FleetChosen judge(int seat, FleetChoice choice, Muster muster, Library onSale)
      throws Rejected {
    if (choice.getShipsCount() > Muster.MAX_SHIPS_A_SEAT && muster.limit(seat) > 0) {
      throw illegal(
          "A fleet has at most " + Muster.MAX_SHIPS_A_SEAT + " ships.", OptionalInt.empty());
    }
    FleetChosen.Builder chosen =
        FleetChosen.newBuilder().setSeat(seat).addAllShips(choice.getShipsList());
    if (muster.limit(seat) > 0) {
      choice.getShipsList().stream()
          .map(ShipChoice::getShip)
          .distinct()
          .forEach(id -> onSale.shipFile(id).ifPresent(chosen::addFiles));
    }
    try {
      List<Scenario.Placement> fleet = muster.fleet(seat, picks(chosen.build(), muster));
      return chosen.clearShips().addAllShips(choices(fleet)).build();
    } catch (IllegalMuster e) {
      throw illegal(Objects.toString(e.getMessage()), e.ship());
    }
  }

  public static List<Scenario.Placement> read(FleetChosen chosen, Muster muster) throws Rejected {
    try {
      return muster.placed(chosen.getSeat(), picks(chosen, muster));
    } catch (IllegalMuster e) {
      throw illegal(Objects.toString(e.getMessage()), e.ship());
    }
  }

  public static FleetChoice suggestion(int seat, Muster muster, Library onSale) {
    FleetChoice.Builder choice = FleetChoice.newBuilder();
    muster
        .suggest(seat, onSale.ships().values())
        .forEach(pick -> choice.addShipsBuilder().setShip(pick.design().card().id()));
    return choice.build();
  }

  public static SeatFleet write(int seat, List<Scenario.Placement> fleet, Muster muster) {
    return SeatFleet.newBuilder()
        .addAllShips(choices(fleet))
        .setPoints(fleet.stream().mapToInt(ship -> ship.design().card().points()).sum())
        .setLimit(muster.limit(seat))
        .setZone(SetupWriter.region(muster.zone(seat)))
        .build();
  }

  private static List<Pick> picks(FleetChosen chosen, Muster muster) throws Rejected {
    Map<String, Design> designs = new HashMap<>();
    muster
        .issued(chosen.getSeat())
        .forEach(ship -> designs.put(ship.design().card().id(), ship.design()));
    for (SourceFile file : chosen.getFilesList()) {
      try {
        designs.put(file.getId(), Library.rereadShip(file, muster.setup().house()));
      } catch (BadContent e) {
        throw illegal(Objects.toString(e.getMessage()), OptionalInt.empty());
      }
    }
    List<Pick> picks = new ArrayList<>();
    for (ShipChoice ship : chosen.getShipsList()) {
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
              ship.hasHex() ? new Hex(ship.getHex().getQ(), ship.getHex().getR()) : null,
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
