package hexfleet.rules.map;

import java.util.stream.IntStream;

/**
 * An angle clockwise from a heading (§1.4), in 96 ticks. An even tick is exactly a multiple of
 * 7.5°, where an arc may end; an odd tick is anything between two. So "on the edge" is exact.
 */
public record Bearing(int ticks) {
  static final int TICKS = 96;
  private static final int TABLE_REACH = 36;
  private static final int TABLE_WIDTH = 2 * TABLE_REACH + 1;
  private static final byte[] FROM_NORTH = table();
  private static final Bearing[] ALL =
      IntStream.range(0, TICKS).mapToObj(Bearing::new).toArray(Bearing[]::new);

  public Bearing {
    ticks = Math.floorMod(ticks, TICKS);
  }

  /** The two hexes must differ. */
  public static Bearing of(Hex from, Heading heading, Hex to) {
    int dq = to.q() - from.q();
    int dr = to.r() - from.r();
    boolean near = Math.abs(dq) <= TABLE_REACH && Math.abs(dr) <= TABLE_REACH;
    int fromNorth = near ? FROM_NORTH[index(dq, dr)] : measure(dq, dr);
    return ALL[Math.floorMod(fromNorth - 4 * heading.steps(), TICKS)];
  }

  public static Bearing ofSteps(int steps) {
    return new Bearing(4 * steps);
  }

  /** Ticks off the bow, from -47 to 48. Positive is to starboard. */
  public int offBow() {
    return ticks > TICKS / 2 ? ticks - TICKS : ticks;
  }

  public boolean isDeadAheadOrAstern() {
    return ticks % (TICKS / 2) == 0;
  }

  /** The clockwise one on a tie. */
  public int nearestHexside() {
    return (ticks + 8) / 16 % 6;
  }

  private static byte[] table() {
    byte[] table = new byte[TABLE_WIDTH * TABLE_WIDTH];
    for (int dq = -TABLE_REACH; dq <= TABLE_REACH; dq++) {
      for (int dr = -TABLE_REACH; dr <= TABLE_REACH; dr++) {
        table[index(dq, dr)] = (byte) measure(dq, dr);
      }
    }
    return table;
  }

  private static int index(int dq, int dr) {
    return (dq + TABLE_REACH) * TABLE_WIDTH + dr + TABLE_REACH;
  }

  // StrictMath gives the same bits on every JVM.
  private static int measure(int dq, int dr) {
    double radians = StrictMath.atan2(StrictMath.sqrt(3) * dq, -(2.0 * dr + dq));
    double edges = radians / Math.PI * 24;
    boolean onEdge = Math.abs(edges - Math.rint(edges)) < 1e-9;
    return onEdge ? 2 * (int) Math.rint(edges) : 2 * (int) Math.floor(edges) + 1;
  }
}
