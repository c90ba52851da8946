package hexfleet.host.wire;

import hexfleet.protocol.messages.KnownOrdnance;
import hexfleet.protocol.messages.KnownShip;
import hexfleet.protocol.messages.SeatView;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.SideGoal;
import hexfleet.protocol.messages.StoredOrdnance;
import hexfleet.protocol.messages.StoredShip;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Setup;
import hexfleet.rules.view.Known;
import hexfleet.rules.view.View;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A side's whole view as a message, in that side's ids. */
record ViewWriter(Numbering numbering) {
  SeatView.Builder write(View view) {
    Setup setup = view.setup();
    SeatView.Builder message =
        SeatView.newBuilder()
            .setSetup(SetupWriter.setup(setup))
            .addAllSeatSides(setup.seatSides())
            .setSide(view.audience().index())
            .setRound(view.now().round())
            .setPhase(view.now().phase())
            .setLocated(LocationCodec.write(view.located()))
            .setFleets(StateWriter.fleets(view.fleets()));
    setup.sides().forEach(side -> message.addGoals(goal(side.goal())));
    view.known().stream()
        .map(this::ship)
        .sorted(Comparator.comparingInt(KnownShip::getId))
        .forEach(message::addShips);
    view.ordnance()
        .forEach(
            ordnance -> message.addOrdnance(ordnance(ordnance, view.audience().owns(ordnance))));
    return message;
  }

  private SideGoal goal(@Nullable Goal goal) {
    SideGoal.Builder message = SideGoal.newBuilder();
    if (goal instanceof Goal.Escape escape) {
      message.setEscape(numbering.numberIfAny(escape.ship())).setShipName(escape.name());
    } else if (goal instanceof Goal.Destroy destroy) {
      message.setDestroy(numbering.numberIfAny(destroy.ship())).setShipName(destroy.name());
    } else if (goal instanceof Goal.Hold hold) {
      message.setHold(hold.rounds());
    }
    return message.build();
  }

  private KnownShip ship(Known known) {
    Ship ship = known.ship();
    StoredShip.Builder stored =
        ShipCodec.write(
                ship.with(
                    ship.standing().withTarget(numbering.numberIfAny(ship.standing().target()))))
            .toBuilder()
            .clearLocks();
    ship.stores().locks().forEach(lock -> stored.addLocks(numbering.numberIfAny(lock)));
    return KnownShip.newBuilder()
        .setId(numbering.numberIfAny(ship.id()))
        .setSide(ship.side())
        .setSeat(ship.seat())
        .setName(ship.name())
        .setDesign(ship.card().id())
        .setPresence(ShipState.Presence.valueOf(known.presence().name()))
        .setSeenRound(known.when().round())
        .setSeenPhase(known.when().phase())
        .setResearched(known.researched())
        .setShip(stored)
        .build();
  }

  private KnownOrdnance ordnance(Ordnance ordnance, boolean own) {
    StoredOrdnance.Builder stored =
        BattleCodec.write(ordnance).toBuilder()
            .setId(numbering.numberIfAny(ordnance.id()))
            .setShip(numbering.numberIfAny(ordnance.source().ship()))
            .setTarget(numbering.numberIfAny(ordnance.target()))
            .clearMemory()
            .addAllMemory(
                own ? ordnance.munition().renumbered(numbering::numberIfAny).memory() : List.of());
    return KnownOrdnance.newBuilder()
        .setSide(ordnance.side())
        .setKind(ordnance.name())
        .addAllFigures(ordnance.munition().figures())
        .setOrdnance(stored)
        .build();
  }
}
