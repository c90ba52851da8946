package hexfleet.client;

import hexfleet.protocol.messages.OrdnanceState;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.StandingOrders;
import hexfleet.protocol.messages.StateDiff;
import hexfleet.protocol.messages.SystemStates;
import hexfleet.protocol.messages.UnitPart;
import java.util.Iterator;

/** Applies a diff's rows to the units of a state, in order. {@link UnitPart} gives the layout. */
final class UnitRows {
  private static final int[] STEP_Q = {0, 0, 1, 1, 0, -1, -1};
  private static final int[] STEP_R = {0, -1, -1, 0, 1, 1, 0};
  private static final int SYSTEMS_A_NUMBER = 15;

  private final Iterator<Integer> numbers;

  UnitRows(StateDiff diff) {
    numbers = diff.getUnitRowsList().iterator();
  }

  ShipState apply(ShipState before) {
    int parts = numbers.hasNext() ? next() : 0;
    if (parts == 0) {
      return before;
    }
    ShipState.Builder ship = before.toBuilder();
    ship.setQ(ship.getQ() + step(parts, STEP_Q)).setR(ship.getR() + step(parts, STEP_R));
    if (has(parts, UnitPart.UNIT_PART_HEADING)) {
      ship.setHeading(next());
    }
    if (has(parts, UnitPart.UNIT_PART_SYSTEMS)) {
      readSystems(ship.getSystemsBuilder());
    }
    if (has(parts, UnitPart.UNIT_PART_TARGET)) {
      ship.getBridgeBuilder().getStandingBuilder().setTarget(next());
    }
    if (has(parts, UnitPart.UNIT_PART_TURNS)) {
      StandingOrders.Builder standing = ship.getBridgeBuilder().getStandingBuilder().clearTurns();
      for (int left = next(); left > 0; left--) {
        standing.addTurnsBuilder().setSteps(next()).setAfterHexes(next());
      }
    }
    if (has(parts, UnitPart.UNIT_PART_SHIELD)) {
      ship.setShieldPoints(next()).setShieldLevel(next());
    }
    if (has(parts, UnitPart.UNIT_PART_HULL)) {
      ship.setHull(next()).setHp(next());
    }
    if (has(parts, UnitPart.UNIT_PART_POWER)) {
      ship.getBridgeBuilder().setPower(next());
    }
    if (has(parts, UnitPart.UNIT_PART_AMMUNITION)) {
      ship.getBridgeBuilder().getAmmunitionBuilderList().forEach(kind -> kind.setLeft(next()));
    }
    return ship.build();
  }

  OrdnanceState apply(OrdnanceState before) {
    int parts = numbers.hasNext() ? next() : 0;
    OrdnanceState.Builder ordnance = before.toBuilder();
    ordnance.setQ(before.getQ() + step(parts, STEP_Q)).setR(before.getR() + step(parts, STEP_R));
    if (has(parts, UnitPart.UNIT_PART_HEADING)) {
      ordnance.setHeading(next());
    }
    return ordnance.build();
  }

  private void readSystems(SystemStates.Builder systems) {
    int packed = 0;
    for (int system = 0; system < systems.getStatesCount(); system++) {
      packed = system % SYSTEMS_A_NUMBER == 0 ? next() : packed >> 2;
      systems.setStatesValue(system, packed & 3);
    }
  }

  private int step(int parts, int[] steps) {
    int move = parts & UnitPart.UNIT_PART_MOVE_VALUE;
    return move < steps.length ? steps[move] : next();
  }

  private int next() {
    return numbers.next();
  }

  private static boolean has(int parts, UnitPart part) {
    return (parts & part.getNumber()) != 0;
  }
}
