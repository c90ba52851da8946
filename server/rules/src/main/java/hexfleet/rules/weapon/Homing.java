package hexfleet.rules.weapon;

import hexfleet.rules.map.Bearing;
import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** How guided ordnance steers (§11.1, §11.2). */
final class Homing {
  private Homing() {}

  /**
   * Across the hexside nearest to the goal. On a tie that is the clockwise one, unless it is off
   * the map. At the goal it stays.
   */
  static Course straight(Chart chart, Course course, Hex goal) {
    if (course.hex().equals(goal)) {
      return course;
    }
    int direct = hexside(course, goal);
    return course.across(chart.contains(course.hex().neighbour(direct)) ? direct : direct - 1);
  }

  /** The same, but by a shortest way round planets and stars. If there is none, it stays. */
  static Course around(Chart chart, Course course, Hex goal) {
    if (isClearRun(chart, course, goal)) {
      return straight(chart, course, goal);
    }
    // Rings spread out from the goal, and the first to reach a neighbour marks the way.
    int direct = hexside(course, goal);
    Set<Hex> reached = new HashSet<>(Set.of(goal));
    List<Hex> ring = List.of(goal);
    while (!ring.isEmpty()) {
      for (int off : new int[] {0, 1, -1, 2, -2, 3}) {
        if (reached.contains(course.hex().neighbour(direct + off))) {
          return course.across(direct + off);
        }
      }
      ring =
          ring.stream()
              .flatMap(hex -> IntStream.range(0, 6).mapToObj(hex::neighbour))
              .filter(hex -> isOpen(chart, hex) && reached.add(hex))
              .toList();
    }
    return course;
  }

  private static boolean isClearRun(Chart chart, Course course, Hex goal) {
    Course run = course;
    while (!run.hex().equals(goal) && isOpen(chart, run.hex())) {
      run = straight(chart, run, goal);
    }
    return run.hex().equals(goal);
  }

  private static boolean isOpen(Chart chart, Hex hex) {
    return chart.contains(hex) && !chart.isSolid(hex);
  }

  private static int hexside(Course course, Hex goal) {
    return Bearing.of(course.hex(), Heading.NORTH, goal).nearestHexside();
  }
}
