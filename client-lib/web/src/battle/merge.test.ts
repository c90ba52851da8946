import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { StateDiffSchema } from "../gen/hexfleet/session_pb";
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
