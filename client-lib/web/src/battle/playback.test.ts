import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BattleEvent_Kind as Kind } from "../gen/hexfleet/events_pb";
import { effectsOf } from "./effects";
import { Playback } from "./playback";
import { eventOf, OURS, SCENE, THEIRS } from "./testBattle";

const SHOT = eventOf({ kind: Kind.FIRE_HIT, actor: OURS, target: THEIRS, system: 0 });
const TURN = eventOf({ kind: Kind.TURNED, actor: OURS, phase: 4 });

function twoPhases(reducedMotion = false): Playback {
  const playback = new Playback(() => reducedMotion);
  playback.restart(SCENE, []);
  playback.add({ ...SCENE, phase: 4 }, [SHOT, TURN]);
  playback.add({ ...SCENE, phase: 5 }, []);
  return playback;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("shots are shown before the ships move, and phases one after another", () => {
  const { scene, events, playing } = twoPhases();
  expect([scene.value.phase, events.value]).toEqual([3, [SHOT]]);
  vi.advanceTimersToNextTimer();
  expect([scene.value.phase, events.value]).toEqual([4, [SHOT, TURN]]);
  vi.runAllTimers();
  expect([scene.value.phase, playing.value]).toEqual([5, false]);
});

test("skipping loses nothing from the log", () => {
  const playback = twoPhases();
  playback.skip();
  expect(playback.scene.value.phase).toBe(5);
  expect(playback.events.value).toEqual([SHOT, TURN]);
  expect(playback.volleys.value).toEqual([]);
});

test("with reduced motion the end is shown at once, and the shots stay", () => {
  const { scene, playing, volleys } = twoPhases(true);
  expect([scene.value.phase, playing.value]).toEqual([5, false]);
  expect(volleys.value[0]?.effects).toMatchObject([{ type: "shot", style: "macro" }]);
});

test("a ship hit twice gets one figure", () => {
  const damage = (hpBefore: number, hp: number) =>
    eventOf({ kind: Kind.HULL_DAMAGE, actor: THEIRS, damage: { hpBefore, hp } });
  const effects = effectsOf([damage(8, 7), damage(7, 5)], SCENE, SCENE);
  expect(effects.filter(({ type }) => type === "figure")).toMatchObject([{ text: "−3 HP" }]);
});
