package hexfleet.host.room;

import hexfleet.host.net.Person;
import hexfleet.protocol.Events;
import hexfleet.protocol.messages.ShipState;
import java.util.List;
import java.util.stream.Collectors;

/** Takes a rated battle past the point at which it can be aborted. */
public final class Skirmish {
  private Skirmish() {}

  /** The fleets close at top speed, and stop at the first shot. Gives the same players. */
  public static List<Person> untilFirstShot(List<Person> players) {
    for (var player : players) {
      var orders =
          player.state().getShipsList().stream()
              .filter(ShipState::hasBridge)
              .map(Skirmish::atTopSpeed)
              .collect(Collectors.joining());
      player.does(player.sheet().replace("}", orders + "}"));
    }
    while (!hasHeardShot(players.get(0))) {
      players.forEach(Person::commits);
    }
    return players;
  }

  private static String atTopSpeed(ShipState ship) {
    var standing = ship.getBridge().getStanding().toBuilder();
    return " ships {ship: %d standing {%s}}"
        .formatted(ship.getId(), standing.setSpeed(ship.getCard().getTopSpeed()));
  }

  private static boolean hasHeardShot(Person player) {
    player.catchUp();
    return player.heard.stream()
        .flatMap(message -> Events.of(message.getDiff()).stream())
        .anyMatch(event -> event.getKind().name().startsWith("FIRE_"));
  }
}
