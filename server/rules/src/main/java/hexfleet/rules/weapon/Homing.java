package hexfleet.rules.weapon;

import hexfleet.rules.map.Bearing;
import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;

/** How guided ordnance steers (§11.1, §11.2). */
final class Homing {
  private Homing() {}

  /** Across the hexside nearest to the goal, the clockwise one on a tie. At the goal it stays. */
  static Course straight(Course course, Hex goal) {
    return course.hex().equals(goal) ? course : course.across(hexside(course, goal));
  }

  /** The same, but round planets and stars. It never doubles back while it is kept off its line. */
  static Course around(Chart chart, Course course, Hex goal) {
    if (course.hex().equals(goal)) {
      return course;
    }
    int direct = hexside(course, goal);
    boolean blocked = chart.blocksSight(course.hex(), goal);
    for (int off : new int[] {0, 1, -1, 2, -2, 3}) {
      Course next = course.across(direct + off);
      if (chart.contains(next.hex())
          && !chart.isSolid(next.hex())
          && !(blocked && next.hex().equals(course.left()))) {
        return next;
      }
    }
    return course;
  }

  private static int hexside(Course course, Hex goal) {
    return Bearing.of(course.hex(), Heading.NORTH, goal).nearestHexside();
  }
}
