import { HITS, MISSES } from "../battle/effects";
import type { Frame } from "./frames";

/** A side's standing at one frame. Its hits are those it has scored so far. */
export interface Tally {
  hp: number;
  hits: number;
  expected: number;
}

const ATTACKS = [...HITS, ...MISSES];

/** One tally for each frame. Only the view of everything has the figures for it. */
export function talliesOf(frames: Frame[], side: number): Tally[] {
  let hits = 0;
  let expected = 0;
  return frames.map(({ scene, events }) => {
    for (const { kind, actor, amount, expectedHits = 0 } of events) {
      if (actor?.side !== side || !ATTACKS.includes(kind)) continue;
      hits += amount;
      expected += expectedHits;
    }
    return { hp: scene.fleets[side]?.hp ?? 0, hits, expected };
  });
}
