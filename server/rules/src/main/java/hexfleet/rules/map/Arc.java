package hexfleet.rules.map;

import java.util.List;

/** The bearings that a weapon covers. Its edges are inside it, as is the ship's own hex (§1.4). */
public record Arc(List<Span> spans) {
  public static final Arc ALL_ROUND = of(0, 360);

  /** In degrees clockwise from the bow. Both are multiples of 15. */
  public record Span(int centre, int width) {
    boolean contains(Bearing bearing) {
      int offCentre = new Bearing(bearing.ticks() - centre * Bearing.TICKS / 360).offBow();
      return 2 * Math.abs(offCentre) <= width * Bearing.TICKS / 360;
    }
  }

  public static Arc of(int centre, int width) {
    return new Arc(List.of(new Span(centre, width)));
  }

  public boolean contains(Bearing bearing) {
    for (Span span : spans) {
      if (span.contains(bearing)) {
        return true;
      }
    }
    return false;
  }

  public boolean covers(Course ship, Hex hex) {
    return ship.hex().equals(hex) || contains(ship.bearingOf(hex));
  }
}
