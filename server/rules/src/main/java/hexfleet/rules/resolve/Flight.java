package hexfleet.rules.resolve;

import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Munition;
import hexfleet.rules.state.Ordnance;
import org.jspecify.annotations.Nullable;

/** How one kind of ordnance flies and strikes. */
public interface Flight extends Munition {
  static Flight of(Ordnance ordnance) {
    return (Flight) ordnance.munition();
  }

  /** After one of its steps in a phase. */
  Ordnance advance(Engagement engagement, Ordnance ordnance);

  /** Whether it goes off on meeting this ship in a hex. */
  boolean isSetOffBy(Ordnance ordnance, Ship ship);

  /** Whether the terrain in a hex ends its flight. */
  boolean isStoppedAt(Chart chart, Hex hex);

  /** Whether it has flown its range. */
  boolean isSpent(Ordnance ordnance);

  /** It is already out of play. With no victim, it went off on terrain or on a wreck. */
  default void detonate(Engagement engagement, Ordnance ordnance, @Nullable Ship victim) {}

  /** Whether it is lost with something else that it depends on. */
  default boolean isOrphaned(Engagement engagement, Ordnance ordnance) {
    return false;
  }

  /** Its attack on other ordnance once the ships have fired. All are chosen before any is made. */
  default Runnable interception(Engagement engagement, Ordnance ordnance) {
    return () -> {};
  }

  /** Its attack on a ship, after the interceptions. */
  default void raid(Engagement engagement, Ordnance ordnance) {}
}
