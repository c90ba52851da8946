import type { StateDiff } from "../gen/hexfleet/session_pb";
import type { BattleState } from "../gen/hexfleet/state_pb";

/** A field that a diff leaves out is not a property of its message, so spreading merges it. */
export function applyDiff(state: BattleState, diff: StateDiff): BattleState {
  return {
    ...state,
    ...diff.changes,
    ships: mergeById(state.ships, diff.changes?.ships),
    ordnance: mergeById(state.ordnance, diff.changes?.ordnance).filter(
      ({ id }) => !diff.removedOrdnance.includes(id),
    ),
  };
}

function mergeById<Unit extends { id: number }>(units: Unit[], changes: Unit[] = []): Unit[] {
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  for (const change of changes) byId.set(change.id, { ...byId.get(change.id), ...change });
  return [...byId.values()].sort((a, b) => a.id - b.id);
}
