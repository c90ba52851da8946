package hexfleet.rules.resolve;

import hexfleet.rules.map.Course;
import hexfleet.rules.map.Moment;

/**
 * A hex entered, or a turn on the spot, along a course or a track.
 *
 * @param course as the unit leaves it
 * @param turned the steps of a plotted turn made here, or 0
 */
public record Waypoint(Course course, Moment when, int turned, Helmsman.Hazard hazard) {
  public static Waypoint at(Course course, Moment when) {
    return new Waypoint(course, when, 0, Helmsman.Hazard.NONE);
  }

  /** Whether a hex was entered to get here. */
  boolean isStep() {
    return turned == 0 && hazard.entersHex();
  }
}
