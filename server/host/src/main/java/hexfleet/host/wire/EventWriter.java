package hexfleet.host.wire;

import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.DamageTaken;
import hexfleet.protocol.messages.DiceRoll;
import hexfleet.protocol.messages.EventParty;
import hexfleet.rules.dice.Roll;
import hexfleet.rules.ship.Card;
import hexfleet.rules.state.Event;
import java.util.Optional;

/** Events as messages, in one audience's ids. */
record EventWriter(Numbering numbering) {
  private static final Twins<Event.Kind, BattleEvent.Kind> KINDS =
      new Twins<>(Event.Kind.class, BattleEvent.Kind.class, "");
  private static final Twins<Roll.Purpose, DiceRoll.Purpose> PURPOSES =
      new Twins<>(Roll.Purpose.class, DiceRoll.Purpose.class, "");

  BattleEvent write(Event event) {
    BattleEvent.Builder message =
        BattleEvent.newBuilder()
            .setKind(KINDS.write(event.kind()))
            .setRound(event.when().round())
            .setPhase(event.when().phase())
            .setAmount(event.amount())
            .setDetail(event.detail());
    Optional.ofNullable(event.actor()).map(this::party).ifPresent(message::setActor);
    Optional.ofNullable(event.target()).map(this::party).ifPresent(message::setTarget);
    Optional.ofNullable(event.damage()).map(EventWriter::damage).ifPresent(message::setDamage);
    Optional.ofNullable(event.place()).map(SetupWriter::position).ifPresent(message::setPlace);
    if (event.expectedHits() > 0) {
      message.setExpectedHits((float) event.expectedHits());
    }
    if (event.system() != Event.NONE) {
      message.setSystem(event.system());
    }
    if (event.side() != Event.NONE) {
      message.setSide(event.side());
    }
    if (!event.fleets().isEmpty()) {
      message.setFleets(StateWriter.fleets(event.fleets()));
    }
    for (Roll roll : event.rolls()) {
      message
          .addRollsBuilder()
          .setPurpose(PURPOSES.write(roll.purpose()))
          .addAllFaces(roll.faces())
          .setMarked(roll.marked())
          .setNeeds(roll.needs());
    }
    return message.build();
  }

  private EventParty party(Event.Party party) {
    return EventParty.newBuilder()
        .setId(numbering.numberOf(party.id()))
        .setQ(party.hex().q())
        .setR(party.hex().r())
        .setSide(party.side())
        .setOrdnance(party.ordnance())
        .build();
  }

  private static DamageTaken damage(Event.Damage damage) {
    return DamageTaken.newBuilder()
        .setShieldLevelBefore(Card.sixths(damage.shieldBefore()))
        .setShieldLevel(Card.sixths(damage.shield()))
        .setHpBefore(Card.sixths(damage.hullBefore()))
        .setHp(Card.sixths(damage.hull()))
        .setHull(damage.hull())
        .setHullLost(damage.hullBefore() - damage.hull())
        .setShieldPointsLost(damage.shieldBefore() - damage.shield())
        .build();
  }
}
