package hexfleet.host.wire;

import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.OrdnanceState;
import hexfleet.protocol.messages.StateDiff;
import hexfleet.protocol.messages.UnitPart;
import hexfleet.rules.map.Course;
import hexfleet.rules.ship.Marker;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.ship.Turn;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.view.Known;
import hexfleet.rules.view.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells an audience how its ships and ordnance have changed: in a row, laid out as {@link UnitPart}
 * says, or where that cannot say it, as the unit's whole state.
 */
final class UnitChanges {
  private static final int HEXSIDES = 6;
  private static final int SYSTEMS_A_NUMBER = 15;

  /** A ship as the audience was last told of it. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared whole, or changed.
  private record Told(int number, Known known, boolean open, int[] systems) {}

  /** The same for ordnance. */
  private record Tracked(int number, Ordnance ordnance, int target) {}

  private final Numbering numbering;
  private final StateWriter writer;
  private List<Told> ships = List.of();
  private List<Tracked> ordnance = List.of();
  private int emptyRows;
  private @Nullable OrdnanceState lastNew;

  UnitChanges(Numbering numbering, StateWriter writer) {
    this.numbering = numbering;
    this.writer = writer;
  }

  /** From the view that it was last given. It numbers the units that are new. */
  StateDiff.Builder to(View view, BattleState.Builder changes) {
    emptyRows = 0;
    StateDiff.Builder diff = StateDiff.newBuilder();
    tellShips(view, changes, diff);
    tellOrdnance(view, changes, diff);
    return diff;
  }

  private void tellShips(View view, BattleState.Builder changes, StateDiff.Builder diff) {
    List<Told> next = new ArrayList<>(view.known().size());
    for (Known known : view.known()) {
      int number = numbering.numberOf(known.ship().id());
      next.add(new Told(number, known, view.isOpen(known.ship()), packedSystems(known)));
    }
    next.sort(Comparator.comparingInt(Told::number));
    int old = 0;
    for (Told ship : next) {
      if (old == ships.size() || ships.get(old).number != ship.number) {
        changes.addShips(writer.introduced(view, ship.known));
      } else if (fitsRow(ships.get(old++), ship)) {
        writeRow(diff, ships.get(old - 1), ship);
      } else {
        emptyRows++;
        changes.addShips(writer.ship(view, ship.known));
      }
    }
    ships = next;
  }

  private void tellOrdnance(View view, BattleState.Builder changes, StateDiff.Builder diff) {
    List<Tracked> next = new ArrayList<>(view.ordnance().size());
    for (Ordnance unit : view.ordnance()) {
      next.add(
          new Tracked(numbering.numberOf(unit.id()), unit, numbering.numberIfAny(unit.target())));
    }
    next.sort(Comparator.comparingInt(Tracked::number));
    int kept = 0;
    for (Tracked old : ordnance) {
      while (kept < next.size() && next.get(kept).number < old.number) {
        changes.addOrdnance(introduced(next.get(kept++).ordnance));
      }
      if (kept == next.size() || next.get(kept).number != old.number) {
        emptyRows++;
        diff.addRemovedOrdnance(old.number);
      } else if (fitsRow(old, next.get(kept))) {
        Course from = old.ordnance.course();
        Course to = next.get(kept++).ordnance.course();
        beginRow(diff, courseParts(from, to), from, to);
      } else {
        emptyRows++;
        changes.addOrdnance(writer.ordnance(next.get(kept++).ordnance));
      }
    }
    while (kept < next.size()) {
      changes.addOrdnance(introduced(next.get(kept++).ordnance));
    }
    ordnance = next;
    lastNew = null;
  }

  // What is launched together is much alike.
  private OrdnanceState introduced(Ordnance unit) {
    OrdnanceState last = lastNew;
    OrdnanceState whole = writer.ordnance(unit);
    lastNew = whole;
    if (last == null) {
      return whole;
    }
    OrdnanceState.Builder rest = whole.toBuilder();
    if (whole.getSide() == last.getSide()) {
      rest.clearSide();
    }
    if (whole.getTarget() == last.getTarget() && whole.getAboard() == last.getAboard()) {
      rest.clearTarget().clearAboard();
    }
    if (whole.getKind().equals(last.getKind()) && whole.getStrength() == last.getStrength()) {
      rest.clearKind().clearStrength();
    }
    return rest.build();
  }

  private static boolean fitsRow(Tracked before, Tracked after) {
    return before.target == after.target
        && before.ordnance.strength() == after.ordnance.strength()
        && before.ordnance.aboard() == after.ordnance.aboard();
  }

  private static boolean fitsRow(Told before, Told after) {
    Ship was = before.known.ship();
    Ship is = after.known.ship();
    return before.known.presence() == after.known.presence()
        && before.known.researched() == after.known.researched()
        && (after.known.presence() != Known.Presence.LAST_SEEN
            || before.known.when().equals(after.known.when()))
        && was.status() == is.status()
        && was.speed() == is.speed()
        && was.helm().held() == is.helm().held()
        && before.open == after.open
        && (!after.open || bridgeFitsRow(was, is));
  }

  private static boolean bridgeFitsRow(Ship was, Ship is) {
    Standing before = was.standing();
    Standing after = is.standing();
    return before.speed() == after.speed()
        && before.special() == after.special()
        && before.jump() == after.jump()
        && before.modes().equals(after.modes())
        && was.helm().special() == is.helm().special()
        && was.stores().jumpMarks() == is.stores().jumpMarks();
  }

  private void writeRow(StateDiff.Builder diff, Told before, Told after) {
    Ship was = before.known.ship();
    Ship is = after.known.ship();
    boolean systems = !Arrays.equals(before.systems, after.systems);
    boolean target = after.open && was.standing().target() != is.standing().target();
    boolean turns = after.open && !was.standing().turns().equals(is.standing().turns());
    boolean shield = was.condition().shield() != is.condition().shield();
    boolean hull = was.condition().hull() != is.condition().hull();
    boolean power = after.open && was.stores().power() != is.stores().power();
    boolean ammunition = after.open && !was.stores().ammunition().equals(is.stores().ammunition());
    beginRow(
        diff,
        courseParts(was.course(), is.course())
            | (systems ? UnitPart.UNIT_PART_SYSTEMS_VALUE : 0)
            | (target ? UnitPart.UNIT_PART_TARGET_VALUE : 0)
            | (turns ? UnitPart.UNIT_PART_TURNS_VALUE : 0)
            | (shield ? UnitPart.UNIT_PART_SHIELD_VALUE : 0)
            | (hull ? UnitPart.UNIT_PART_HULL_VALUE : 0)
            | (power ? UnitPart.UNIT_PART_POWER_VALUE : 0)
            | (ammunition ? UnitPart.UNIT_PART_AMMUNITION_VALUE : 0),
        was.course(),
        is.course());
    if (systems) {
      for (int packed : after.systems) {
        diff.addUnitRows(packed);
      }
    }
    if (target) {
      diff.addUnitRows(numbering.numberIfAny(is.standing().target()));
    }
    if (turns) {
      diff.addUnitRows(is.standing().turns().size());
      for (Turn turn : is.standing().turns()) {
        diff.addUnitRows(turn.steps()).addUnitRows(turn.afterHexes());
      }
    }
    if (shield) {
      diff.addUnitRows(is.condition().shield()).addUnitRows(is.shieldLevel());
    }
    if (hull) {
      diff.addUnitRows(is.condition().hull()).addUnitRows(is.hp());
    }
    if (power) {
      diff.addUnitRows(is.stores().power());
    }
    if (ammunition) {
      diff.addAllUnitRows(is.stores().ammunition());
    }
  }

  private void beginRow(StateDiff.Builder diff, int parts, Course from, Course to) {
    if (parts == 0) {
      emptyRows++;
      return;
    }
    for (; emptyRows > 0; emptyRows--) {
      diff.addUnitRows(0);
    }
    diff.addUnitRows(parts);
    if ((parts & UnitPart.UNIT_PART_MOVE_VALUE) > HEXSIDES) {
      diff.addUnitRows(to.hex().q() - from.hex().q()).addUnitRows(to.hex().r() - from.hex().r());
    }
    if ((parts & UnitPart.UNIT_PART_HEADING_VALUE) != 0) {
      diff.addUnitRows(to.heading().steps());
    }
  }

  private static int courseParts(Course from, Course to) {
    int heading = from.heading().equals(to.heading()) ? 0 : UnitPart.UNIT_PART_HEADING_VALUE;
    if (from.hex().equals(to.hex())) {
      return heading;
    }
    int hexside = 0;
    while (hexside < HEXSIDES && !from.hex().neighbour(hexside).equals(to.hex())) {
      hexside++;
    }
    return heading | (hexside + 1);
  }

  private static int[] packedSystems(Known known) {
    List<Marker> markers = known.ship().condition().markers();
    int[] packed = new int[(markers.size() + SYSTEMS_A_NUMBER - 1) / SYSTEMS_A_NUMBER];
    for (int system = 0; system < markers.size(); system++) {
      int state = StateWriter.stateOf(known, system, markers.get(system)).getNumber();
      packed[system / SYSTEMS_A_NUMBER] |= state << (2 * (system % SYSTEMS_A_NUMBER));
    }
    return packed;
  }
}
