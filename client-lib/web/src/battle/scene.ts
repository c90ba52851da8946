import { create } from "@bufbuild/protobuf";
import { ShipCardSchema } from "../gen/hexfleet/card_pb";
import {
  BattleSetupSchema,
  type BattleState,
  DiceCommitmentSchema,
  type Location,
  type OrdnanceState,
  ShipState_Presence as Presence,
  type ShipState,
} from "../gen/hexfleet/state_pb";
import { TableStateSchema } from "../gen/hexfleet/table_pb";

/** A moment in a battle. Phase 0 is deployment. */
export interface Moment {
  round: number;
  phase: number;
}

export type Ship = ReturnType<typeof shipOf>;
export type Ordnance = ReturnType<typeof ordnanceOf>;
/** Where and when a hyperdrive found an unseen ship. */
export type Found = ReturnType<typeof locationOf>;
export type Unit = Ship | Ordnance;
export type Scene = ReturnType<typeof sceneOf>;

/** A whole state. The wire's fields are optional only for the sake of diffs; here none is. */
export function sceneOf(state: BattleState) {
  return {
    setup: state.setup ?? create(BattleSetupSchema),
    round: state.round ?? 0,
    phase: state.phase ?? 0,
    ships: state.ships.map(shipOf),
    ordnance: state.ordnance.map(ordnanceOf),
    located: (state.located?.locations ?? []).map(locationOf),
    fleets: state.fleets?.sides ?? [],
    seats: state.seats?.seats ?? [],
    awaited: state.awaited ?? 0,
    spectators: state.spectators ?? 0,
    result: state.result,
    dice: state.dice ?? create(DiceCommitmentSchema),
    mustering: state.mustering ?? false,
    table: state.table ?? create(TableStateSchema),
    clock: state.clock,
  };
}

function placeOf({ id, q = 0, r = 0, heading = 0, side = 0 }: ShipState | OrdnanceState) {
  return { id, q, r, heading, side };
}

function shipOf(ship: ShipState) {
  const { name = "", seat = 0, presence = Presence.LISTED, speed = 0, held = 0 } = ship;
  const { hull = 0, hp = 0, shieldLevel = 0, researched = false, bridge } = ship;
  return {
    ...placeOf(ship),
    ...{ name, seat, presence, speed, held, hull, hp, shieldLevel, researched, bridge },
    card: ship.card ?? create(ShipCardSchema),
    systems: ship.systems?.states ?? [],
    lastSeen: { round: ship.seenRound ?? 0, phase: ship.seenPhase ?? 0 },
  };
}

function ordnanceOf(ordnance: OrdnanceState) {
  const { kind = "", strength = 1, target = 0, aboard = false } = ordnance;
  return { ...placeOf(ordnance), kind, strength, target, aboard };
}

function locationOf({ hex, round, phase }: Location) {
  return { q: hex?.q ?? 0, r: hex?.r ?? 0, round, phase };
}

export function isShip(unit: Unit): unit is Ship {
  return "card" in unit;
}

export function isSeen(ship: Ship): boolean {
  return ship.presence === Presence.SEEN;
}

export function isGone({ presence }: Ship): boolean {
  return [Presence.DESTROYED, Presence.FLED, Presence.ESCAPED].includes(presence);
}

export function shipById(scene: Scene, id: number | undefined): Ship | undefined {
  return scene.ships.find((ship) => ship.id === id);
}

/** Everything that is in sight on the map. */
export function unitsInSight(scene: Scene): Unit[] {
  return [...scene.ships.filter(isSeen), ...scene.ordnance.filter(({ aboard }) => !aboard)];
}

export function unitById(scene: Scene, id: number | undefined): Unit | undefined {
  const ship = shipById(scene, id);
  if (ship) return isSeen(ship) ? ship : undefined;
  return scene.ordnance.find((unit) => unit.id === id && !unit.aboard);
}

export function hasBit(bits: number, bit: number): boolean {
  return ((bits >>> bit) & 1) === 1;
}

export function isAwaited(scene: Scene, seat: number): boolean {
  return hasBit(scene.awaited, seat);
}

export function sameMoment(a: Moment | undefined, b: Moment): boolean {
  return a?.round === b.round && a.phase === b.phase;
}
