package hexfleet.rules.ship;

import hexfleet.rules.map.Heading;

/**
 * How a ship moves (§3).
 *
 * @param turnSteps its widest turn, in steps of 15°
 * @param straightRun the hexes it must run before a turn
 * @param jumpMarks the marks it needs to jump out (§10.6)
 */
public record Handling(
    int topSpeed, int turnSteps, int turnsARound, int straightRun, int jumpMarks) {
  /** The special manoeuvre (§3.4). */
  public static Handling special(int topSpeed, int jumpMarks) {
    return new Handling(topSpeed, Heading.COUNT / 2, 2, 0, jumpMarks);
  }
}
