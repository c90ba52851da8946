package hexfleet.rules.map;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bearings that a weapon covers. Its edges are inside it, as is the ship's own hex (§1.4). */
public final class Arc {
  public static final Arc ALL_ROUND = of(0, 360);

  /** In degrees clockwise from the bow. Both are multiples of 15. */
  public record Span(int centre, int width) {
    boolean contains(Bearing bearing) {
      int offCentre = new Bearing(bearing.ticks() - centre * Bearing.TICKS / 360).offBow();
      return 2 * Math.abs(offCentre) <= width * Bearing.TICKS / 360;
    }
  }

  private final List<Span> spans;

  /** By tick. Planning asks about arcs more often than about anything else. */
  private final boolean[] covered = new boolean[Bearing.TICKS];

  public Arc(List<Span> spans) {
    this.spans = List.copyOf(spans);
    for (Span span : spans) {
      for (int tick = 0; tick < covered.length; tick++) {
        covered[tick] |= span.contains(new Bearing(tick));
      }
    }
  }

  public static Arc of(int centre, int width) {
    return new Arc(List.of(new Span(centre, width)));
  }

  public List<Span> spans() {
    return spans;
  }

  public boolean contains(Bearing bearing) {
    return covered[bearing.ticks()];
  }

  public boolean covers(Course ship, Hex hex) {
    return ship.hex().equals(hex) || contains(ship.bearingOf(hex));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Arc arc && spans.equals(arc.spans);
  }

  @Override
  public int hashCode() {
    return spans.hashCode();
  }

  @Override
  public String toString() {
    return spans.toString();
  }
}
