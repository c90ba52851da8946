import { create } from "@bufbuild/protobuf";
import { TurnOrderSchema } from "../gen/hexfleet/orders_pb";
import { type OrdnanceState, type ShipState, UnitPart } from "../gen/hexfleet/state_pb";
import type { RowReader } from "./rowReader";

const STEP_Q = [0, 0, 1, 1, 0, -1, -1];
const STEP_R = [0, -1, -1, 0, 1, 1, 0];
const SYSTEMS_A_NUMBER = 15;

/** A ship after the next row of a diff. UnitPart gives the layout. */
export function shipAfter(before: ShipState, row: RowReader): ShipState {
  const { next } = row;
  const parts = next();
  if (parts === 0) return before;
  const ship = moved(before, parts, row);
  if (parts & UnitPart.SYSTEMS && ship.systems) {
    let packed = 0;
    const states = ship.systems.states.map((_, system) => {
      packed = system % SYSTEMS_A_NUMBER === 0 ? next() : packed >> 2;
      return packed & 3;
    });
    ship.systems = { ...ship.systems, states };
  }
  const standing = before.bridge?.standing && { ...before.bridge.standing };
  const bridge = before.bridge && { ...before.bridge, standing };
  if (parts & UnitPart.TARGET && standing) standing.target = next();
  if (parts & UnitPart.TURNS && standing) {
    const turn = () => create(TurnOrderSchema, { steps: next(), afterHexes: next() });
    standing.turns = row.list(next(), turn);
  }
  if (parts & UnitPart.SHIELD) [ship.shieldPoints, ship.shieldLevel] = [next(), next()];
  if (parts & UnitPart.HULL) [ship.hull, ship.hp] = [next(), next()];
  if (parts & UnitPart.POWER && bridge) bridge.power = next();
  if (parts & UnitPart.AMMUNITION && bridge) {
    bridge.ammunition = bridge.ammunition.map((kind) => ({ ...kind, left: next() }));
  }
  return bridge ? { ...ship, bridge } : ship;
}

export function ordnanceAfter(before: OrdnanceState, row: RowReader): OrdnanceState {
  return moved(before, row.next(), row);
}

function moved<Unit extends ShipState | OrdnanceState>(
  unit: Unit,
  parts: number,
  { next }: RowReader,
): Unit {
  const move = parts & UnitPart.MOVE;
  return {
    ...unit,
    q: (unit.q ?? 0) + (STEP_Q[move] ?? next()),
    r: (unit.r ?? 0) + (STEP_R[move] ?? next()),
    heading: parts & UnitPart.HEADING ? next() : unit.heading,
  };
}
