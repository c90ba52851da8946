package hexfleet.rules.ship;

import hexfleet.rules.map.Moment;
import java.util.Collections;
import java.util.List;

/**
 * What anyone who sees a ship can tell of it (§4.7).
 *
 * @param harmed whether it has lost shield or hull this round (§5.3)
 * @param firedRound the last round in which it fired (§4.6)
 */
public record Condition(
    int hull, int shield, List<Marker> markers, boolean harmed, int firedRound) {
  public static Condition fresh(Card card) {
    List<Marker> markers = List.copyOf(Collections.nCopies(card.mounts().size(), Marker.FRESH));
    return new Condition(card.hull(), card.shieldPoints(), markers, false, Moment.NEVER.round());
  }

  public Condition losing(int shieldPoints, int hullBoxes) {
    return new Condition(
        Math.max(0, hull - hullBoxes),
        Math.max(0, shield - shieldPoints),
        markers,
        true,
        firedRound);
  }

  public Condition withShield(int points) {
    return new Condition(hull, points, markers, harmed, firedRound);
  }

  public Condition withMarker(int system, Marker marker) {
    Marker[] changed = markers.toArray(new Marker[markers.size()]);
    changed[system] = marker;
    return new Condition(hull, shield, List.of(changed), harmed, firedRound);
  }

  public Condition firingIn(int round) {
    return round == firedRound ? this : new Condition(hull, shield, markers, harmed, round);
  }

  public Condition forNewRound() {
    Marker[] cleared = new Marker[markers.size()];
    boolean used = false;
    for (int system = 0; system < cleared.length; system++) {
      used |= markers.get(system).used() != 0;
      cleared[system] = markers.get(system).cleared();
    }
    return used || harmed
        ? new Condition(hull, shield, used ? List.of(cleared) : markers, false, firedRound)
        : this;
  }
}
