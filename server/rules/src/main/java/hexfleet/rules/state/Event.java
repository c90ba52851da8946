package hexfleet.rules.state;

import hexfleet.rules.dice.Roll;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Condition;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened, as data (§12.3). The actor is the unit that it is about. The protocol's
 * {@code BattleEvent} lists which parts each kind uses.
 *
 * @param system an index into the actor's systems, or {@link #NONE}
 * @param side a side, or {@link #NONE}
 * @param expectedHits an attack's mean, for the all-seeing audience alone, or else 0
 */
public record Event(
    Kind kind,
    Moment when,
    @Nullable Party actor,
    @Nullable Party target,
    int system,
    List<Roll> rolls,
    int amount,
    String detail,
    @Nullable Damage damage,
    int side,
    @Nullable Hex place,
    List<Fleet> fleets,
    double expectedHits) {

  public static final int NONE = -1;

  public enum Kind {
    FIRE_HIT,
    FIRE_MISS,
    FIRE_SPENT,
    FIRE_UNSEEN,
    GUARD_HIT,
    GUARD_MISS,
    LAUNCH,
    STRIKE_HIT,
    STRIKE_MISS,
    DETONATION,
    SHIELD_DAMAGE,
    HULL_DAMAGE,
    BROKEN,
    REPAIRED,
    DESTROYED,
    FLED,
    ESCAPED,
    SHOT_DOWN,
    GRABBED,
    TURNED,
    SPEED_SET,
    SPECIAL_ORDER,
    RECHARGED,
    CONTACT,
    CONTACT_LOST,
    TASK_FAILED,
    JUMP_PLOTTED,
    SCANNED,
    LOCATED,
    NOTHING_FOUND,
    RESEARCHED,
    SORTIE,
    REARMING,
    FLEET_HP,
    ZONE_HELD,
    SIDE_OUT,
    VICTORY,
    DRAW
  }

  /** A unit as it was at the time. {@code ordnance} is its kind, or empty for a ship. */
  public record Party(int id, int side, Hex hex, String ordnance) {
    public static Party of(Unit unit) {
      return new Party(unit.id(), unit.side(), unit.hex(), unit instanceof Ship ? "" : unit.name());
    }
  }

  /** In shield points and hull boxes. */
  public record Damage(int shieldBefore, int shield, int hullBefore, int hull) {
    public static Damage between(Condition before, Condition after) {
      return new Damage(before.shield(), after.shield(), before.hull(), after.hull());
    }
  }

  public Event expecting(double hits) {
    return new Event(
        kind, when, actor, target, system, rolls, amount, detail, damage, side, place, fleets,
        hits);
  }
}
