package hexfleet.rules.map;

/** A ship's four sides, 90° each (§1.4). */
public enum Quarter {
  FRONT(0),
  STARBOARD(90),
  REAR(180),
  PORT(270);

  private final int centre;

  Quarter(int centre) {
    this.centre = centre;
  }

  public Arc.Span span() {
    return new Arc.Span(centre, 90);
  }

  public boolean contains(Bearing bearing) {
    return span().contains(bearing);
  }

  public boolean isSide() {
    return this == STARBOARD || this == PORT;
  }
}
