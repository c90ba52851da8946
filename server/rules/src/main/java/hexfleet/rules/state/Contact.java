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
 */
public record Contact(int seenBy, Map<Integer, Sighting> lastSeen, int researchedBy) {
  public record Sighting(Ship ship, Moment when) {}

  public static Contact seenBy(int audiences) {
    return new Contact(audiences, Map.of(), 0);
  }

  /** Those who no longer see it remember it as it was. */
  public Contact nowSeenBy(int audiences, Sighting was) {
    Map<Integer, Sighting> remembered = new HashMap<>(lastSeen);
    for (int index = 0; index <= Audience.MAX_SIDES; index++) {
      if (new Audience(index).isIn(seenBy & ~audiences)) {
        remembered.put(index, was);
      }
    }
    return new Contact(audiences, Map.copyOf(remembered), researchedBy);
  }

  public Contact researched(Audience side) {
    return new Contact(seenBy, lastSeen, researchedBy | side.bit());
  }
}
