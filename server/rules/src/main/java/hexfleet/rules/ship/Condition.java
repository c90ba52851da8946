package hexfleet.rules.ship;

import hexfleet.rules.map.Moment;
import java.util.ArrayList;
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
    List<Marker> markers = Collections.nCopies(card.mounts().size(), Marker.FRESH);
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
    List<Marker> changed = new ArrayList<>(markers);
    changed.set(system, marker);
    return new Condition(hull, shield, List.copyOf(changed), harmed, firedRound);
  }

  public Condition firingIn(int round) {
    return new Condition(hull, shield, markers, harmed, round);
  }

  public Condition forNewRound() {
    List<Marker> cleared = markers.stream().map(Marker::cleared).toList();
    return new Condition(hull, shield, cleared, false, firedRound);
  }
}
