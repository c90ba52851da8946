import { create } from "@bufbuild/protobuf";
import {
  type BattleEvent,
  BattleEventSchema,
  DamageTakenSchema,
  type DiceRoll,
  DiceRollSchema,
  EventPart,
  type EventParty,
  EventPartySchema,
  type EventRows,
} from "../gen/hexfleet/events_pb";
import { PositionSchema } from "../gen/hexfleet/map_pb";
import { FleetsSchema } from "../gen/hexfleet/state_pb";
import { RowReader } from "./rowReader";

const WORD_IN_PARTY = 8;

type Shape = Pick<DiceRoll, "purpose" | "needs"> & { count: number };

/** One phase's events, read from their rows. EventPart gives the layout. */
export function eventsOf(packed: EventRows | undefined): BattleEvent[] {
  if (!packed) return [];
  const row = new RowReader(packed.rows);
  const { next } = row;
  const expectedHits = [...packed.expectedHits];
  const parties = new Map<number, EventParty>();
  let [q, r] = [0, 0];
  const word = (place: number) => packed.words[place - 1] ?? "";

  function party(): EventParty | undefined {
    const id = next();
    if (id <= 0) return parties.get(-id);
    q += next();
    r += next();
    const rest = next();
    const ordnance = word(Math.floor(rest / WORD_IN_PARTY));
    parties.set(id, create(EventPartySchema, { id, q, r, side: rest % WORD_IN_PARTY, ordnance }));
    return parties.get(id);
  }

  const events = [...packed.plain];
  const carried = create(BattleEventSchema);
  let shapes: Shape[] = [];
  while (row.hasMore()) {
    const parts = next();
    if (parts & EventPart.KIND) carried.kind = next();
    if (parts & EventPart.SYSTEM) {
      const system = next();
      carried.system = system < 0 ? undefined : system;
    }
    if (parts & EventPart.AMOUNT) carried.amount = next();
    if (parts & EventPart.ACTOR) carried.actor = party();
    if (parts & EventPart.TARGET) carried.target = party();
    if (parts & EventPart.ROLLS) {
      shapes = row.list(next(), () => ({ purpose: next(), needs: next(), count: next() }));
    }
    if (parts & EventPart.DETAIL) carried.detail = word(next());
    if (parts & EventPart.WHEN) [carried.round, carried.phase] = [next(), next()];

    const event = { ...carried, ...ownParts(parts, row) };
    if (parts & EventPart.EXPECTED_HITS) event.expectedHits = expectedHits.shift();
    event.rolls = shapes.map((shape) => rollOf(shape, row.list(shape.count, next)));
    events.push(event);
  }
  return events;
}

/** Those that the next event does not carry on. */
function ownParts(parts: number, row: RowReader): Partial<BattleEvent> {
  const { next } = row;
  const own: Partial<BattleEvent> = {};
  if (parts & EventPart.DAMAGE) {
    const [shieldLevel, levelsLost, hp, hpLost] = [next(), next(), next(), next()];
    own.damage = create(DamageTakenSchema, {
      shieldLevel,
      shieldLevelBefore: shieldLevel + levelsLost,
      hp,
      hpBefore: hp + hpLost,
      hull: next(),
      hullLost: next(),
      shieldPointsLost: next(),
    });
  }
  if (parts & EventPart.SIDE) own.side = next();
  if (parts & EventPart.PLACE) own.place = create(PositionSchema, { q: next(), r: next() });
  if (parts & EventPart.FLEETS) {
    const fleet = () => ({ hp: next(), fullHp: next(), out: next() !== 0, zoneRounds: next() });
    own.fleets = create(FleetsSchema, { sides: row.list(next(), fleet) });
  }
  return own;
}

function rollOf({ purpose, needs }: Shape, faces: number[]): DiceRoll {
  const marked = faces.reduce((bits, face, die) => (face < 0 ? bits | (1 << die) : bits), 0) >>> 0;
  return create(DiceRollSchema, { purpose, needs, marked, faces: faces.map(Math.abs) });
}
