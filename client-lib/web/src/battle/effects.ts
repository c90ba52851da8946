import { type BattleEvent, BattleEvent_Kind as Kind } from "../gen/hexfleet/events_pb";
import type { Hex } from "../geometry/hex";
import { count } from "../words/format";
import { type Scene, shipById, unitById } from "./scene";

/** Something drawn on the map for a moment, because of an event. */
export type Effect =
  | { type: "shot"; style: string; from: Hex; at: Hex; side: number; hit: boolean }
  | { type: "burst"; style: string; at: Hex; side: number }
  | { type: "figure"; style: "hull" | "shield" | "note"; at: Hex; text: string };

const BURSTS: Partial<Record<Kind, string>> = {
  [Kind.LAUNCH]: "launch",
  [Kind.FIRE_UNSEEN]: "launch",
  [Kind.DETONATION]: "blast",
  [Kind.STRIKE_HIT]: "blast",
  [Kind.SHOT_DOWN]: "spark",
  [Kind.SHIELD_DAMAGE]: "shield",
  [Kind.HULL_DAMAGE]: "spark",
  [Kind.DESTROYED]: "wreck",
  [Kind.ESCAPED]: "jump",
  [Kind.CONTACT]: "scan",
  [Kind.JUMP_PLOTTED]: "scan",
  [Kind.SCANNED]: "scan",
  [Kind.LOCATED]: "scan",
  [Kind.NOTHING_FOUND]: "scan",
  [Kind.RESEARCHED]: "scan",
};
export const HITS = [Kind.FIRE_HIT, Kind.GUARD_HIT, Kind.STRIKE_HIT];
export const MISSES = [Kind.FIRE_MISS, Kind.GUARD_MISS, Kind.STRIKE_MISS];

export function effectsOf(events: BattleEvent[], before: Scene, after: Scene): Effect[] {
  return [
    ...events.flatMap((event) => [...shotOf(event, before, after), ...burstOf(event)]),
    ...figuresOf(events),
  ];
}

function shotOf(event: BattleEvent, before: Scene, after: Scene): Effect[] {
  const { actor, target, kind } = event;
  const hit = HITS.includes(kind);
  if (!actor || !target || !(hit || MISSES.includes(kind))) return [];
  const system = shipById(after, actor.id)?.card.systems[event.system ?? -1];
  const style = actor.ordnance || system?.look || system?.type || "";
  // Ordnance that strikes is gone from the new state, so its last run is drawn as a shot.
  const { q, r } = (actor.ordnance && unitById(before, actor.id)) || actor;
  return [{ type: "shot", style, from: { q, r }, at: target, side: actor.side, hit }];
}

function burstOf({ kind, actor, target, place }: BattleEvent): Effect[] {
  const style = BURSTS[kind];
  const at = place ?? (kind === Kind.LAUNCH ? actor : (target ?? actor));
  return style && at ? [{ type: "burst", style, at, side: actor?.side ?? 0 }] : [];
}

/** One figure for each ship attacked, however many shots it took. */
function figuresOf(events: BattleEvent[]): Effect[] {
  const struck = new Map<
    number,
    { at: Hex; hp: number; hull: number; levels: number; shield: number }
  >();
  for (const { kind, actor, target, damage } of events) {
    const hurt = kind === Kind.SHIELD_DAMAGE || kind === Kind.HULL_DAMAGE;
    const party = hurt ? actor : MISSES.includes(kind) && !target?.ordnance ? target : undefined;
    if (!party) continue;
    const sum = struck.get(party.id) ?? { at: party, hp: 0, hull: 0, levels: 0, shield: 0 };
    if (damage) {
      sum.hp += damage.hpBefore - damage.hp;
      sum.hull += damage.hullLost;
      sum.levels += damage.shieldLevelBefore - damage.shieldLevel;
      sum.shield += damage.shieldPointsLost;
    }
    struck.set(party.id, sum);
  }
  return [...struck.values()].map(({ at, hp, hull, levels, shield }): Effect => {
    if (hp) return { type: "figure", style: "hull", at, text: `−${hp} HP` };
    if (hull) return { type: "figure", style: "hull", at, text: `−${hull} hull` };
    const lost = levels ? count(levels, "shield") : count(shield, "shield point");
    if (shield) return { type: "figure", style: "shield", at, text: `−${lost}` };
    return { type: "figure", style: "note", at, text: "miss" };
  });
}
