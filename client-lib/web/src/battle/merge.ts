import type { StateDiff } from "../gen/hexfleet/session_pb";
import type { BattleState, OrdnanceState } from "../gen/hexfleet/state_pb";
import { RowReader } from "./rowReader";
import { ordnanceAfter, shipAfter } from "./unitRows";

/** A field that a diff leaves out is not a property of its message, so spreading merges it. */
export function applyDiff(state: BattleState, diff: StateDiff): BattleState {
  const rows = new RowReader(diff.unitRows);
  const ships = state.ships.map((ship) => shipAfter(ship, rows));
  const ordnance = state.ordnance.map((unit) =>
    rows.hasMore() ? ordnanceAfter(unit, rows) : unit,
  );
  return {
    ...state,
    ...diff.changes,
    ships: mergeById(ships, diff.changes?.ships),
    ordnance: mergeById(ordnance, filledIn(diff.changes?.ordnance ?? [], ordnance)).filter(
      ({ id }) => !diff.removedOrdnance.includes(id),
    ),
  };
}

/** New ordnance takes what it leaves out from the new one before it. */
function filledIn(changes: OrdnanceState[], known: OrdnanceState[]): OrdnanceState[] {
  const old = new Set(known.map(({ id }) => id));
  let lastNew: OrdnanceState | undefined;
  return changes.map((change) => {
    if (old.has(change.id)) return change;
    lastNew = { ...lastNew, ...change };
    return lastNew;
  });
}

function mergeById<Unit extends { id: number }>(units: Unit[], changes: Unit[] = []): Unit[] {
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  for (const change of changes) byId.set(change.id, { ...byId.get(change.id), ...change });
  return [...byId.values()].sort((a, b) => a.id - b.id);
}
