package hexfleet.host.wire;

import hexfleet.protocol.Events;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.DiceRoll;
import hexfleet.protocol.messages.EventPart;
import hexfleet.protocol.messages.EventRows;
import hexfleet.rules.dice.Roll;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Card;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Fleet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One phase's events as rows, in one audience's ids. {@link EventPart} gives the layout. */
final class EventWriter {
  private static final Twins<Event.Kind, BattleEvent.Kind> KINDS =
      new Twins<>(Event.Kind.class, BattleEvent.Kind.class, "");
  private static final Twins<Roll.Purpose, DiceRoll.Purpose> PURPOSES =
      new Twins<>(Roll.Purpose.class, DiceRoll.Purpose.class, "");

  private final Numbering numbering;
  private final EventRows.Builder rows = EventRows.newBuilder();
  private final List<String> words = new ArrayList<>();
  private final Map<Integer, Event.Party> parties = new HashMap<>();
  private int parts;

  // What the next row need not repeat.
  private Event.@Nullable Kind kind;
  private int system = Event.NONE;
  private int amount;
  private Event.@Nullable Party actor;
  private Event.@Nullable Party target;
  private List<Roll> rolls = List.of();
  private String detail = "";
  private @Nullable Moment when;
  private Hex lastHex = new Hex(0, 0);

  private EventWriter(Numbering numbering) {
    this.numbering = numbering;
  }

  static EventRows write(List<Event> events, Numbering numbering) {
    EventWriter writer = new EventWriter(numbering);
    for (Event event : events) {
      writer.write(event);
    }
    return writer.rows.build();
  }

  private void write(Event event) {
    int start = rows.getRowsCount();
    parts = 0;
    rows.addRows(0);
    writeCarried(event);
    writeOwn(event);
    rolls = event.rolls();
    for (Roll roll : rolls) {
      for (int die = 0; die < roll.faces().size(); die++) {
        int face = roll.faces().get(die);
        rows.addRows((roll.marked() & 1 << die) == 0 ? face : -face);
      }
    }
    rows.setRows(start, parts);
  }

  private void writeCarried(Event event) {
    if (event.kind() != kind) {
      kind = event.kind();
      part(EventPart.EVENT_PART_KIND).addRows(KINDS.write(kind).getNumber());
    }
    if (event.system() != system) {
      system = event.system();
      part(EventPart.EVENT_PART_SYSTEM).addRows(system);
    }
    if (event.amount() != amount) {
      amount = event.amount();
      part(EventPart.EVENT_PART_AMOUNT).addRows(amount);
    }
    if (!Objects.equals(event.actor(), actor)) {
      actor = event.actor();
      write(EventPart.EVENT_PART_ACTOR, actor);
    }
    if (!Objects.equals(event.target(), target)) {
      target = event.target();
      write(EventPart.EVENT_PART_TARGET, target);
    }
    if (!isLikeLast(event.rolls())) {
      part(EventPart.EVENT_PART_ROLLS).addRows(event.rolls().size());
      for (Roll roll : event.rolls()) {
        rows.addRows(PURPOSES.write(roll.purpose()).getNumber());
        rows.addRows(roll.needs()).addRows(roll.faces().size());
      }
    }
    if (!event.detail().equals(detail)) {
      detail = event.detail();
      part(EventPart.EVENT_PART_DETAIL).addRows(word(detail));
    }
    if (!event.when().equals(when)) {
      when = event.when();
      part(EventPart.EVENT_PART_WHEN).addRows(when.round()).addRows(when.phase());
    }
  }

  private void writeOwn(Event event) {
    Event.Damage damage = event.damage();
    if (damage != null) {
      int level = Card.sixths(damage.shield());
      int hp = Card.sixths(damage.hull());
      part(EventPart.EVENT_PART_DAMAGE);
      rows.addRows(level).addRows(Card.sixths(damage.shieldBefore()) - level);
      rows.addRows(hp).addRows(Card.sixths(damage.hullBefore()) - hp);
      rows.addRows(damage.hull()).addRows(damage.hullBefore() - damage.hull());
      rows.addRows(damage.shieldBefore() - damage.shield());
    }
    if (event.side() != Event.NONE) {
      part(EventPart.EVENT_PART_SIDE).addRows(event.side());
    }
    Hex place = event.place();
    if (place != null) {
      part(EventPart.EVENT_PART_PLACE).addRows(place.q()).addRows(place.r());
    }
    if (!event.fleets().isEmpty()) {
      part(EventPart.EVENT_PART_FLEETS).addRows(event.fleets().size());
      for (Fleet fleet : event.fleets()) {
        rows.addRows(fleet.hp()).addRows(fleet.fullHp());
        rows.addRows(fleet.out() ? 1 : 0).addRows(fleet.zoneRounds());
      }
    }
    if (event.expectedHits() > 0) {
      part(EventPart.EVENT_PART_EXPECTED_HITS).addExpectedHits((float) event.expectedHits());
    }
  }

  private void write(EventPart role, Event.@Nullable Party party) {
    if (party == null) {
      part(role).addRows(0);
      return;
    }
    int number = numbering.numberOf(party.id());
    if (party.equals(parties.put(number, party))) {
      part(role).addRows(-number);
    } else {
      part(role).addRows(number);
      rows.addRows(party.hex().q() - lastHex.q()).addRows(party.hex().r() - lastHex.r());
      lastHex = party.hex();
      rows.addRows(party.side() + Events.WORD_IN_PARTY * word(party.ordnance()));
    }
  }

  private boolean isLikeLast(List<Roll> next) {
    boolean alike = next.size() == rolls.size();
    for (int i = 0; alike && i < next.size(); i++) {
      Roll last = rolls.get(i);
      Roll roll = next.get(i);
      alike =
          roll.purpose() == last.purpose()
              && roll.needs() == last.needs()
              && roll.faces().size() == last.faces().size()
              && !roll.faces().isEmpty();
    }
    return alike;
  }

  private int word(String text) {
    if (!text.isEmpty() && !words.contains(text)) {
      words.add(text);
      rows.addWords(text);
    }
    return words.indexOf(text) + 1;
  }

  private EventRows.Builder part(EventPart part) {
    parts |= part.getNumber();
    return rows;
  }
}
