package hexfleet.host.wire;

import static java.util.Objects.requireNonNull;

import hexfleet.host.content.BadContent;
import hexfleet.host.content.Library;
import hexfleet.protocol.messages.KnownOrdnance;
import hexfleet.protocol.messages.KnownShip;
import hexfleet.protocol.messages.SeatView;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.SourceFile;
import hexfleet.protocol.messages.ViewRequest;
import hexfleet.rules.design.Design;
import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Fleet;
import hexfleet.rules.state.Munition;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Known;
import hexfleet.rules.view.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Lets a stock bot play one battle on another server: it turns views into the rules' own, and
 * sheets back.
 */
public final class ViewReader {
  private final BiFunction<String, List<Integer>, Munition> munitions;
  private final Map<String, Design> designs = new HashMap<>();

  private @Nullable House house;

  /** {@code munitions} makes ordnance from its kind and figures. */
  public ViewReader(BiFunction<String, List<Integer>, Munition> munitions) {
    this.munitions = munitions;
  }

  public static List<ShipOrders> orders(Sheet sheet) {
    return ShipCodec.TRUE_IDS.write(sheet);
  }

  /** It names the files that need not be sent again. */
  public ViewRequest request() {
    return ViewRequest.newBuilder().addAllHave(designs.keySet()).build();
  }

  /** What it throws means that the server's rules are not those of this program. */
  public View read(SeatView message) throws BadContent, Rejected {
    House numbers = house == null ? Library.rereadHouse(message.getHouse()) : house;
    house = numbers;
    for (SourceFile file : message.getFilesList()) {
      designs.put(file.getId(), Library.rereadShip(file, numbers));
    }
    Setup now = SetupReader.setup(message, numbers);
    List<Known> known = new ArrayList<>();
    for (KnownShip ship : message.getShipsList()) {
      known.add(known(ship, now));
    }
    return new View(
        now,
        new Moment(message.getRound(), message.getPhase()),
        Audience.side(message.getSide()),
        known,
        known.stream().filter(Known::isInSight).map(Known::ship).toList(),
        message.getOrdnanceList().stream().map(this::ordnance).toList(),
        message.getLocated().getLocationsList().stream().map(LocationCodec::read).toList(),
        message.getFleets().getSidesList().stream()
            .map(
                fleet ->
                    new Fleet(
                        fleet.getHp(), fleet.getFullHp(), fleet.getOut(), fleet.getZoneRounds()))
            .toList(),
        null);
  }

  private Known known(KnownShip ship, Setup setup) throws Rejected {
    // Any armour that was rolled comes with the ship.
    Card card =
        requireNonNull(designs.get(ship.getDesign()))
            .fittedOut(setup.options(), setup.house(), sides -> 1);
    return new Known(
        ShipCodec.read(
            ship.getShip(),
            new Ship.Identity(ship.getId(), ship.getSide(), ship.getSeat(), ship.getName(), card)),
        Known.Presence.valueOf(ship.getPresence().name()),
        new Moment(ship.getSeenRound(), ship.getSeenPhase()),
        ship.getResearched());
  }

  private Ordnance ordnance(KnownOrdnance known) {
    return BattleCodec.read(
        known.getOrdnance(),
        known.getSide(),
        munitions.apply(known.getKind(), known.getFiguresList()));
  }
}
