package hexfleet.rules.map;

/**
 * Where a unit is and which way it is going.
 *
 * @param leg its place in the heading's pattern of four steps
 * @param left the hex it last left, from which it strikes at range 0 (§1.5)
 */
public record Course(Hex hex, Heading heading, int leg, boolean lastTurnedStarboard, Hex left) {
  public static Course starting(Hex hex, Heading heading) {
    Hex astern = hex.neighbour(Bearing.ofSteps(heading.steps()).nearestHexside() + 3);
    return new Course(hex, heading, 0, false, astern);
  }

  /** The next hex ahead (§3.2). */
  public Hex ahead() {
    String pattern =
        switch (heading.steps() % 4) {
          case 0 -> "AAAA";
          case 1 -> "AABA";
          case 2 -> lastTurnedStarboard ? "BABA" : "ABAB";
          default -> "BBAB";
        };
    return hex.neighbour(heading.steps() / 4 + (pattern.charAt(leg) == 'B' ? 1 : 0));
  }

  public Course advanced() {
    return new Course(ahead(), heading, (leg + 1) % 4, lastTurnedStarboard, hex);
  }

  /** One hex across a hexside, facing that way. */
  public Course across(int hexside) {
    return new Course(hex.neighbour(hexside), Heading.ofHexside(hexside), 0, false, hex);
  }

  /** The unit's own turn. Positive is to starboard. */
  public Course turned(int steps) {
    return new Course(hex, heading.turned(steps), 0, steps > 0, left);
  }

  /** A change of heading that is not the unit's own turn. */
  public Course swung(int steps) {
    return new Course(hex, heading.turned(steps), 0, lastTurnedStarboard, left);
  }

  public Bearing bearingOf(Hex other) {
    return Bearing.of(hex, heading, other);
  }

  /** The hex that this unit's attack on a hex comes from (§1.5). */
  public Hex originFor(Hex target) {
    return hex.equals(target) ? left : hex;
  }
}
