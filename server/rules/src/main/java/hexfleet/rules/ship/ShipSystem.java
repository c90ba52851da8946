package hexfleet.rules.ship;

import java.util.List;
import java.util.Map;

/** Something that takes a cell of the deck plan and can break (§6.1). */
public interface ShipSystem {
  /** As ship files spell it. */
  String type();

  /** Its figures in a few words. */
  String summary();

  default Rate rate() {
    return Rate.ONCE_A_ROUND;
  }

  /** The modes it can be given, the one it starts in first. Empty if it takes no orders. */
  default List<Mode> modes() {
    return List.of();
  }

  /** The ammunition that it holds, by kind, in a fixed order. */
  default Map<String, Integer> load() {
    return Map.of();
  }

  /** The kind of ammunition that it uses, or empty. */
  default String ammunition() {
    return "";
  }

  /** How much of its ordnance can be on the map at once, for limits on a battle's size. */
  default int mostInFlight() {
    return 0;
  }

  /** What it becomes under a game option. */
  default ShipSystem under(GameOption option, House house) {
    return this;
  }

  /** Whether it lets the ship jump out (§10.6). */
  default boolean jumps() {
    return false;
  }
}
