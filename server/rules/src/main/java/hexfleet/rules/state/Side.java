package hexfleet.rules.state;

import hexfleet.rules.map.Zone;
import hexfleet.rules.ship.Faction;
import org.jspecify.annotations.Nullable;

/** A player, or a team of them. */
public record Side(String name, Faction faction, @Nullable Goal goal) {
  /** The zone that it must hold, if that is its goal. */
  public @Nullable Zone zone() {
    return goal instanceof Goal.Hold hold ? hold.zone() : null;
  }
}
