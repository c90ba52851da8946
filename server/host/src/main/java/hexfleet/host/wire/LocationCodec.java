package hexfleet.host.wire;

import hexfleet.protocol.messages.Locations;
import hexfleet.rules.map.Moment;
import hexfleet.rules.state.Location;
import java.util.List;

/** What a hyperdrive has found, to and from its message. */
final class LocationCodec {
  private LocationCodec() {}

  static Locations write(List<Location> located) {
    return Locations.newBuilder()
        .addAllLocations(located.stream().map(LocationCodec::write).toList())
        .build();
  }

  static hexfleet.protocol.messages.Location write(Location location) {
    return hexfleet.protocol.messages.Location.newBuilder()
        .setHex(SetupWriter.position(location.hex()))
        .setRound(location.when().round())
        .setPhase(location.when().phase())
        .build();
  }

  static Location read(hexfleet.protocol.messages.Location message) {
    return new Location(
        ShipCodec.hex(message.getHex()), new Moment(message.getRound(), message.getPhase()));
  }
}
