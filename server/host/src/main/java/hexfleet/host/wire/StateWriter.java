package hexfleet.host.wire;

import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.BattleSetup;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.Bridge;
import hexfleet.protocol.messages.Fleets;
import hexfleet.protocol.messages.OrdnanceState;
import hexfleet.protocol.messages.ShipCard;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.SystemStates;
import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Locker;
import hexfleet.rules.ship.Marker;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Fleet;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Result;
import hexfleet.rules.state.Setup;
import hexfleet.rules.view.Known;
import hexfleet.rules.view.View;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A view as a whole state message. */
final class StateWriter {
  static final Twins<Result.Reason, BattleResult.Reason> REASONS =
      new Twins<>(Result.Reason.class, BattleResult.Reason.class, "");

  private final Numbering numbering;
  private final BattleSetup setup;
  private final Map<Integer, ShipCard> cards = new HashMap<>();

  StateWriter(Numbering numbering, Setup setup) {
    this.numbering = numbering;
    this.setup = SetupWriter.setup(setup);
  }

  BattleState.Builder state(View view) {
    view.known().forEach(known -> numbering.numberOf(known.ship().id()));
    BattleState.Builder state =
        BattleState.newBuilder()
            .setSetup(setup)
            .setRound(view.now().round())
            .setPhase(view.now().phase())
            .setFleets(fleets(view.fleets()));
    view.known().stream()
        .map(known -> ship(view, known))
        .sorted(Comparator.comparingInt(ShipState::getId))
        .forEach(state::addShips);
    view.ordnance().stream()
        .map(this::ordnance)
        .sorted(Comparator.comparingInt(OrdnanceState::getId))
        .forEach(state::addOrdnance);
    Optional.ofNullable(view.result()).map(StateWriter::result).ifPresent(state::setResult);
    return state;
  }

  static Fleets fleets(List<Fleet> fleets) {
    Fleets.Builder message = Fleets.newBuilder();
    for (Fleet fleet : fleets) {
      message
          .addSidesBuilder()
          .setHp(fleet.hp())
          .setFullHp(fleet.fullHp())
          .setOut(fleet.out())
          .setZoneRounds(fleet.zoneRounds());
    }
    return message.build();
  }

  private ShipState ship(View view, Known known) {
    Ship ship = known.ship();
    boolean lastSeen = known.presence() == Known.Presence.LAST_SEEN;
    ShipState.Builder message =
        ShipState.newBuilder()
            .setId(numbering.numberOf(ship.id()))
            .setPresence(presence(known))
            .setQ(ship.hex().q())
            .setR(ship.hex().r())
            .setHeading(ship.course().heading().steps())
            .setSpeed(ship.speed())
            .setHull(ship.condition().hull())
            .setHp(ship.hp())
            .setShieldPoints(ship.condition().shield())
            .setShieldLevel(ship.shieldLevel())
            .setSystems(systems(ship, known))
            .setHeld(ship.helm().held())
            .setResearched(known.researched())
            .setSeenRound(lastSeen ? known.when().round() : 0)
            .setSeenPhase(lastSeen ? known.when().phase() : 0)
            .setSide(ship.side())
            .setSeat(ship.seat())
            .setName(ship.name())
            .setCard(cards.computeIfAbsent(ship.id(), id -> CardWriter.card(ship.card())));
    return (view.isOpen(ship) ? message.setBridge(bridge(ship)) : message).build();
  }

  private static ShipState.Presence presence(Known known) {
    return switch (known.ship().status()) {
      case DESTROYED -> ShipState.Presence.DESTROYED;
      case FLED -> ShipState.Presence.FLED;
      case ESCAPED -> ShipState.Presence.ESCAPED;
      case IN_PLAY -> ShipState.Presence.valueOf(known.presence().name());
    };
  }

  private static SystemStates systems(Ship ship, Known known) {
    SystemStates.Builder states = SystemStates.newBuilder();
    Moment when =
        known.presence() == Known.Presence.LISTED || !ship.isInPlay()
            ? Moment.DEPLOYMENT
            : known.when();
    for (int system = 0; system < ship.card().mounts().size(); system++) {
      Marker marker = ship.marker(system);
      if (marker.broken()) {
        states.addStates(SystemStates.State.BROKEN);
      } else if (ship.shotsLeft(system, when) == 0) {
        states.addStates(SystemStates.State.USED);
      } else {
        boolean partly = marker.used() > 0 && ship.card().system(system).rate().together();
        states.addStates(partly ? SystemStates.State.PART_USED : SystemStates.State.READY);
      }
    }
    return states.build();
  }

  private Bridge bridge(Ship ship) {
    Bridge.Builder bridge =
        Bridge.newBuilder()
            .setPower(ship.stores().power())
            .setStanding(new OrderCodec(numbering).write(ship.standing()))
            .setSpecial(OrderCodec.SPECIALS.write(ship.helm().special()))
            .setJumpMarks(ship.stores().jumpMarks());
    List<Locker> lockers = ship.card().lockers();
    for (int i = 0; i < lockers.size(); i++) {
      bridge
          .addAmmunitionBuilder()
          .setSystem(lockers.get(i).system())
          .setKind(lockers.get(i).kind())
          .setLeft(ship.stores().ammunition().get(i));
    }
    return bridge.build();
  }

  private OrdnanceState ordnance(Ordnance ordnance) {
    return OrdnanceState.newBuilder()
        .setId(numbering.numberOf(ordnance.id()))
        .setQ(ordnance.hex().q())
        .setR(ordnance.hex().r())
        .setHeading(ordnance.course().heading().steps())
        .setStrength(ordnance.strength())
        .setTarget(numbering.numberOf(ordnance.target()))
        .setAboard(ordnance.aboard())
        .setSide(ordnance.side())
        .setKind(ordnance.name())
        .build();
  }

  static BattleResult result(Result result) {
    BattleResult.Builder message =
        BattleResult.newBuilder().setReason(REASONS.write(result.reason()));
    result.winner().ifPresent(message::setWinner);
    result.lossShares().forEach(share -> message.addLossShares(share.floatValue()));
    return message.build();
  }
}
