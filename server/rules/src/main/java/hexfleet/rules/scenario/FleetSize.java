package hexfleet.rules.scenario;

import hexfleet.rules.ship.Mount;
import java.util.List;
import java.util.Optional;

/**
 * What the memory, disk and time that ships cost in a battle grow with.
 *
 * @param ordnance about the most that they can have on the map at once
 */
public record FleetSize(int ships, int systems, int ordnance) {
  /**
   * For a battle that players put together. Each is more than six seats of stock ships can have.
   */
  public static final int MAX_SYSTEMS = 2_400;

  public static final int MAX_ORDNANCE = 1_800;

  public static FleetSize of(List<Scenario.Placement> ships) {
    List<Mount> mounts =
        ships.stream().flatMap(ship -> ship.design().card().mounts().stream()).toList();
    return new FleetSize(
        ships.size(),
        mounts.size(),
        mounts.stream().mapToInt(mount -> mount.system().mostInFlight()).sum());
  }

  public FleetSize plus(FleetSize other) {
    return new FleetSize(ships + other.ships, systems + other.systems, ordnance + other.ordnance);
  }

  /** What is over the limits, as "has ...", where so many fleets share them equally. */
  public Optional<String> excess(int fleets) {
    if (systems > MAX_SYSTEMS / fleets) {
      return Optional.of("has " + systems + " systems, and the limit is " + MAX_SYSTEMS / fleets);
    }
    return ordnance > MAX_ORDNANCE / fleets
        ? Optional.of(
            "can have "
                + ordnance
                + " torpedoes, salvos, missiles and fighter groups in flight, and the limit is "
                + MAX_ORDNANCE / fleets)
        : Optional.empty();
  }
}
