import { create } from "@bufbuild/protobuf";
import { batch, signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { ClockStateSchema } from "../gen/hexfleet/table_pb";
import { Clock } from "./clock";
import { SCENE } from "./testBattle";

afterEach(() => {
  vi.useRealTimers();
});

/** A clock with 30 seconds left. */
function started() {
  vi.useFakeTimers();
  const scene = signal({ ...SCENE, clock: create(ClockStateSchema, { deadline: 130_000n }) });
  const link = {
    status: signal<"connecting" | "open" | "lost">("open"),
    outage: signal(""),
    playTime: signal({ ms: 100_000 }),
    probe: vi.fn(),
  };
  const report = (ms: number, outage = "") =>
    batch(() => {
      link.playTime.value = { ms };
      link.outage.value = outage;
    });
  const clock = new Clock(scene, link);
  clock.run();
  return { scene, link, clock, report };
}

test("it counts down in play time, and stands still in an outage or a pause", () => {
  const { scene, clock, report } = started();
  vi.advanceTimersByTime(5000);
  expect(clock.seconds.value).toBe(25);

  report(105_000, "The disk is full.");
  vi.advanceTimersByTime(60_000);
  expect(clock.seconds.value).toBe(25);
  report(105_000);
  vi.advanceTimersByTime(15_000);
  expect([clock.seconds.value, clock.urgent.value]).toEqual([10, false]);
  vi.advanceTimersByTime(1000);
  expect([clock.seconds.value, clock.urgent.value]).toEqual([9, true]);

  scene.value = { ...SCENE, clock: create(ClockStateSchema, { pausedWith: 8200 }) };
  vi.advanceTimersByTime(60_000);
  expect([clock.seconds.value, clock.urgent.value]).toEqual([9, false]);
});

test("it shows no time from the loss of the link until the server gives one again", () => {
  const { link, clock, report } = started();
  link.status.value = "lost";
  vi.advanceTimersByTime(60_000);
  link.status.value = "open";
  vi.advanceTimersByTime(1000);
  expect([clock.seconds.value, clock.urgent.value]).toEqual([undefined, false]);
  report(102_000);
  expect(clock.seconds.value).toBe(28);
});

test("after a sleep it asks the server, and believes neither of the device's clocks", () => {
  const { link, clock, report } = started();
  vi.setSystemTime(Date.now() + 3_600_000);
  vi.advanceTimersByTime(1000);
  expect([clock.seconds.value, link.probe.mock.calls.length]).toEqual([undefined, 1]);
  report(116_000);
  vi.advanceTimersByTime(1000);
  expect(clock.seconds.value).toBe(13);
});

test("a sleep that neither of the device's clocks noticed is put right within seconds", () => {
  const { link, clock, report } = started();
  link.probe.mockImplementation(() => report(120_000));
  vi.advanceTimersByTime(5000);
  expect(clock.seconds.value).toBe(10);
});

test("a phase that begins between two ticks shows no more than its length", () => {
  const { scene, clock } = started();
  vi.advanceTimersByTime(1199);
  // The report took 100 ms to come, so the server is at 101,299.
  scene.value = { ...SCENE, clock: create(ClockStateSchema, { deadline: 131_299n }) };
  expect(clock.seconds.value).toBe(30);
});
