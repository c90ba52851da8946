package hexfleet.rules.state;

import hexfleet.rules.map.Course;
import hexfleet.rules.ship.Unit;

/**
 * A salvo, a torpedo, a missile or a group of fighters.
 *
 * @param source the ship and system that launched it
 * @param target the ship it is sent against or escorts, or {@link Unit#NONE}
 * @param flown hexes moved since it was placed
 * @param aboard inside a carrier, where nothing can see or reach it
 */
public record Ordnance(
    int id,
    Source source,
    Munition munition,
    Course course,
    int strength,
    int target,
    int flown,
    boolean aboard)
    implements Unit {

  public record Source(int side, int ship, int system) {}

  @Override
  public int side() {
    return source.side();
  }

  @Override
  public String name() {
    return munition.kind();
  }

  @Override
  public int speed() {
    return munition.speed();
  }

  public Ordnance flownTo(Course next) {
    return new Ordnance(id, source, munition, next, strength, target, flown + 1, aboard);
  }

  public Ordnance withStrength(int left) {
    return new Ordnance(id, source, munition, course, left, target, flown, aboard);
  }

  public Ordnance withTarget(int ship) {
    return new Ordnance(id, source, munition, course, strength, ship, flown, aboard);
  }

  public Ordnance with(Munition changed, boolean isAboard) {
    return new Ordnance(id, source, changed, course, strength, target, flown, isAboard);
  }

  public Ordnance withId(int given) {
    return new Ordnance(given, source, munition, course, strength, target, flown, aboard);
  }
}
