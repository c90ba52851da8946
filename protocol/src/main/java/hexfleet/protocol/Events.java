package hexfleet.protocol;

import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.DamageTaken;
import hexfleet.protocol.messages.DiceRoll;
import hexfleet.protocol.messages.EventPart;
import hexfleet.protocol.messages.EventParty;
import hexfleet.protocol.messages.EventRows;
import hexfleet.protocol.messages.FleetHp;
import hexfleet.protocol.messages.Snapshot;
import hexfleet.protocol.messages.StateDiff;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;

/** Reads {@link EventRows} as whole events. */
public final class Events {
  /** In a party's last number, the side is below this and the word above. */
  public static final int WORD_IN_PARTY = 8;

  private record Shape(int purpose, int needs, int faces) {}

  private final Iterator<Integer> numbers;
  private final Iterator<Float> expectedHits;
  private final List<String> words;
  private final BattleEvent.Builder carried = BattleEvent.newBuilder();
  private final Map<Integer, EventParty> parties = new HashMap<>();
  private final EventParty.Builder lastParty = EventParty.newBuilder();
  private final List<Shape> shapes = new ArrayList<>();

  private Events(EventRows rows) {
    numbers = rows.getRowsList().iterator();
    expectedHits = rows.getExpectedHitsList().iterator();
    words = rows.getWordsList();
  }

  public static List<BattleEvent> of(StateDiff diff) {
    return of(diff.getEventRows());
  }

  /** Its log, oldest first. */
  public static List<BattleEvent> of(Snapshot snapshot) {
    return snapshot.getLogList().stream().flatMap(rows -> of(rows).stream()).toList();
  }

  /**
   * Those of one phase.
   *
   * @throws NoSuchElementException if a row is cut short, or names a word that is not there
   */
  public static List<BattleEvent> of(EventRows rows) {
    List<BattleEvent> events = new ArrayList<>(rows.getPlainList());
    Events reader = new Events(rows);
    while (reader.numbers.hasNext()) {
      events.add(reader.event());
    }
    return events;
  }

  private BattleEvent event() {
    int parts = next();
    readCarried(parts);
    BattleEvent.Builder event = carried.build().toBuilder();
    if (has(parts, EventPart.EVENT_PART_DAMAGE)) {
      event.setDamage(damage());
    }
    if (has(parts, EventPart.EVENT_PART_SIDE)) {
      event.setSide(next());
    }
    if (has(parts, EventPart.EVENT_PART_PLACE)) {
      event.getPlaceBuilder().setQ(next()).setR(next());
    }
    for (int left = has(parts, EventPart.EVENT_PART_FLEETS) ? next() : 0; left > 0; left--) {
      FleetHp.Builder fleet = event.getFleetsBuilder().addSidesBuilder();
      fleet.setHp(next()).setFullHp(next()).setOut(next() != 0).setZoneRounds(next());
    }
    if (has(parts, EventPart.EVENT_PART_EXPECTED_HITS)) {
      event.setExpectedHits(expectedHits.next());
    }
    for (Shape shape : shapes) {
      // Or a few numbers could stand for any number of rolls.
      if (shape.faces < 1 && !has(parts, EventPart.EVENT_PART_ROLLS)) {
        throw new NoSuchElementException("A roll of no dice is carried on");
      }
      DiceRoll.Builder roll = event.addRollsBuilder();
      roll.setPurposeValue(shape.purpose).setNeeds(shape.needs);
      for (int die = 0; die < shape.faces; die++) {
        int face = next();
        roll.addFaces(Math.abs(face)).setMarked(roll.getMarked() | (face < 0 ? 1 << die : 0));
      }
    }
    return event.build();
  }

  private void readCarried(int parts) {
    if (has(parts, EventPart.EVENT_PART_KIND)) {
      carried.setKindValue(next());
    }
    if (has(parts, EventPart.EVENT_PART_SYSTEM) && carried.setSystem(next()).getSystem() < 0) {
      carried.clearSystem();
    }
    if (has(parts, EventPart.EVENT_PART_AMOUNT)) {
      carried.setAmount(next());
    }
    if (has(parts, EventPart.EVENT_PART_ACTOR)) {
      party().ifPresentOrElse(carried::setActor, carried::clearActor);
    }
    if (has(parts, EventPart.EVENT_PART_TARGET)) {
      party().ifPresentOrElse(carried::setTarget, carried::clearTarget);
    }
    if (has(parts, EventPart.EVENT_PART_ROLLS)) {
      shapes.clear();
      for (int left = next(); left > 0; left--) {
        shapes.add(new Shape(next(), next(), next()));
      }
    }
    if (has(parts, EventPart.EVENT_PART_DETAIL)) {
      carried.setDetail(word(next()));
    }
    if (has(parts, EventPart.EVENT_PART_WHEN)) {
      carried.setRound(next()).setPhase(next());
    }
  }

  private Optional<EventParty> party() {
    int id = next();
    if (id <= 0) {
      return Optional.ofNullable(parties.get(-id));
    }
    lastParty.setId(id).setQ(lastParty.getQ() + next()).setR(lastParty.getR() + next());
    int rest = next();
    parties.put(
        id,
        lastParty.setSide(rest % WORD_IN_PARTY).setOrdnance(word(rest / WORD_IN_PARTY)).build());
    return Optional.ofNullable(parties.get(id));
  }

  private DamageTaken.Builder damage() {
    DamageTaken.Builder damage = DamageTaken.newBuilder();
    damage.setShieldLevel(next()).setShieldLevelBefore(damage.getShieldLevel() + next());
    damage.setHp(next()).setHpBefore(damage.getHp() + next());
    return damage.setHull(next()).setHullLost(next()).setShieldPointsLost(next());
  }

  private String word(int place) {
    if (place < 0 || place > words.size()) {
      throw new NoSuchElementException("There is no word " + place);
    }
    return place == 0 ? "" : words.get(place - 1);
  }

  private int next() {
    return numbers.next();
  }

  private static boolean has(int parts, EventPart part) {
    return (parts & part.getNumber()) != 0;
  }
}
