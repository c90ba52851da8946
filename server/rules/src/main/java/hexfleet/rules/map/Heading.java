package hexfleet.rules.map;

/** One of the 24 headings, in steps of 15° clockwise from north (§1.3). */
public record Heading(int steps) {
  public static final int COUNT = 24;
  public static final int DEGREES_A_STEP = 15;
  public static final Heading NORTH = new Heading(0);

  public Heading {
    steps = Math.floorMod(steps, COUNT);
  }

  public static Heading ofHexside(int hexside) {
    return new Heading(hexside * 4);
  }

  /** Positive is to starboard. */
  public Heading turned(int by) {
    return new Heading(steps + by);
  }

  public int degrees() {
    return steps * DEGREES_A_STEP;
  }
}
