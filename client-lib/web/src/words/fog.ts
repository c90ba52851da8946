import { isSeen, type Scene } from "../battle/scene";
import type { Viewer } from "../battle/viewer";

/** Why the viewer is shown no ship, if fog is the reason (§4.7). */
export function emptyMapReason(scene: Scene, viewer: Viewer): string {
  const { setup, ships, fleets, result, mustering, table } = scene;
  if (!setup.fog || result || mustering || viewer.seesAll || ships.some(isSeen)) return "";
  const spectator = viewer.side === undefined;
  // A delayed view has no fog, and a notice of its own.
  if (spectator && table.settings?.delayedView) return "";
  if (!spectator && !fleets[viewer.side ?? -1]?.out) return "";
  const who = spectator ? "Spectators see" : "Your side is out, so you see";
  return `${who} a ship only while every side can see it, and just now there is none.`;
}
