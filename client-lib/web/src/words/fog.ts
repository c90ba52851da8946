import { isSeen, type Scene } from "../battle/scene";
import type { Viewer } from "../battle/viewer";

/** Whether ships can be hidden from the viewer. The delayed view shows them all (§4.7). */
export function isUnderFog({ setup, result, table }: Scene, { side, seesAll }: Viewer): boolean {
  const delayed = side === undefined && table.settings?.delayedView;
  return setup.fog && !result && !seesAll && !delayed;
}

/** Why the viewer is shown no ship, if fog is the reason (§4.7). */
export function emptyMapReason(scene: Scene, viewer: Viewer): string {
  const { ships, fleets, mustering } = scene;
  if (!isUnderFog(scene, viewer) || mustering || ships.some(isSeen)) return "";
  const spectator = viewer.side === undefined;
  if (!spectator && !fleets[viewer.side ?? -1]?.out) return "";
  const who = spectator ? "Spectators see" : "Your side is out, so you see";
  return `${who} a ship only while every side can see it, and just now there is none.`;
}
