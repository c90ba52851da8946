package hexfleet.rules.map;

/** A quick test that a hex is none of a set. It folds the map, so it errs only towards "maybe". */
public final class Footprint {
  private final long[] rows = new long[Long.SIZE];

  public void add(Hex hex) {
    rows[hex.r() & (Long.SIZE - 1)] |= 1L << hex.q();
  }

  public boolean mayHold(Hex hex) {
    return (rows[hex.r() & (Long.SIZE - 1)] & (1L << hex.q())) != 0;
  }
}
