package hexfleet.host.wire;

import static java.util.Objects.requireNonNull;

import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.StoredBattle;
import hexfleet.protocol.messages.StoredContact;
import hexfleet.protocol.messages.StoredOrdnance;
import hexfleet.protocol.messages.StoredSighting;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Contact;
import hexfleet.rules.state.Location;
import hexfleet.rules.state.Munition;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Result;
import hexfleet.rules.state.Tally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A whole battle to and from its stored form. It is for storage only, and hides nothing. */
public final class BattleCodec {
  private BattleCodec() {}

  public static StoredBattle write(Battle battle) {
    StoredBattle.Builder stored =
        StoredBattle.newBuilder().setRound(battle.now().round()).setPhase(battle.now().phase());
    battle.ships().forEach(ship -> stored.addShips(ShipCodec.write(ship)));
    battle.ordnance().forEach(ordnance -> stored.addOrdnance(write(ordnance)));
    battle.contacts().forEach(contact -> stored.addContacts(write(contact)));
    battle
        .tallies()
        .forEach(
            tally ->
                stored.addCentreRounds(tally.centreRounds()).addZoneRounds(tally.zoneRounds()));
    Optional.ofNullable(battle.result()).map(StateWriter::result).ifPresent(stored::setResult);
    return stored.build();
  }

  /**
   * Restores a battle.
   *
   * @param fresh any battle begun from the same files and options, which gives the set-up and cards
   */
  public static Battle read(StoredBattle stored, Battle fresh) throws Rejected {
    List<Ship> ships = new ArrayList<>();
    List<Contact> contacts = new ArrayList<>();
    for (Ship listed : fresh.ships()) {
      ships.add(ShipCodec.read(stored.getShips(listed.id() - 1), listed.identity()));
      contacts.add(read(stored.getContacts(listed.id() - 1), listed.identity()));
    }
    return new Battle(
        fresh.setup(),
        new Moment(stored.getRound(), stored.getPhase()),
        List.copyOf(ships),
        stored.getOrdnanceList().stream()
            .map(ordnance -> read(ordnance, fresh.ship(ordnance.getShip())))
            .toList(),
        List.copyOf(contacts),
        IntStream.range(0, stored.getZoneRoundsCount())
            .mapToObj(side -> new Tally(stored.getCentreRounds(side), stored.getZoneRounds(side)))
            .toList(),
        stored.hasResult() ? read(stored.getResult()) : null);
  }

  static StoredOrdnance write(Ordnance ordnance) {
    return StoredOrdnance.newBuilder()
        .setId(ordnance.id())
        .setShip(ordnance.source().ship())
        .setSystem(ordnance.source().system())
        .setCourse(ShipCodec.write(ordnance.course()))
        .setStrength(ordnance.strength())
        .setTarget(ordnance.target())
        .setFlown(ordnance.flown())
        .setAboard(ordnance.aboard())
        .addAllMemory(ordnance.munition().memory())
        .build();
  }

  private static StoredContact write(Contact contact) {
    StoredContact.Builder stored =
        StoredContact.newBuilder()
            .setSeenBy(contact.seenBy())
            .setResearchedBy(contact.researchedBy());
    new TreeMap<>(contact.lastSeen())
        .forEach(
            (audience, last) ->
                stored
                    .addLastSeenBuilder()
                    .setAudience(audience)
                    .setShip(ShipCodec.write(last.ship()))
                    .setRound(last.when().round())
                    .setPhase(last.when().phase()));
    new TreeMap<>(contact.located())
        .forEach((side, location) -> stored.putLocated(side, LocationCodec.write(location)));
    return stored.build();
  }

  private static Ordnance read(StoredOrdnance stored, Ship launcher) {
    Munition munition =
        requireNonNull(((Weapon) launcher.card().system(stored.getSystem())).munition());
    return read(stored, launcher.side(), munition);
  }

  static Ordnance read(StoredOrdnance stored, int side, Munition munition) {
    return new Ordnance(
        stored.getId(),
        new Ordnance.Source(side, stored.getShip(), stored.getSystem()),
        stored.getMemoryCount() == 0 ? munition : munition.remembering(stored.getMemoryList()),
        ShipCodec.read(stored.getCourse()),
        stored.getStrength(),
        stored.getTarget(),
        stored.getFlown(),
        stored.getAboard());
  }

  private static Contact read(StoredContact stored, Ship.Identity identity) throws Rejected {
    Map<Integer, Contact.Sighting> lastSeen = new HashMap<>();
    for (StoredSighting last : stored.getLastSeenList()) {
      lastSeen.put(
          last.getAudience(),
          new Contact.Sighting(
              ShipCodec.read(last.getShip(), identity),
              new Moment(last.getRound(), last.getPhase())));
    }
    Map<Integer, Location> located = new HashMap<>();
    stored.getLocatedMap().forEach((side, found) -> located.put(side, LocationCodec.read(found)));
    return new Contact(
        stored.getSeenBy(), Map.copyOf(lastSeen), stored.getResearchedBy(), Map.copyOf(located));
  }

  private static Result read(BattleResult stored) throws Rejected {
    return new Result(
        stored.hasWinner() ? OptionalInt.of(stored.getWinner()) : OptionalInt.empty(),
        StateWriter.REASONS.read(stored.getReason()),
        stored.getLossSharesList().stream().map(Float::doubleValue).toList(),
        stored.getCentreBonusesList().stream().map(Float::doubleValue).toList());
  }
}
