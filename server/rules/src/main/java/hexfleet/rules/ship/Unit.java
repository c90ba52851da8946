package hexfleet.rules.ship;

import hexfleet.rules.map.Course;
import hexfleet.rules.map.Hex;

/** A ship or a piece of ordnance. They share one series of ids. */
public interface Unit {
  /** The id of nothing. */
  int NONE = 0;

  int id();

  int side();

  String name();

  Course course();

  /** Hexes a round, as it counts for hitting it. */
  int speed();

  default Hex hex() {
    return course().hex();
  }

  default int rangeTo(Unit other) {
    return hex().distanceTo(other.hex());
  }
}
