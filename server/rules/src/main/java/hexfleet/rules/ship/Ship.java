package hexfleet.rules.ship;

import hexfleet.rules.map.Bearing;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Moment;
import hexfleet.rules.map.Quarter;
import java.util.List;

/** A ship in a battle. Systems are known by their index in the card's mounts. */
public record Ship(
    Identity identity,
    Status status,
    Course course,
    Helm helm,
    Condition condition,
    Stores stores,
    Standing standing)
    implements Unit {

  /** Ids run from 1 in the scenario's order. The seat is the player who commands it. */
  public record Identity(int id, int side, int seat, String name, Card card) {}

  public enum Status {
    IN_PLAY,
    DESTROYED,
    FLED,
    ESCAPED
  }

  /** Whole, fully stocked, and with each weapon in its first mode. */
  public static Ship commissioned(Identity identity, Course course, int speed) {
    Card card = identity.card();
    List<Mode> modes =
        card.mounts().stream()
            .map(mount -> mount.system().modes())
            .map(allowed -> allowed.isEmpty() ? Mode.HOLD : allowed.get(0))
            .toList();
    return new Ship(
        identity,
        Status.IN_PLAY,
        course,
        Helm.at(speed),
        Condition.fresh(card),
        Stores.full(card),
        new Standing(NONE, modes, List.of(), speed, Special.NONE, false));
  }

  @Override
  public int id() {
    return identity.id();
  }

  @Override
  public int side() {
    return identity.side();
  }

  public int seat() {
    return identity.seat();
  }

  @Override
  public String name() {
    return identity.name();
  }

  public Card card() {
    return identity.card();
  }

  @Override
  public int speed() {
    return helm.held() > 0 ? 0 : helm.speed();
  }

  public boolean isInPlay() {
    return status == Status.IN_PLAY;
  }

  public int hp() {
    return Card.sixths(condition.hull());
  }

  public int shieldLevel() {
    return Card.sixths(condition.shield());
  }

  public Marker marker(int system) {
    return condition.markers().get(system);
  }

  /** How many of a fitting it has unbroken. */
  public int working(Fitting fitting) {
    List<Mount> mounts = card().mounts();
    int count = 0;
    for (int system = 0; system < mounts.size(); system++) {
      if (mounts.get(system).system() == fitting && !marker(system).broken()) {
        count++;
      }
    }
    return count;
  }

  public int screens() {
    int fitted = card().defences().screens();
    return fitted > 0 && working(Fitting.SCREENS) > 0 ? fitted : 0;
  }

  /** What its working screws give (§5.3). */
  public int fullPower() {
    return card().screwPower() * working(Fitting.AETHER_SCREW);
  }

  /** Halved while every screw is broken (§6.4). */
  public int topSpeed() {
    return card().handling().topSpeed() / (working(Fitting.AETHER_SCREW) > 0 ? 1 : 2);
  }

  public int leastSpeed() {
    return card().shipClass().leastSpeed(topSpeed());
  }

  public int shotsLeft(int system, Moment now) {
    return card().system(system).rate().shotsLeft(marker(system), now);
  }

  /** §1.5. */
  public Quarter quarterStruckBy(Course attacker) {
    Bearing bearing = course.bearingOf(attacker.originFor(hex()));
    return card().defences().armour().struckFrom(bearing);
  }

  public int armourAgainst(Course attacker) {
    Armour armour = card().defences().armour();
    return armour.isEven() ? armour.sides() : armour.on(quarterStruckBy(attacker));
  }

  public Ship with(Status changed) {
    return new Ship(identity, changed, course, helm, condition, stores, standing);
  }

  public Ship with(Course changed) {
    return new Ship(identity, status, changed, helm, condition, stores, standing);
  }

  public Ship with(Helm changed) {
    return new Ship(identity, status, course, changed, condition, stores, standing);
  }

  public Ship with(Condition changed) {
    return new Ship(identity, status, course, helm, changed, stores, standing);
  }

  public Ship with(Stores changed) {
    return new Ship(identity, status, course, helm, condition, changed, standing);
  }

  public Ship with(Standing changed) {
    return new Ship(identity, status, course, helm, condition, stores, changed);
  }

  public Ship with(Course newCourse, Helm newHelm, Standing newStanding) {
    return new Ship(identity, status, newCourse, newHelm, condition, stores, newStanding);
  }

  public Ship with(Condition newCondition, Stores newStores) {
    return new Ship(identity, status, course, helm, newCondition, newStores, standing);
  }
}
