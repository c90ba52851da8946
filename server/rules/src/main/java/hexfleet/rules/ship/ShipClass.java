package hexfleet.rules.ship;

import hexfleet.rules.map.Quarter;
import java.util.ArrayList;
import java.util.List;

/** A ship's size, smallest first, with its silhouette (§6.1). */
public enum ShipClass {
  ESCORT(3, 3),
  CRUISER(3, 7),
  BATTLESHIP(5, 7);

  private final int width;
  private final int length;

  ShipClass(int width, int length) {
    this.width = width;
    this.length = length;
  }

  public int width() {
    return width;
  }

  public int length() {
    return length;
  }

  /** §3.1. */
  public int leastSpeed(int topSpeed) {
    return this == ESCORT ? 0 : (topSpeed + 1) / 2;
  }

  /** How many lanes lie to each side of the middle one, for an attack on this quarter. */
  public int lanesEachSide(Quarter struck) {
    return (struck.isSide() ? length : width) / 2;
  }

  /**
   * The cells of the lane that a 2d6 total picks, from the struck side inwards. A total beyond the
   * silhouette picks the nearest lane.
   */
  public List<Cell> lane(Quarter struck, int total) {
    int most = lanesEachSide(struck);
    int right = Math.max(-most, Math.min(most, total - 7));
    List<Cell> cells = new ArrayList<>();
    for (int depth = 0; depth < (struck.isSide() ? width : length); depth++) {
      cells.add(
          switch (struck) {
            case FRONT -> new Cell(most - right, depth);
            case REAR -> new Cell(most + right, length - 1 - depth);
            case STARBOARD -> new Cell(width - 1 - depth, most - right);
            case PORT -> new Cell(depth, most + right);
          });
    }
    return cells;
  }
}
