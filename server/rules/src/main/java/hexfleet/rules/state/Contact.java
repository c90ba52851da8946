package hexfleet.rules.state;

import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Ship;
import java.util.HashMap;
import java.util.Map;

/**
 * Who knows what of one ship.
 *
 * @param seenBy the audiences that see it, or that saw it leave play
 * @param lastSeen by audience index, for those that have lost sight of it
 * @param researchedBy the sides that have researched it (§10.6)
 * @param located by side, for those that have found it with a hyperdrive and not seen it since
 */
public record Contact(
    int seenBy, Map<Integer, Sighting> lastSeen, int researchedBy, Map<Integer, Location> located) {
  public record Sighting(Ship ship, Moment when) {}

  public static Contact seenBy(int audiences) {
    return new Contact(audiences, Map.of(), 0, Map.of());
  }

  /** Those who no longer see it remember it as it was. */
  public Contact nowSeenBy(int audiences, Sighting was) {
    Map<Integer, Sighting> remembered = new HashMap<>(lastSeen);
    for (int index = 0; index <= Audience.MAX_SIDES; index++) {
      if (new Audience(index).isIn(seenBy & ~audiences)) {
        remembered.put(index, was);
      }
    }
    Map<Integer, Location> stillUnseen = new HashMap<>(located);
    stillUnseen.keySet().removeIf(side -> Audience.side(side).isIn(audiences));
    return new Contact(audiences, Map.copyOf(remembered), researchedBy, Map.copyOf(stillUnseen));
  }

  public Contact researched(Audience side) {
    return new Contact(seenBy, lastSeen, researchedBy | side.bit(), located);
  }

  public Contact locatedBy(int side, Location location) {
    Map<Integer, Location> found = new HashMap<>(located);
    found.put(side, location);
    return new Contact(seenBy, lastSeen, researchedBy, Map.copyOf(found));
  }
}
