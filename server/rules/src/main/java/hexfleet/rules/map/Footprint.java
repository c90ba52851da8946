package hexfleet.rules.map;

/** A quick test that a hex is none of a set. It folds the map, so it errs only towards "maybe". */
public final class Footprint {
  private final int[] rows = new int[Integer.SIZE];

  public void add(Hex hex) {
    rows[hex.r() & (Integer.SIZE - 1)] |= 1 << hex.q();
  }

  public boolean mayHold(Hex hex) {
    return (rows[hex.r() & (Integer.SIZE - 1)] & (1 << hex.q())) != 0;
  }
}
