import { create } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SCENE } from "../battle/testBattle";
import { PreviewSchema } from "../gen/hexfleet/preview_pb";
import type { Outgoing } from "../net/link";
import { Previews } from "./previews";

function asking() {
  const scene = signal(SCENE);
  const sent: Outgoing[] = [];
  const previews = new Previews(scene, (message) => sent.push(message));
  const answer = (request: number, phase = 3) => {
    previews.hear({ case: "preview", value: create(PreviewSchema, { request, round: 2, phase }) });
    vi.runAllTimers();
  };
  previews.ask([], 1);
  return { scene, sent, previews, answer };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("one request is in flight, and only the latest question follows it", () => {
  const { previews, sent, answer } = asking();
  previews.ask([], 2);
  previews.ask([], 3);
  expect(sent).toHaveLength(1);
  answer(1);
  expect(previews.current.value).toBeUndefined();
  expect(sent).toMatchObject([{ value: { focus: 1 } }, { value: { focus: 3, request: 3 } }]);
  answer(3);
  expect(previews.current.value?.request).toBe(3);
});

test("an answer for another phase is ignored", () => {
  const { previews, answer } = asking();
  answer(1, 4);
  expect([previews.current.value, previews.fresh.value]).toEqual([undefined, false]);
});

test("an answer is dropped when its phase has passed", () => {
  const { previews, answer, scene } = asking();
  answer(1);
  scene.value = { ...SCENE, phase: 4 };
  expect(previews.current.value).toBeUndefined();
});
