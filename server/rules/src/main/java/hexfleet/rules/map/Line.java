package hexfleet.rules.map;

import java.util.function.Predicate;

/** The straight line between two hex centres (§4.1), traced in whole numbers. */
final class Line {
  private Line() {}

  /** Whether an obstacle lies on the line, not counting its two ends. */
  static boolean isObstructed(Hex from, Hex to, Predicate<Hex> obstacle) {
    int length = from.distanceTo(to);
    if (length < 2) {
      return false;
    }
    // The way is length - clockwise steps across hexside a, and clockwise steps across the next.
    int a = Bearing.of(from, Heading.NORTH, to).ticks() / 16;
    int clockwise = from.along(a, length).distanceTo(to);
    int cornerReach = length + Math.max(clockwise, length - clockwise);
    Hex out = Hex.ORIGIN.neighbour(a);
    Hex across = Hex.ORIGIN.neighbour(a + 2);
    for (int ring = 1; ring < length; ring++) {
      // On each ring round the start, only the two hexes astride the line can touch it.
      int place = ring * clockwise / length;
      int offset = 3 * (ring * clockwise - place * length);
      Hex first = from.plus(out, ring).plus(across, place);
      Hex second = first.plus(across, 1);
      boolean alongEdge = 2 * clockwise == length && ring % 2 == 1;
      if (alongEdge
          ? obstacle.test(first) && obstacle.test(second)
          : (offset < cornerReach && obstacle.test(first))
              || (3 * length - offset < cornerReach && obstacle.test(second))) {
        return true;
      }
    }
    return false;
  }
}
