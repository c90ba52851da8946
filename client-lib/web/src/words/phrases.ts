import phrases from "../../../../protocol/src/main/resources/hexfleet/protocol/phrases.json";
import { hasBit, type Scene, shipById } from "../battle/scene";
import {
  type BattleEvent,
  type DiceRoll,
  DiceRoll_Purpose,
  type EventParty,
  BattleEvent_Kind as Kind,
} from "../gen/hexfleet/events_pb";
import { rowOf } from "../geometry/hex";

type Table<Entry> = Record<string, Entry | undefined>;

interface PhraseBook {
  readouts: Table<string>;
  rolls: Table<string>;
  words: Record<"unseen" | "you" | "enemy" | "hit" | "hits", string>;
  posts: Table<string>;
  voices: Table<{ officers: Table<string>; ours: Table<string[]>; theirs: Table<string[]> }>;
}

const book: PhraseBook = phrases;

/** A run of text. It may name something of a side's, or be a die that counted. */
export interface Span {
  text: string;
  side?: number;
  marked?: boolean;
}

export interface Report {
  officer: string;
  text: string;
}

type Slots = Table<string | number | Span[]>;

export function textOf(spans: Span[]): string {
  return spans.map(({ text }) => text).join("");
}

export function stampOf({ round, phase }: BattleEvent): string {
  return `[R${round} P${phase}]`;
}

export function subjectSide(event: BattleEvent): number | undefined {
  return event.actor?.side ?? event.side;
}

/** The readout (§12.3), without its stamp. `reader` is a side, or absent for a spectator. */
export function readoutOf(event: BattleEvent, scene: Scene, reader?: number): Span[] {
  const template = book.readouts[Kind[event.kind]] ?? "";
  const kept = event.detail ? template : template.replace(/\[[^[\]]*\{detail\}[^[\]]*\]/g, "");
  return fill(kept, slotsOf(event, scene, reader));
}

export function reportOf(event: BattleEvent, scene: Scene, reader?: number): Report | undefined {
  const kind = Kind[event.kind];
  const subject = subjectSide(event);
  const speaker = reader ?? subject ?? 0;
  const voice = book.voices[scene.setup.sides[speaker]?.faction ?? ""];
  const variants =
    voice?.[subject === speaker || event.kind === Kind.DRAW ? "ours" : "theirs"][topicOf(event)];
  const template =
    variants?.[(event.round * 6 + event.phase + (event.actor?.id ?? 0)) % variants.length];
  const officer = voice?.officers[book.posts[kind] ?? ""];
  if (!template || !officer) return undefined;
  return { officer, text: textOf(fill(template, slotsOf(event, scene, reader))) };
}

/** The kind's name, except that the loss of the last shield has words of its own. */
function topicOf({ kind, damage }: BattleEvent): string {
  return kind === Kind.SHIELD_DAMAGE && !damage?.shieldLevel ? "SHIELDS_DOWN" : Kind[kind];
}

/** Fills in one pass, so that a name which looks like a slot stays as it is. */
function fill(template: string, slots: Slots): Span[] {
  const spans: Span[] = [];
  template.split(/\{(\w+)\}/).forEach((piece, index) => {
    const value = index % 2 ? (slots[piece] ?? "") : piece;
    for (const span of Array.isArray(value) ? value : [{ text: String(value) }]) {
      const spaced = spans.at(-1)?.text.endsWith(" ") ?? true;
      const text = span.text.replace(/ +/g, " ").replace(spaced ? /^ / : /^$/, "");
      if (text) spans.push({ ...span, text });
    }
  });
  const last = spans.at(-1);
  if (last) last.text = last.text.trimEnd();
  return spans;
}

function slotsOf(event: BattleEvent, scene: Scene, reader?: number): Slots {
  const { amount, damage, detail, side, place } = event;
  const card = shipById(scene, event.actor?.id)?.card;
  return {
    amount,
    detail,
    actor: nameOf(event.actor, scene),
    target: nameOf(event.target, scene),
    system: card?.systems[event.system ?? -1]?.name,
    rolls: spaced(event.rolls.map(rollOf)),
    hits: fill(amount === 1 ? book.words.hit : book.words.hits, { amount }),
    side: [{ text: scene.setup.sides[side ?? -1]?.name ?? "", side }],
    fleets: fleetsOf(event, scene, reader),
    ...(place && { column: place.q, row: rowOf(place) }),
    ...(damage && {
      shields: change(damage.shieldLevelBefore, damage.shieldLevel),
      hp: change(damage.hpBefore, damage.hp),
      shieldLevel: damage.shieldLevel,
      hpLeft: damage.hp,
      shieldLost: Math.abs(damage.shieldPointsLost),
      hull: `${damage.hull}/${card?.hull}`,
    }),
  };
}

function nameOf(party: EventParty | undefined, scene: Scene): Span[] {
  const name = party?.ordnance || shipById(scene, party?.id)?.name;
  return [{ text: name ?? book.words.unseen, side: party?.side }];
}

function rollOf({ purpose, faces, marked, needs }: DiceRoll): Span[] {
  const dice = faces.map((face, die) => [
    { text: String(face), marked: die < 32 && hasBit(marked, die) },
  ]);
  return fill(`[${book.rolls[DiceRoll_Purpose[purpose]]}]`, { faces: spaced(dice), needs });
}

function fleetsOf(event: BattleEvent, scene: Scene, reader?: number): Span[] {
  const fleets = event.fleets?.sides ?? [];
  const labelOf = (side: number) => {
    if (side === reader) return book.words.you;
    const duel = reader !== undefined && fleets.length === 2;
    return duel ? book.words.enemy : scene.setup.sides[side]?.name;
  };
  return spaced(
    fleets
      .map(({ hp, fullHp }, side) => ({ text: `[${labelOf(side)} ${hp}/${fullHp}]`, side }))
      .sort((a, b) => Number(b.side === reader) - Number(a.side === reader))
      .map((span) => [span]),
  );
}

function change(before: number, after: number): string {
  return before === after ? String(after) : `${before} > ${after}`;
}

function spaced(groups: Span[][]): Span[] {
  return groups.flatMap((group, index) => (index ? [{ text: " " }, ...group] : group));
}
