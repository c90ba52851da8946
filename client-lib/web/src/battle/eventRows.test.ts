import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { EventRowsSchema, BattleEvent_Kind as Kind } from "../gen/hexfleet/events_pb";
import { eventsOf } from "./eventRows";

const SHOT = [251, Kind.FIRE_MISS, 0, 1, 10, -2, 0, 7, 3, 1, 9, 1, 4, 11, 2, 2, 3, 4, 5, 6];
const SECOND_SHOT = [7, Kind.FIRE_HIT, 1, 1, 1, -6];
const DAMAGE = [315, Kind.HULL_DAMAGE, -1, -7, 0, 0, 0, 1, 4, 1, 22, 6, 3];

function read(...rows: number[][]) {
  const words = ["salvo", "blast"];
  return eventsOf(create(EventRowsSchema, { rows: rows.flat(), words, expectedHits: [0.5] }));
}

test("a row gives a whole event", () => {
  expect(read(SHOT)).toMatchObject([
    {
      kind: Kind.FIRE_MISS,
      system: 0,
      actor: { id: 1, q: 10, r: -2, side: 0, ordnance: "" },
      target: { id: 7, q: 13, r: -1, side: 1, ordnance: "salvo" },
      rolls: [{ purpose: 4, needs: 11, marked: 0, faces: [5, 6] }],
      detail: "blast",
      round: 3,
      phase: 4,
    },
  ]);
});

test("what a row leaves out is as in the event before", () => {
  const [first, second] = read(SHOT, SECOND_SHOT);
  expect(second).toEqual({
    ...first,
    kind: Kind.FIRE_HIT,
    system: 1,
    amount: 1,
    rolls: [{ ...first?.rolls[0], marked: 2, faces: [1, 6] }],
  });
});

test("a party may be named again by its id, and damage is not carried on", () => {
  const [first, hurt, after] = read(SHOT, DAMAGE, [0]);
  expect(hurt).toMatchObject({ actor: first?.target, target: undefined, system: undefined });
  expect(hurt?.damage).toMatchObject({ shieldLevelBefore: 1, hp: 4, hpBefore: 5, hullLost: 6 });
  expect(after?.damage).toBeUndefined();
});

test("the rarer parts follow in order", () => {
  expect(read([7680, 1, 4, -5, 1, 3, 9, 1, 2])).toMatchObject([
    {
      side: 1,
      place: { q: 4, r: -5 },
      fleets: { sides: [{ hp: 3, fullHp: 9, out: true, zoneRounds: 2 }] },
      expectedHits: 0.5,
    },
  ]);
});
