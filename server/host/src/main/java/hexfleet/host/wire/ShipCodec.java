package hexfleet.host.wire;

import hexfleet.protocol.messages.Position;
import hexfleet.protocol.messages.StoredCourse;
import hexfleet.protocol.messages.StoredMarker;
import hexfleet.protocol.messages.StoredShip;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Armour;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.Condition;
import hexfleet.rules.ship.Helm;
import hexfleet.rules.ship.Marker;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Stores;
import java.util.ArrayList;
import java.util.List;

/**
 * One ship to and from its stored form. It hides nothing, so only a ship from a view may be sent
 * on.
 */
final class ShipCodec {
  private static final Twins<Ship.Status, StoredShip.Status> STATUSES =
      new Twins<>(Ship.Status.class, StoredShip.Status.class, "");
  static final OrderCodec TRUE_IDS = new OrderCodec(id -> id, id -> id);

  private ShipCodec() {}

  static StoredShip write(Ship ship) {
    Helm helm = ship.helm();
    Condition condition = ship.condition();
    Stores stores = ship.stores();
    Armour armour = ship.card().defences().armour();
    StoredShip.Builder stored =
        StoredShip.newBuilder()
            .setStatus(STATUSES.write(ship.status()))
            .setCourse(write(ship.course()))
            .setSpeed(helm.speed())
            .setSpecial(OrderCodec.SPECIALS.write(helm.special()))
            .setTurnsMade(helm.turnsMade())
            .setStraightRun(helm.straightRun())
            .setHeld(helm.held())
            .setHull(condition.hull())
            .setShield(condition.shield())
            .setHarmed(condition.harmed())
            .setFiredRound(condition.firedRound())
            .setPower(stores.power())
            .addAllAmmunition(stores.ammunition())
            .addAllLocks(stores.locks())
            .setJumpMarks(stores.jumpMarks())
            .setLaunches(stores.launches())
            .setStanding(TRUE_IDS.write(ship.standing()))
            .addArmour(armour.front())
            .addArmour(armour.sides())
            .addArmour(armour.rear());
    for (int system = 0; system < condition.markers().size(); system++) {
      Marker marker = ship.marker(system);
      if (!marker.equals(Marker.FRESH)) {
        stored
            .addMarkersBuilder()
            .setSystem(system)
            .setBroken(marker.broken())
            .setUsed(marker.used())
            .setLastRound(marker.lastUsed().round())
            .setLastPhase(marker.lastUsed().phase());
      }
    }
    return stored.build();
  }

  static StoredCourse write(Course course) {
    return StoredCourse.newBuilder()
        .setHex(SetupWriter.position(course.hex()))
        .setHeading(course.heading().steps())
        .setLeg(course.leg())
        .setLastTurnedStarboard(course.lastTurnedStarboard())
        .setLeft(SetupWriter.position(course.left()))
        .build();
  }

  static Ship read(StoredShip stored, Ship.Identity listed) throws Rejected {
    Card card = listed.card();
    Armour armour = new Armour(stored.getArmour(0), stored.getArmour(1), stored.getArmour(2));
    List<Marker> markers = new ArrayList<>(Condition.fresh(card).markers());
    for (StoredMarker marker : stored.getMarkersList()) {
      markers.set(
          marker.getSystem(),
          new Marker(
              marker.getBroken(),
              marker.getUsed(),
              new Moment(marker.getLastRound(), marker.getLastPhase())));
    }
    return new Ship(
        new Ship.Identity(
            listed.id(),
            listed.side(),
            listed.seat(),
            listed.name(),
            card.refitted(card.hull(), card.defences().withArmour(armour), card.mounts())),
        STATUSES.read(stored.getStatus()),
        read(stored.getCourse()),
        new Helm(
            stored.getSpeed(),
            OrderCodec.SPECIALS.read(stored.getSpecial()),
            stored.getTurnsMade(),
            stored.getStraightRun(),
            stored.getHeld()),
        new Condition(
            stored.getHull(),
            stored.getShield(),
            List.copyOf(markers),
            stored.getHarmed(),
            stored.getFiredRound()),
        new Stores(
            stored.getPower(),
            List.copyOf(stored.getAmmunitionList()),
            List.copyOf(stored.getLocksList()),
            stored.getJumpMarks(),
            stored.getLaunches()),
        TRUE_IDS.read(stored.getStanding()));
  }

  static Course read(StoredCourse stored) {
    return new Course(
        hex(stored.getHex()),
        new Heading(stored.getHeading()),
        stored.getLeg(),
        stored.getLastTurnedStarboard(),
        hex(stored.getLeft()));
  }

  static Hex hex(Position position) {
    return new Hex(position.getQ(), position.getR());
  }
}
