import { sameMoment } from "../battle/scene";
import { type BattleEvent, BattleEvent_Kind as Kind } from "../gen/hexfleet/events_pb";
import type { Report, Span } from "./phrases";

/** One block of the log: an event, and what came of it. */
export type Entry = [BattleEvent, ...BattleEvent[]];

const RESULTS = [
  Kind.SHIELD_DAMAGE,
  Kind.HULL_DAMAGE,
  Kind.BROKEN,
  Kind.DESTROYED,
  Kind.SHOT_DOWN,
  Kind.GRABBED,
];
const BLASTS = [Kind.STRIKE_HIT, Kind.STRIKE_MISS, Kind.DETONATION];
const QUIET = [
  Kind.FIRE_SPENT,
  Kind.TURNED,
  Kind.SPEED_SET,
  Kind.SPECIAL_ORDER,
  Kind.RECHARGED,
  Kind.FLEET_HP,
];

export function entriesOf(events: BattleEvent[]): Entry[] {
  const entries: Entry[] = [];
  for (const event of events) {
    const last = entries.at(-1);
    if (last && follows(event, last[0])) last.push(event);
    else entries.push([event]);
  }
  return entries;
}

/** The events worth an officer's word. Of a ship that is lost, its damage is not. */
export function newsOf(entry: Entry): BattleEvent[] {
  const lost = entry.filter(({ kind }) => kind === Kind.DESTROYED).map(({ actor }) => actor?.id);
  const moot = [Kind.HULL_DAMAGE, Kind.BROKEN];
  return entry.filter(({ kind, actor }) => !(moot.includes(kind) && lost.includes(actor?.id)));
}

/** An officer who has several things to say in a row says them together. */
export function joined(reports: Report[]): Report[] {
  const together: Report[] = [];
  for (const { officer, text } of reports) {
    const last = together.at(-1);
    if (last?.officer === officer) last.text += ` ${text}`;
    else together.push({ officer, text });
  }
  return together;
}

/** Splits a readout at its brackets, so that a line can break between groups and not in one. */
export function bracketsOf(readout: Span[]): Span[][] {
  const groups: Span[][] = [];
  for (const span of readout) {
    for (const text of span.text.split(/(?=\[)|(?<=\])/)) {
      const last = groups.at(-1);
      const closed = text.startsWith("[") || last?.at(-1)?.text.endsWith("]");
      if (last && !closed) last.push({ ...span, text });
      else groups.push([{ ...span, text }]);
    }
  }
  return groups;
}

export function isQuiet([{ kind }]: Entry): boolean {
  return QUIET.includes(kind);
}

function follows(event: BattleEvent, cause: BattleEvent): boolean {
  if (!RESULTS.includes(event.kind) || !sameMoment(event, cause)) return false;
  if (BLASTS.includes(cause.kind)) return true;
  if (event.kind === Kind.GRABBED) return event.actor?.id === cause.actor?.id;
  const victim = RESULTS.includes(cause.kind) ? cause.actor : cause.target;
  return event.actor?.id === victim?.id;
}
