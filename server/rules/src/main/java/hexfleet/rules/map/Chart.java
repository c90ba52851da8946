package hexfleet.rules.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The map and its terrain (§1.1, §4). */
public final class Chart {
  private static final int SOLID = 1;
  private static final int ASTEROIDS = 2;
  private static final int GRAVITY = 4;
  private static final int CORONA = 8;

  private final int width;
  private final int height;
  private final List<Body> bodies;
  private final List<Hex> asteroids;
  private final int gravityReach;
  private final byte[] terrain;

  /** By hex, how far the nearest asteroids are at least. Empty if there are none. */
  private final byte[] clearance;

  /** Both reaches are measured from a body's surface. */
  public Chart(
      int width,
      int height,
      List<Body> bodies,
      List<Hex> asteroids,
      int gravityReach,
      int coronaReach) {
    this.width = width;
    this.height = height;
    this.bodies = List.copyOf(bodies);
    this.gravityReach = gravityReach;
    this.terrain = new byte[width * height];
    for (Body body : bodies) {
      mark(body, 0, SOLID);
      mark(body, gravityReach, GRAVITY);
      if (body.star()) {
        mark(body, coronaReach, CORONA);
      }
    }
    this.asteroids = asteroids.stream().distinct().filter(h -> contains(h) && !isSolid(h)).toList();
    this.asteroids.forEach(hex -> mark(hex, ASTEROIDS));
    this.clearance = this.asteroids.isEmpty() ? new byte[0] : clearances();
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public List<Body> bodies() {
    return bodies;
  }

  public List<Hex> asteroids() {
    return asteroids;
  }

  public Hex centre() {
    return Hex.at(width / 2, height / 2);
  }

  public boolean contains(Hex hex) {
    return hex.q() >= 0 && hex.q() < width && hex.row() >= 0 && hex.row() < height;
  }

  /** Inside a planet or a star. */
  public boolean isSolid(Hex hex) {
    return holds(hex, SOLID);
  }

  public boolean hasAsteroids(Hex hex) {
    return holds(hex, ASTEROIDS);
  }

  public boolean hasGravity(Hex hex) {
    return holds(hex, GRAVITY);
  }

  /** Whether any hex so near has gravity. */
  public boolean hasGravityWithin(int range, Hex hex) {
    for (Body body : bodies) {
      if (body.heightOf(hex) <= gravityReach + range) {
        return true;
      }
    }
    return false;
  }

  public boolean isCorona(Hex hex) {
    return holds(hex, CORONA);
  }

  /** §4.2. */
  public boolean blocksSight(Hex from, Hex to) {
    for (Body body : bodies) {
      // Every hex that the line touches is on a shortest way, so most lines need no tracing.
      if (body.heightOf(from) + body.heightOf(to) <= from.distanceTo(to)) {
        return Line.isObstructed(from, to, this::isSolid);
      }
    }
    return false;
  }

  /** §4.3. */
  public boolean isInCover(Hex target, Hex from) {
    // As for bodies, asteroids can be on the line only if they are on a shortest way.
    return holds(target, ASTEROIDS | CORONA)
        || (!asteroids.isEmpty()
            && clearanceOf(from) + clearanceOf(target) <= from.distanceTo(target)
            && Line.isObstructed(from, target, this::hasAsteroids));
  }

  /** One hex ahead, then the swing that gravity gives on entering it (§4.4). */
  public Course advance(Course course) {
    Course moved = course.advanced();
    Hex hex = moved.hex();
    if (!hasGravity(hex) || isSolid(hex)) {
      return moved;
    }
    Body nearest = bodies.get(0);
    for (Body body : bodies) {
      nearest = body.heightOf(hex) < nearest.heightOf(hex) ? body : nearest;
    }
    Bearing centre = moved.bearingOf(nearest.surface().centre());
    return centre.isDeadAheadOrAstern() ? moved : moved.swung(Integer.signum(centre.offBow()));
  }

  private boolean holds(Hex hex, int kinds) {
    return contains(hex) && (terrain[index(hex)] & kinds) != 0;
  }

  private int clearanceOf(Hex hex) {
    return contains(hex) ? clearance[index(hex)] : 0;
  }

  private byte[] clearances() {
    byte[] distances = new byte[width * height];
    Arrays.fill(distances, Byte.MAX_VALUE);
    asteroids.forEach(hex -> distances[index(hex)] = 0);
    List<Hex> reached = new ArrayList<>(asteroids);
    for (int next = 0; next < reached.size(); next++) {
      Hex hex = reached.get(next);
      int further = distances[index(hex)] + 1;
      for (int hexside = 0; hexside < 6; hexside++) {
        Hex neighbour = hex.neighbour(hexside);
        if (contains(neighbour) && further < distances[index(neighbour)]) {
          distances[index(neighbour)] = (byte) further;
          reached.add(neighbour);
        }
      }
    }
    return distances;
  }

  private void mark(Body body, int reach, int kind) {
    Zone zone = new Zone(body.surface().centre(), body.surface().radius() + reach);
    zone.hexes().stream().filter(this::contains).forEach(hex -> mark(hex, kind));
  }

  private void mark(Hex hex, int kind) {
    terrain[index(hex)] |= (byte) kind;
  }

  private int index(Hex hex) {
    return hex.row() * width + hex.q();
  }
}
