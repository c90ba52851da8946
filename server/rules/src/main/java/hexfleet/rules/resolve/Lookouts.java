package hexfleet.rules.resolve;

import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Contact;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Location;
import hexfleet.rules.view.Sight;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps track of who sees what while a sheet resolves (§4.6). */
public final class Lookouts {
  private final List<Contact> contacts;
  private Sight sight;

  Lookouts(Battle battle) {
    contacts = new ArrayList<>(battle.contacts());
    sight = new Sight(battle.setup(), battle.now(), battle.ships());
  }

  public boolean sees(int side, Unit unit) {
    return Audience.side(side).isIn(seenBy(unit));
  }

  /** Where a side believes a ship to be, or null if it knows the ship is gone. */
  public @Nullable Hex whereabouts(int side, Ship ship) {
    if (sees(side, ship)) {
      return ship.isInPlay() ? ship.hex() : null;
    }
    Contact.Sighting last = contactOf(ship).lastSeen().get(side);
    return last == null ? null : last.ship().hex();
  }

  public void research(int side, Ship ship) {
    contacts.set(ship.id() - 1, contactOf(ship).researched(Audience.side(side)));
  }

  public void locate(int side, Ship ship, Moment now) {
    contacts.set(ship.id() - 1, contactOf(ship).locatedBy(side, new Location(ship.hex(), now)));
  }

  boolean isResearched(Ship ship) {
    return contactOf(ship).researchedBy() != 0;
  }

  int seenBy(Unit unit) {
    return unit instanceof Ship ship ? contactOf(ship).seenBy() : sight.seenBy(unit);
  }

  /** Whoever saw a ship leave play goes on knowing it, so only ships in play are looked for. */
  void look(Engagement engagement, List<Ship> before, Moment then) {
    sight = new Sight(engagement.setup(), engagement.now(), List.copyOf(engagement.ships()));
    for (Ship ship : engagement.shipsInPlay()) {
      Contact contact = contactOf(ship);
      int seenBy = sight.seenBy(ship);
      if (seenBy != contact.seenBy()) {
        Ship was = before.get(ship.id() - 1);
        contacts.set(ship.id() - 1, contact.nowSeenBy(seenBy, new Contact.Sighting(was, then)));
        engagement.report(Event.Kind.CONTACT, ship).sendTo(seenBy & ~contact.seenBy());
        engagement.report(Event.Kind.CONTACT_LOST, was).sendTo(contact.seenBy() & ~seenBy);
      }
    }
  }

  List<Contact> contacts() {
    return List.copyOf(contacts);
  }

  private Contact contactOf(Ship ship) {
    return contacts.get(ship.id() - 1);
  }
}
