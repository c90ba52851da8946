import { create } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { memoryStore, RESOLUTE, SCENE } from "../battle/testBattle";
import { RefusalSchema, Until } from "../gen/hexfleet/orders_pb";
import {
  AcceptedSchema,
  SeatedSchema,
  SnapshotSchema,
  StateDiffSchema,
} from "../gen/hexfleet/session_pb";
import type { Outgoing } from "../net/link";
import { Sheet } from "./sheet";

function seated(stored = memoryStore()) {
  const scene = signal(SCENE);
  const sent: Outgoing[] = [];
  const sheet = new Sheet(scene, (message) => sent.push(message), stored);
  const join = (revision: number) => {
    sheet.hear({ case: "seated", value: create(SeatedSchema, { battle: "b", revision }) });
    sheet.hear({ case: "snapshot", value: create(SnapshotSchema) });
  };
  join(7);
  return { scene, sent, sheet, join, stored };
}

test("a sheet names its phase, runs until contact, and follows the seat's revision", () => {
  const { sheet, sent } = seated();
  sheet.commit();
  expect(sent).toMatchObject([
    { case: "sheet", value: { round: 2, phase: 3, revision: 8, until: Until.CONTACT } },
  ]);
});

test("a sheet that the server never got is sent again on rejoining", () => {
  const { sheet, sent, join } = seated();
  sheet.commit();
  join(7);
  expect(sent).toEqual([sent[0], sent[0]]);
});

test("a sheet that the server got, or whose phase has passed, is not sent again", () => {
  const got = seated();
  got.sheet.commit();
  got.join(8);
  const late = seated();
  late.sheet.commit();
  late.scene.value = { ...SCENE, phase: 4 };
  late.join(7);
  expect([got.sent.length, late.sent.length]).toEqual([1, 1]);
});

test("it stays committed between the acknowledgement and the next phase", () => {
  const { sheet, scene } = seated();
  sheet.stand(RESOLUTE, { speed: 2 });
  sheet.commit();
  expect(sheet.sending.value).toBe(true);
  sheet.hear({ case: "accepted", value: create(AcceptedSchema, { revision: 8 }) });
  expect([sheet.committed.value, sheet.sending.value]).toEqual([true, false]);
  scene.value = { ...SCENE, phase: 4 };
  sheet.hear({ case: "diff", value: create(StateDiffSchema) });
  expect([sheet.committed.value, sheet.ships.value]).toEqual([false, []]);
});

test("a refusal reopens the sheet and keeps the draft", () => {
  const { sheet } = seated();
  sheet.stand(RESOLUTE, { speed: 9 });
  sheet.commit();
  sheet.hear({ case: "refusal", value: create(RefusalSchema, { revision: 8, rule: "3.1" }) });
  expect([sheet.committed.value, sheet.refusal.value?.rule]).toEqual([false, "3.1"]);
  expect(sheet.of(RESOLUTE).standing.speed).toBe(9);
});

test("changing a committed sheet withdraws it", () => {
  const { sheet, sent } = seated();
  sheet.commit();
  sheet.stand(RESOLUTE, { speed: 2 });
  expect(sent[1]).toEqual({ case: "withdraw", value: { revision: 9 } });
  expect(sheet.committed.value).toBe(false);
});

test("the draft survives a reload", () => {
  const { sheet, stored } = seated();
  sheet.stand(RESOLUTE, { speed: 2 });
  expect(seated(stored).sheet.of(RESOLUTE).standing.speed).toBe(2);
});

test("undo takes back a whole drag", () => {
  const { sheet } = seated();
  sheet.stand(RESOLUTE, { speed: 3 });
  sheet.stand(RESOLUTE, { speed: 2 }, true);
  sheet.undo();
  expect([sheet.of(RESOLUTE).standing.speed, sheet.canUndo.value]).toEqual([4, false]);
});
