package hexfleet.rules.resolve;

import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Heading;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Mount;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.ship.Turn;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks a sheet against its player's own view (§2.3). */
public final class Sheets {
  /** Far more hexes than a ship runs in two rounds. */
  private static final int MAX_HEXES_BEFORE_TURN = 40;

  private Sheets() {}

  public static void check(View view, int seat, Sheet sheet) throws Refused {
    BitSet ordered = new BitSet();
    boolean fires = false;
    for (Sheet.Orders orders : sheet.ships()) {
      Objection objection = objection(view, seat, orders);
      if (objection == null && ordered.get(orders.ship())) {
        objection = new Objection("ship-ordered-twice", "", () -> "A sheet lists each ship once.");
      }
      if (objection != null) {
        throw new Refused(objection, orders.ship(), -1);
      }
      ordered.set(orders.ship());
      fires |= !orders.fire().isEmpty();
    }
    if (fires) {
      Plot plot = new Plot(view, sheet);
      for (Ship ship : plot.ships()) {
        if (ordered.get(ship.id())) {
          FirePlan.ordered(plot, ship, sheet.fireOf(ship.id()));
        }
      }
    }
  }

  private static @Nullable Objection objection(View view, int seat, Sheet.Orders orders) {
    Ship ship = view.ship(orders.ship());
    if (ship == null || ship.seat() != seat) {
      return new Objection("not-your-ship", "2.2", () -> "You command no such ship.");
    }
    Standing standing = orders.standing();
    if (standing == null) {
      return null;
    }
    Ship target = view.ship(standing.target());
    boolean targetStands =
        standing.target() == Unit.NONE || standing.target() == ship.standing().target();
    if (!targetStands && (target == null || target.side() == ship.side())) {
      return Objection.NO_SUCH_TARGET;
    }
    Objection modes = modesObjection(ship, standing.modes());
    return modes != null ? modes : helmObjection(ship, standing);
  }

  private static @Nullable Objection modesObjection(Ship ship, List<Mode> modes) {
    List<Mount> mounts = ship.card().mounts();
    if (modes.size() != mounts.size()) {
      return new Objection(
          "bad-mode",
          "2.6",
          () -> ship.name() + " needs a mode for each of its " + mounts.size() + " systems.");
    }
    for (int system = 0; system < modes.size(); system++) {
      Mount mount = mounts.get(system);
      Mode mode = modes.get(system);
      if (mode != Mode.HOLD && !mount.system().modes().contains(mode)) {
        return new Objection(
            "bad-mode", "2.6", () -> mount.name() + " has no " + Fields.word(mode) + " mode.");
      }
    }
    return null;
  }

  private static @Nullable Objection helmObjection(Ship ship, Standing standing) {
    int speed = standing.speed();
    // A speed that broken screws have put out of reach may stand. The helm does what it can.
    if (speed != ship.standing().speed()
        && (speed < ship.leastSpeed() || speed > ship.topSpeed())) {
      return new Objection(
          "bad-speed",
          "3.1",
          () -> ship.name() + " makes speed " + ship.leastSpeed() + " to " + ship.topSpeed() + ".");
    }
    int widest = ship.card().handling().turnSteps();
    for (Turn turn : standing.turns()) {
      if (turn.steps() == 0 || turn.steps() > widest || turn.steps() < -widest) {
        return new Objection(
            "bad-turn",
            "3.3",
            () -> ship.name() + " turns by 15° to " + widest * Heading.DEGREES_A_STEP + "°.");
      }
      if (turn.afterHexes() < 0 || turn.afterHexes() > MAX_HEXES_BEFORE_TURN) {
        return new Objection(
            "bad-turn",
            "2.6",
            () -> "A turn is plotted at most " + MAX_HEXES_BEFORE_TURN + " hexes ahead.");
      }
    }
    if (standing.turns().size() > Standing.MAX_TURNS) {
      return new Objection(
          "bad-turn", "2.6", () -> "At most " + Standing.MAX_TURNS + " turns may be plotted.");
    }
    if (standing.jump() && !ship.card().canJump()) {
      return new Objection("no-hyperdrive", "10.6", () -> ship.name() + " has no hyperdrive.");
    }
    return null;
  }
}
