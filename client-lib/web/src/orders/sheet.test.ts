import { create } from "@bufbuild/protobuf";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { memoryStore } from "../battle/testBattle";
import { FireOrderSchema, RefusalSchema, TurnOrderSchema, Until } from "../gen/hexfleet/orders_pb";
import { StateDiffSchema } from "../gen/hexfleet/session_pb";
import { BattleResultSchema } from "../gen/hexfleet/state_pb";
import { NOTICES } from "./notices";
import { TestPage } from "./testPage";
import { ILLEGAL_SPEED, TestServer } from "./testServer";

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
});

function seated(store = memoryStore()) {
  const server = new TestServer();
  server.revision = 7;
  const page = new TestPage(server, store);
  const setSpeed = (speed: number, amend = false) => page.sheet.stand(page.ship, { speed }, amend);
  const speed = () => page.sheet.of(page.ship).standing.speed;
  return { server, page, sheet: page.sheet, setSpeed, speed };
}

function turnOf(steps: number) {
  return { turns: [create(TurnOrderSchema, { steps })] };
}

test("a sheet names its phase, runs until contact, and follows the seat's revision", () => {
  const { sheet, page } = seated();
  sheet.commit();
  expect(page.outbox).toMatchObject([
    { case: "sheet", value: { round: 2, phase: 1, revision: 8, until: Until.CONTACT } },
  ]);
});

test("a sheet is sent again on rejoining only if the server never got it", () => {
  for (const arrived of [true, false]) {
    const { sheet, page, server } = seated();
    sheet.commit();
    if (arrived) page.sendOne();
    page.disconnect();
    page.settle();
    expect([server.commits.length, sheet.committed.value]).toEqual([1, true]);
  }
});

test("it stays committed between the acknowledgement and the next phase", () => {
  const { sheet, page, server, setSpeed } = seated();
  server.commitOpponent();
  page.settle();
  setSpeed(2);
  sheet.runUntil(Until.NEXT_PHASE);
  sheet.commit();
  expect(sheet.sending.value).toBe(true);
  page.sendOne();
  page.hearOne();
  expect([sheet.committed.value, sheet.sending.value]).toEqual([true, false]);
  page.hearOne();
  expect([sheet.committed.value, sheet.ships.value, sheet.notice.value]).toEqual([false, [], ""]);
});

test("a refusal reopens the sheet and keeps the draft", () => {
  const { sheet, page, setSpeed, speed } = seated();
  setSpeed(ILLEGAL_SPEED);
  sheet.commit();
  page.settle();
  expect([sheet.committed.value, sheet.refusal.value?.code]).toEqual([false, "illegal"]);
  expect(speed()).toBe(ILLEGAL_SPEED);
});

test("changing a committed sheet withdraws it, and says so", () => {
  const { sheet, page, setSpeed } = seated();
  sheet.commit();
  page.settle();
  setSpeed(2);
  expect(page.outbox).toEqual([{ case: "withdraw", value: { revision: 9 } }]);
  expect([sheet.committed.value, sheet.notice.value]).toEqual([false, NOTICES.withdrawn]);
});

test("if the withdrawal is refused, the screen goes back to the sheet that stands", () => {
  const { sheet, page, setSpeed, speed } = seated();
  setSpeed(3);
  sheet.commit();
  page.settle();
  setSpeed(2);
  const value = create(RefusalSchema, { code: "too-many-changes", revision: 9 });
  sheet.hear({ case: "refusal", value });
  expect([sheet.committed.value, speed()]).toEqual([true, 3]);
  expect(sheet.notice.value).toBe(NOTICES.earlierSheetStands);
});

test("changing Run until keeps the sheet committed", () => {
  const { sheet, page, server, setSpeed } = seated();
  setSpeed(2);
  sheet.commit();
  page.settle();
  sheet.runUntil(Until.ROUND_END);
  page.settle();
  expect(sheet.committed.value).toBe(true);
  expect(server.sheet).toMatchObject({
    until: Until.ROUND_END,
    ships: [{ standing: { speed: 2 } }],
  });
});

test("a late turn is plotted again and stops Run until, and a late shot is reported", () => {
  const { sheet, page, server } = seated();
  sheet.commit();
  page.settle();
  page.disconnect();
  sheet.stand(page.ship, turnOf(2));
  sheet.order(page.ship, { fire: [create(FireOrderSchema, { target: 2 })] });
  sheet.commit();
  server.commitOpponent();
  page.settle();
  expect(sheet.of(page.ship)).toMatchObject({ standing: turnOf(2), fire: [] });
  expect([sheet.committed.value, server.sheet]).toEqual([false, undefined]);
  expect(sheet.notice.value).toMatch(/^Round 2, phase 1 was played without.*shots.*plotted again/);
});

test("only the part of a late turn that has not been made is plotted again", () => {
  const { sheet, page, server } = seated();
  sheet.stand(page.ship, turnOf(1));
  sheet.saveDraft();
  page.settle();
  page.disconnect();
  sheet.stand(page.ship, turnOf(3));
  server.timeOut();
  server.standing = { ...server.standing, turns: [] };
  page.settle();
  expect(sheet.of(page.ship).standing).toMatchObject(turnOf(2));
});

test("a sheet that comes too late still takes the ships back from a stand-in", () => {
  const { sheet, page, server } = seated();
  server.replaceWithBot();
  page.settle();
  server.commitOpponent();
  sheet.commit();
  page.settle();
  expect([server.standIn, sheet.committed.value]).toEqual([false, false]);
  expect(sheet.notice.value).toContain("played without");
});

test("a plot survives a reload, even one that the server has not heard of", () => {
  const { page, setSpeed, speed } = seated();
  setSpeed(2);
  page.reload();
  expect(speed()).toBe(2);
});

test("a plot is played at time-out, and another device is given it", () => {
  const { page, server, setSpeed } = seated();
  setSpeed(2);
  vi.runAllTimers();
  page.settle();
  const phone = new TestPage(server);
  expect(phone.sheet.of(phone.ship).standing.speed).toBe(2);
  server.timeOut();
  phone.settle();
  expect([server.standing.speed, server.commits]).toEqual([2, []]);
  expect(phone.sheet.notice.value).toContain("played as it stood");
});

test("a drag is one draft, but is sent as it goes when time is short", () => {
  const { sheet, page, setSpeed } = seated();
  const drag = (from: number) => {
    for (let step = 0; step < 40; step++) {
      setSpeed(from + step, true);
      vi.advanceTimersByTime(50);
    }
  };
  drag(5);
  vi.runAllTimers();
  expect(page.outbox).toHaveLength(1);
  sheet.hurry(true);
  drag(50);
  expect(page.outbox.length).toBeGreaterThan(10);
});

test("a draft that the server can no longer update is cleared", () => {
  const { sheet, page, server, setSpeed } = seated();
  setSpeed(3);
  sheet.saveDraft();
  page.settle();
  setSpeed(2);
  sheet.saveDraft();
  page.outbox = [];
  const value = create(RefusalSchema, { code: "too-many-drafts", revision: 9 });
  sheet.hear({ case: "refusal", value });
  page.settle();
  expect([server.draft, sheet.refusal.value]).toEqual([undefined, value]);
});

test("a window that used the same revision as another does not pass its sheet off as given", () => {
  const { sheet, page, server, setSpeed, speed } = seated();
  setSpeed(2);
  sheet.commit();
  page.disconnect();
  const phone = new TestPage(server);
  phone.sheet.stand(phone.ship, { speed: 3 });
  phone.sheet.commit();
  phone.settle();
  page.settle();
  expect([speed(), sheet.notice.value]).toEqual([3, NOTICES.otherWindow]);
});

test("a sheet that the end of the battle overtakes is reported, and nothing stays stored", () => {
  const store = memoryStore();
  const { sheet, page } = seated(store);
  sheet.commit();
  expect(store.getItem("hexfleet.orders.b.0")).not.toBeNull();
  page.scene.value = { ...page.scene.value, result: create(BattleResultSchema) };
  sheet.hear({ case: "diff", value: create(StateDiffSchema) });
  expect([sheet.sending.value, sheet.notice.value]).toEqual([false, NOTICES.battleOver]);
  expect(store.getItem("hexfleet.orders.b.0")).toBeNull();
});

test("undo takes back a whole drag", () => {
  const { sheet, setSpeed, speed } = seated();
  setSpeed(3);
  setSpeed(2, true);
  sheet.undo();
  expect([speed(), sheet.canUndo.value]).toEqual([4, false]);
});
