package hexfleet.rules.map;

import java.util.ArrayList;
import java.util.List;

/** Every hex within a radius of a centre. */
public record Zone(Hex centre, int radius) {
  public boolean contains(Hex hex) {
    return centre.distanceTo(hex) <= radius;
  }

  public List<Hex> hexes() {
    List<Hex> hexes = new ArrayList<>();
    for (int dq = -radius; dq <= radius; dq++) {
      for (int dr = Math.max(-radius, -dq - radius); dr <= Math.min(radius, radius - dq); dr++) {
        hexes.add(new Hex(centre.q() + dq, centre.r() + dr));
      }
    }
    return hexes;
  }
}
