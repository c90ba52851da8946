package hexfleet.rules.view;

import hexfleet.rules.map.Course;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Condition;
import hexfleet.rules.ship.Helm;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.ship.Stores;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Contact;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Fleet;
import hexfleet.rules.state.Location;
import hexfleet.rules.state.Occurrence;
import hexfleet.rules.state.Ordnance;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The one way by which anything leaves a battle: what an audience may see of it (§4.7). */
public final class Views {
  private static final Course NOWHERE = Course.starting(new Hex(0, 0), Heading.NORTH);

  /** Gaining and losing sight mean nothing to the all-seeing, and each side is told its totals. */
  private static final Set<Event.Kind> RELATIVE =
      EnumSet.of(Event.Kind.CONTACT, Event.Kind.CONTACT_LOST, Event.Kind.FLEET_HP);

  private static final List<Ordnance.Source> UNKNOWN_SOURCES =
      IntStream.range(0, Audience.MAX_SIDES)
          .mapToObj(side -> new Ordnance.Source(side, Unit.NONE, 0))
          .toList();

  private Views() {}

  public static View of(Battle battle, Audience audience) {
    List<Known> known = known(battle, audience);
    List<Ship> inSight = new ArrayList<>(known.size());
    for (Known entry : known) {
      if (entry.isInSight()) {
        inSight.add(entry.ship());
      }
    }
    return new View(
        battle.setup(),
        battle.now(),
        audience,
        known,
        inSight,
        ordnance(battle, audience),
        located(battle, audience),
        fleets(battle, known),
        battle.result());
  }

  /** The events that an audience saw, without the parts that it did not. */
  public static List<Event> of(List<Occurrence> occurrences, Audience audience) {
    if (audience.equals(Audience.ALL_SEEING)) {
      return everything(occurrences);
    }
    List<Event> events = new ArrayList<>(occurrences.size());
    for (Occurrence occurrence : occurrences) {
      Event event = occurrence.event();
      boolean seesTarget = audience.isIn(occurrence.targetSeenBy());
      if (audience.isIn(occurrence.actorSeenBy())) {
        events.add(seesTarget || event.target() == null ? event : withoutTarget(event));
      } else if (seesTarget) {
        events.add(reduced(event, event.kind(), null, event.target(), event.amount()));
      }
    }
    return events;
  }

  /** The fleet totals of an audience's view. */
  public static List<Fleet> fleetsOf(Battle battle, Audience audience) {
    return fleets(battle, known(battle, audience));
  }

  private static List<Known> known(Battle battle, Audience audience) {
    List<Known> known = new ArrayList<>(battle.ships().size());
    for (Ship ship : battle.ships()) {
      Known entry = knowledgeOf(battle, ship, audience);
      if (entry != null) {
        known.add(entry);
      }
    }
    return known;
  }

  private static List<Event> everything(List<Occurrence> occurrences) {
    List<Event> events = new ArrayList<>(occurrences.size());
    for (Occurrence occurrence : occurrences) {
      Event event = occurrence.event();
      if (!RELATIVE.contains(event.kind())) {
        events.add(
            occurrence.expectedHits() == 0 ? event : event.expecting(occurrence.expectedHits()));
      }
    }
    return events;
  }

  private static boolean isOpen(Battle battle, Audience audience) {
    return battle.isOver() || audience.equals(Audience.ALL_SEEING);
  }

  private static @Nullable Known knowledgeOf(Battle battle, Ship ship, Audience audience) {
    Contact contact = battle.contacts().get(ship.id() - 1);
    boolean researched = audience.isIn(contact.researchedBy());
    if (audience.owns(ship) || isOpen(battle, audience)) {
      return new Known(ship, Known.Presence.SEEN, battle.now(), researched);
    }
    if (audience.isIn(contact.seenBy()) || audience.equals(Audience.LATE)) {
      return new Known(fromOutside(ship), Known.Presence.SEEN, battle.now(), researched);
    }
    Contact.Sighting last = contact.lastSeen().get(audience.index());
    if (last != null) {
      return new Known(fromOutside(last.ship()), Known.Presence.LAST_SEEN, last.when(), researched);
    }
    if (!battle.setup().openLists()) {
      return null;
    }
    Ship listed =
        new Ship(
            ship.identity(),
            Ship.Status.IN_PLAY,
            NOWHERE,
            Helm.at(0),
            Condition.fresh(ship.card()),
            Stores.UNKNOWN,
            Standing.unknown(0));
    return new Known(listed, Known.Presence.LISTED, Moment.NEVER, false);
  }

  private static Ship fromOutside(Ship ship) {
    Helm helm = ship.helm();
    return new Ship(
        ship.identity(),
        ship.status(),
        ship.course(),
        Helm.at(helm.speed()).withHeld(helm.held()),
        ship.condition(),
        Stores.UNKNOWN,
        Standing.unknown(helm.speed()));
  }

  private static Ordnance fromOutside(Ordnance ordnance) {

    return new Ordnance(
        ordnance.id(),
        UNKNOWN_SOURCES.get(ordnance.side()),
        ordnance.munition(),
        ordnance.course(),
        ordnance.strength(),
        Unit.NONE,
        ordnance.flown(),
        false);
  }

  private static List<Ordnance> ordnance(Battle battle, Audience audience) {
    if (isOpen(battle, audience) || battle.ordnance().isEmpty()) {
      return battle.ordnance();
    }
    Sight sight = new Sight(battle.setup(), battle.now(), battle.ships());
    List<Ordnance> seen = new ArrayList<>(battle.ordnance().size());
    for (Ordnance ordnance : battle.ordnance()) {
      if (audience.owns(ordnance)) {
        seen.add(ordnance);
      } else if (audience.equals(Audience.LATE)
          ? !ordnance.aboard()
          : audience.isIn(sight.seenBy(ordnance))) {
        seen.add(fromOutside(ordnance));
      }
    }
    return seen;
  }

  private static List<Location> located(Battle battle, Audience audience) {
    if (battle.isOver()) {
      return List.of();
    }
    List<Location> located = new ArrayList<>(0);
    for (Contact contact : battle.contacts()) {
      Location location = contact.located().get(audience.index());
      if (location != null) {
        located.add(location);
      }
    }
    located.sort(Location.OLDEST_FIRST);
    return located;
  }

  // That a side is out is no secret, since nobody waits for it any more.
  private static List<Fleet> fleets(Battle battle, List<Known> known) {
    int sides = battle.setup().sides().size();
    int[] hp = new int[sides];
    int[] fullHp = new int[sides];
    int survivors = 0;
    for (Ship ship : battle.ships()) {
      survivors |= ship.isInPlay() ? Audience.side(ship.side()).bit() : 0;
    }
    for (Known entry : known) {
      Ship ship = battle.setup().openLists() ? battle.ship(entry.ship().id()) : entry.ship();
      hp[ship.side()] += ship.isInPlay() ? ship.hp() : 0;
      fullHp[ship.side()] += ship.card().hp();
    }
    List<Fleet> fleets = new ArrayList<>(sides);
    for (int side = 0; side < sides; side++) {
      int zoneRounds = battle.tallies().get(side).zoneRounds();
      boolean out = !Audience.side(side).isIn(survivors);
      fleets.add(new Fleet(out ? 0 : hp[side], fullHp[side], out, zoneRounds));
    }
    return fleets;
  }

  // The dice and even hit or miss would tell of the target's armour and speed.
  private static Event withoutTarget(Event event) {
    Event.Kind kind =
        switch (event.kind()) {
          case STRIKE_HIT, STRIKE_MISS -> Event.Kind.DETONATION;
          case GRABBED -> Event.Kind.GRABBED;
          default -> Event.Kind.FIRE_UNSEEN;
        };
    return reduced(event, kind, event.actor(), null, 0);
  }

  private static Event reduced(
      Event event,
      Event.Kind kind,
      Event.@Nullable Party actor,
      Event.@Nullable Party target,
      int amount) {
    int system = actor == null ? Event.NONE : event.system();
    return new Event(
        kind,
        event.when(),
        actor,
        target,
        system,
        List.of(),
        amount,
        "",
        null,
        Event.NONE,
        null,
        List.of(),
        0);
  }
}
