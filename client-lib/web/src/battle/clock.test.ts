import { create } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { OutageSchema, SnapshotSchema } from "../gen/hexfleet/session_pb";
import { ClockStateSchema } from "../gen/hexfleet/table_pb";
import { Clock } from "./clock";
import { SCENE } from "./testBattle";

afterEach(() => vi.useRealTimers());

test("it counts down in play time, and stands still in an outage or a pause", () => {
  vi.useFakeTimers();
  const scene = signal({ ...SCENE, clock: create(ClockStateSchema, { deadline: 130_000n }) });
  const clock = new Clock(scene);
  const outage = (message: string) =>
    clock.hear({ case: "outage", value: create(OutageSchema, { message, playTime: 105_000n }) });
  clock.hear({ case: "snapshot", value: create(SnapshotSchema, { playTime: 100_000n }) });
  const stop = clock.run();
  vi.advanceTimersByTime(5000);
  expect(clock.seconds.value).toBe(25);

  outage("The disk is full.");
  vi.advanceTimersByTime(60_000);
  outage("");
  vi.advanceTimersByTime(15_000);
  expect([clock.seconds.value, clock.urgent.value]).toEqual([10, false]);
  vi.advanceTimersByTime(1000);
  expect([clock.seconds.value, clock.urgent.value]).toEqual([9, true]);

  scene.value = { ...SCENE, clock: create(ClockStateSchema, { pausedWith: 8200 }) };
  vi.advanceTimersByTime(60_000);
  expect([clock.seconds.value, clock.urgent.value]).toEqual([9, false]);
  stop();
});
