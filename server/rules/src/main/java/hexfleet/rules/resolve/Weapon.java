package hexfleet.rules.resolve;

import hexfleet.rules.map.Arc;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.ShipSystem;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Munition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A system that takes orders. The resolver, previews, standing orders and clients know weapons only
 * through this, so a new one changes none of them.
 */
public interface Weapon extends ShipSystem {
  /** The modes of a weapon that starts at will and cannot guard. */
  List<Mode> AT_WILL_OR_HOLD = List.of(Mode.AT_WILL, Mode.HOLD);

  /** Which parts of an {@link Action} a player chooses. */
  enum Control {
    TARGET,
    HEADING,
    SPREAD,
    TASK
  }

  Control control();

  Arc arc();

  /** The furthest it can reach, in hexes. */
  int reach(Gunners gunners);

  /** Every order worth listing for it now, possible or not. */
  List<Action> actions(Station station);

  /** Why a ready weapon cannot carry out this order, if it cannot. */
  @Nullable Objection objection(Station station, Action action);

  /** Such as "Fire at Malice". */
  String label(Station station, Action action);

  /** What a possible order is likely to do. */
  Forecast forecast(Station station, Action action);

  /** The order that a ready weapon's crew would choose now, if any is worth giving. */
  @Nullable Action best(Station station);

  /** Carries out an order that has been paid for. The station is as it was before the step. */
  void fire(Engagement engagement, Station station, Action action);

  /** What it does at will (§2.6). */
  default @Nullable Action atWill(Station station) {
    return best(station);
  }

  @Override
  default List<Mode> modes() {
    return AT_WILL_OR_HOLD;
  }

  default int power() {
    return 0;
  }

  default boolean needsFireControl() {
    return false;
  }

  /** What a fire control must be kept on for a shot at this target, or {@link Unit#NONE} (§8.4). */
  default int lockFor(Unit target) {
    return Unit.NONE;
  }

  /** How many of its remaining shots one order uses. */
  default int barrels(int shotsLeft) {
    return 1;
  }

  /** The section of the rulebook that limits its ammunition, if it has any. */
  default String ammunitionRule() {
    return "";
  }

  /** What it is busy with from phase to phase, such as its fighters' task. Empty if nothing. */
  default String status(Station station) {
    return "";
  }

  default boolean drawsAmmunition(Station station) {
    return !ammunition().isEmpty();
  }

  /** Whether using it counts as firing, which gives a ship away (§4.6). */
  default boolean isFiring() {
    return true;
  }

  /** How it is drawn, where the designer chooses that (§8.7). */
  default String look() {
    return "";
  }

  /** What it launches, if anything. */
  default @Nullable Munition munition() {
    return null;
  }
}
