import { create, fromBinary } from "@bufbuild/protobuf";
import { replayFile } from "../app/route";
import { eventsOf } from "../battle/eventRows";
import { applyDiff } from "../battle/merge";
import { type Scene, sceneOf } from "../battle/scene";
import type { BattleEvent } from "../gen/hexfleet/events_pb";
import { type ReplayView, ReplayViewSchema } from "../gen/hexfleet/session_pb";
import { BattleStateSchema } from "../gen/hexfleet/state_pb";

/** Whose knowledge a replay shows: a side's, the spectators' or all there is. */
export type View = number | "public" | "all";

/** One step of a replay: a scene, and the events that led to it from the one before. */
export interface Frame {
  scene: Scene;
  events: BattleEvent[];
}

export class NoSuchReplay extends Error {}

const TIMEOUT_MS = 30_000;

export function framesOf({ start, diffs }: ReplayView): Frame[] {
  let state = start ?? create(BattleStateSchema);
  const frames: Frame[] = [{ scene: sceneOf(state), events: [] }];
  for (const diff of diffs) {
    state = applyDiff(state, diff);
    frames.push({ scene: sceneOf(state), events: eventsOf(diff.eventRows) });
  }
  return frames;
}

export async function fetchFrames(battle: string, view: View): Promise<Frame[]> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(`${replayFile(battle)}/${view}`, { signal });
  if (response.status === 404) throw new NoSuchReplay();
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return framesOf(fromBinary(ReplayViewSchema, new Uint8Array(await response.arrayBuffer())));
}
