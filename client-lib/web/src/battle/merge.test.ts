import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { StateDiffSchema } from "../gen/hexfleet/session_pb";
import { UnitPart } from "../gen/hexfleet/state_pb";
import { applyDiff } from "./merge";
import { STATE } from "./testBattle";

function applied(init: MessageInitShape<typeof StateDiffSchema>) {
  const bytes = toBinary(StateDiffSchema, create(StateDiffSchema, init));
  return applyDiff(STATE, fromBinary(StateDiffSchema, bytes));
}

test("an empty diff changes nothing", () => {
  expect(applied({ changes: {} })).toEqual(STATE);
});

test("a zero replaces the old value, and an absent field does not", () => {
  const state = applied({ changes: { awaited: 0, ships: [{ id: 2, hp: 0 }] } });
  expect(state).toMatchObject({ awaited: 0, round: 2 });
  expect(state.ships[1]).toMatchObject({ hp: 0, name: "Malice", q: 7 });
});

test("a message inside a ship is replaced whole", () => {
  const { bridge } =
    applied({ changes: { ships: [{ id: 1, bridge: { power: 3 } }] } }).ships[0] ?? {};
  expect(bridge?.power).toBe(3);
  expect(bridge?.standing).toBeUndefined();
});

test("ordnance is added in order of id, and removed", () => {
  const state = applied({ changes: { ordnance: [{ id: 9 }, { id: 4 }] }, removedOrdnance: [3] });
  expect(state.ordnance.map(({ id }) => id)).toEqual([4, 9]);
});

test("new ordnance takes what it leaves out from the new one before it", () => {
  const ordnance = [
    { id: 3, strength: 9 },
    { id: 4, kind: "salvo", strength: 2, q: 1 },
    { id: 5, q: 2 },
  ];
  expect(applied({ changes: { ordnance } }).ordnance[2]).toMatchObject({
    id: 5,
    kind: "salvo",
    strength: 2,
    q: 2,
  });
});

test("rows move ships and then ordnance, by one hex or by more", () => {
  const state = applied({ unitRows: [0, 5 + UnitPart.HEADING, 14, 7, 2, -3] });
  const [ship, ordnance] = [STATE.ships[1], STATE.ordnance[0]];
  expect(state.ships[0]).toEqual(STATE.ships[0]);
  expect(state.ships[1]).toMatchObject({ q: 6, r: (ship?.r ?? 0) + 1, heading: 14 });
  expect(state.ordnance[0]).toMatchObject({ q: (ordnance?.q ?? 0) + 2, r: (ordnance?.r ?? 0) - 3 });
});

test("a row changes part of a bridge, and keeps the rest", () => {
  const bridge = { jumpMarks: 2, standing: { speed: 3 }, ammunition: [{ kind: "spreads" }] };
  const systems = { states: Array.from({ length: 16 }, () => 0) };
  const before = applied({ changes: { ships: [{ id: 1, bridge, systems }] } });
  const unitRows = [2032, 0b1110, 1, 2, 1, -4, 6, 7, 2, 30, 5, 8, 9];
  expect(applyDiff(before, create(StateDiffSchema, { unitRows })).ships[0]).toMatchObject({
    systems: { states: [2, 3, ...Array.from({ length: 13 }, () => 0), 1] },
    shieldPoints: 7,
    shieldLevel: 2,
    hull: 30,
    hp: 5,
    bridge: {
      jumpMarks: 2,
      power: 8,
      standing: { speed: 3, target: 2, turns: [{ steps: -4, afterHexes: 6 }] },
      ammunition: [{ kind: "spreads", left: 9 }],
    },
  });
  expect(before.ships[0]?.bridge?.standing?.target).toBe(0);
});
