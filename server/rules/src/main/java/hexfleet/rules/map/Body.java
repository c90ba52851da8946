package hexfleet.rules.map;

/** A planet or a star (§4.2). */
public record Body(String name, boolean star, Zone surface) {
  public int heightOf(Hex hex) {
    return surface.centre().distanceTo(hex) - surface.radius();
  }
}
