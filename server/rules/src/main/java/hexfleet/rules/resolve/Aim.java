package hexfleet.rules.resolve;

import hexfleet.rules.map.Arc;
import hexfleet.rules.map.Bearing;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Setup;
import org.jspecify.annotations.Nullable;

/** The line from a ship to a target. All its guns share it, so each part is worked out once. */
public final class Aim {
  private final Setup setup;
  private final Ship firer;
  private final Gunners gunners;
  private final Unit target;
  private final int range;
  private @Nullable Bearing bearing;
  private @Nullable Boolean blocked;
  private @Nullable Shot shot;

  /** The gunners are the firer's. */
  public Aim(Setup setup, Ship firer, Gunners gunners, Unit target) {
    this.setup = setup;
    this.firer = firer;
    this.gunners = gunners;
    this.target = target;
    this.range = firer.hex().distanceTo(target.hex());
  }

  public int range() {
    return range;
  }

  /** As {@link Arc#covers}. */
  public boolean isIn(Arc arc) {
    if (range == 0) {
      return true;
    }
    if (bearing == null) {
      bearing = firer.course().bearingOf(target.hex());
    }
    return arc.contains(bearing);
  }

  Ship firer() {
    return firer;
  }

  Gunners gunners() {
    return gunners;
  }

  Unit target() {
    return target;
  }

  boolean isBlocked() {
    if (blocked == null) {
      blocked = setup.chart().blocksSight(firer.hex(), target.hex());
    }
    return blocked;
  }

  Shot shot(int barrels) {
    shot =
        shot == null
            ? Shot.of(setup, firer, gunners, barrels, range, target)
            : shot.withBarrels(barrels);
    return shot;
  }
}
