import type { Seated } from "../gen/hexfleet/session_pb";
import { isSeen, type Scene, type Ship, type Unit } from "./scene";

/** Whose eyes the battle is seen through. A spectator has no side, and a replay no seat. */
export interface Viewer extends Partial<Pick<Seated, "seat" | "side">> {
  seesAll?: boolean;
}

/** 0 for the viewer's side (a spectator borrows the first side's look), then 1 upwards. */
export function toneOf(viewer: Viewer, side: number): number {
  const home = viewer.side ?? 0;
  if (side === home) return 0;
  return side < home ? side + 1 : side;
}

/** The classes that give an element its side's colour and its own or enemy shape. */
export function toneClass(viewer: Viewer, side: number): string {
  const tone = toneOf(viewer, side);
  return `tone-${tone} ${tone === 0 ? "own" : "foe"}`;
}

export function commands(viewer: Viewer, ship: Ship): boolean {
  return ship.seat === viewer.seat && isSeen(ship);
}

export function isEnemy(viewer: Viewer, unit: Unit): boolean {
  return viewer.side !== undefined && unit.side !== viewer.side;
}

export function fleetOf(viewer: Viewer, scene: Scene): Ship[] {
  return scene.ships.filter((ship) => commands(viewer, ship));
}
