package hexfleet.rules.map;

/** A map cell in axial coordinates (§1.1). */
public record Hex(int q, int r) {
  static final Hex ORIGIN = new Hex(0, 0);

  private static final int[] DQ = {0, 1, 1, 0, -1, -1};
  private static final int[] DR = {-1, -1, 0, 1, 1, 0};

  /** Odd columns sit half a hex lower than even ones. */
  public static Hex at(int column, int row) {
    return new Hex(column, row - (column >> 1));
  }

  public int row() {
    return r + (q >> 1);
  }

  /** Hexsides count clockwise from north, and wrap round. */
  public Hex neighbour(int hexside) {
    return along(hexside, 1);
  }

  public Hex along(int hexside, int hexes) {
    int side = Math.floorMod(hexside, 6);
    return new Hex(q + hexes * DQ[side], r + hexes * DR[side]);
  }

  Hex plus(Hex step, int times) {
    return new Hex(q + times * step.q, r + times * step.r);
  }

  public int distanceTo(Hex other) {
    int dq = q - other.q;
    int dr = r - other.r;
    return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2;
  }
}
