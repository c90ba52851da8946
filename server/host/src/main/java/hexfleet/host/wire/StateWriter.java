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
import hexfleet.rules.view.Known;
import hexfleet.rules.view.View;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A view as a whole state message, or a unit at a time. */
final class StateWriter {
  static final Twins<Result.Reason, BattleResult.Reason> REASONS =
      new Twins<>(Result.Reason.class, BattleResult.Reason.class, "");

  private final Numbering numbering;
  private @Nullable BattleSetup title;

  StateWriter(Numbering numbering) {
    this.numbering = numbering;
  }

  /** Its units must have their numbers. */
  BattleState.Builder state(View view) {
    BattleState.Builder state =
        BattleState.newBuilder()
            .setSetup(SetupWriter.setup(view.setup()))
            .setRound(view.now().round())
            .setPhase(view.now().phase())
            .setLocated(LocationCodec.write(view.located()))
            .setFleets(fleets(view.fleets()));
    view.known().stream()
        .map(known -> introduced(view, known).build())
        .sorted(Comparator.comparingInt(ShipState::getId))
        .forEach(state::addShips);
    view.ordnance().stream()
        .map(this::ordnance)
        .sorted(Comparator.comparingInt(OrdnanceState::getId))
        .forEach(state::addOrdnance);
    Optional.ofNullable(view.result()).map(StateWriter::result).ifPresent(state::setResult);
    return state;
  }

  BattleState.Builder outline(View view, BattleState.Builder state, boolean withShips) {
    if (title == null) {
      title = SetupWriter.title(view.setup()).build();
    }
    state.setSetup(title).setRound(view.now().round()).setPhase(view.now().phase());
    if (!view.known().isEmpty()) {
      state.setFleets(fleets(view.fleets()));
    }
    for (Ship ship : withShips ? view.ships() : List.<Ship>of()) {
      state.addShips(
          ShipState.newBuilder()
              .setQ(ship.hex().q())
              .setR(ship.hex().r())
              .setHeading(ship.course().heading().steps())
              .setSide(ship.side())
              .setCard(
                  ShipCard.newBuilder().setSize(CardWriter.SIZES.write(ship.card().shipClass()))));
    }
    Result result = view.result();
    return result == null ? state : state.setResult(result(result));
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

  /** With what never changes. */
  ShipState.Builder introduced(View view, Known known) {
    Ship ship = known.ship();
    return ship(view, known)
        .setSide(ship.side())
        .setSeat(ship.seat())
        .setName(ship.name())
        .setCard(CardWriter.card(ship.card()));
  }

  /** A field that is added here needs its place in {@link UnitChanges}. */
  ShipState.Builder ship(View view, Known known) {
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
            .setSystems(systems(known))
            .setHeld(ship.helm().held())
            .setResearched(known.researched())
            .setSeenRound(lastSeen ? known.when().round() : 0)
            .setSeenPhase(lastSeen ? known.when().phase() : 0);
    return view.isOpen(ship) ? message.setBridge(bridge(ship)) : message;
  }

  private static ShipState.Presence presence(Known known) {
    return switch (known.ship().status()) {
      case DESTROYED -> ShipState.Presence.DESTROYED;
      case FLED -> ShipState.Presence.FLED;
      case ESCAPED -> ShipState.Presence.ESCAPED;
      case IN_PLAY -> ShipState.Presence.valueOf(known.presence().name());
    };
  }

  private static SystemStates.Builder systems(Known known) {
    SystemStates.Builder states = SystemStates.newBuilder();
    for (int system = 0; system < known.ship().card().mounts().size(); system++) {
      states.addStates(stateOf(known, system, known.ship().marker(system)));
    }
    return states;
  }

  static SystemStates.State stateOf(Known known, int system, Marker marker) {
    Ship ship = known.ship();
    if (marker.equals(Marker.FRESH)) {
      return SystemStates.State.READY;
    }
    if (marker.broken()) {
      return SystemStates.State.BROKEN;
    }
    if (ship.shotsLeft(system, ship.isInPlay() ? known.when() : Moment.DEPLOYMENT) == 0) {
      return SystemStates.State.USED;
    }
    boolean partly = marker.used() > 0 && ship.card().system(system).rate().together();
    return partly ? SystemStates.State.PART_USED : SystemStates.State.READY;
  }

  private Bridge bridge(Ship ship) {
    Bridge.Builder bridge =
        Bridge.newBuilder()
            .setPower(ship.stores().power())
            .setStanding(
                new OrderCodec(numbering::numberIfAny, numbering::idOf).write(ship.standing()))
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

  OrdnanceState ordnance(Ordnance ordnance) {
    return OrdnanceState.newBuilder()
        .setId(numbering.numberOf(ordnance.id()))
        .setQ(ordnance.hex().q())
        .setR(ordnance.hex().r())
        .setHeading(ordnance.course().heading().steps())
        .setStrength(ordnance.strength())
        .setTarget(numbering.numberIfAny(ordnance.target()))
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
    result.centreBonuses().forEach(bonus -> message.addCentreBonuses(bonus.floatValue()));
    return message.build();
  }
}
