import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { eventOf, OURS, STATE, THEIRS } from "../battle/testBattle";
import { BattleEvent_Kind as Kind } from "../gen/hexfleet/events_pb";
import { ReplayViewSchema } from "../gen/hexfleet/session_pb";
import { FleetsSchema } from "../gen/hexfleet/state_pb";
import { framesOf } from "./frames";
import { talliesOf } from "./tallies";

const fleets = (...hps: number[]) => create(FleetsSchema, { sides: hps.map((hp) => ({ hp })) });
const by = (actor: typeof OURS, kind: Kind, amount: number, expectedHits?: number) =>
  eventOf({ actor, kind, amount, expectedHits });

const FRAMES = framesOf(
  create(ReplayViewSchema, {
    start: { ...STATE, fleets: fleets(8, 8) },
    diffs: [
      {
        changes: { fleets: fleets(8, 5) },
        eventRows: {
          plain: [
            by(OURS, Kind.FIRE_HIT, 3, 1.5),
            by(OURS, Kind.GUARD_MISS, 0, 0.25),
            by(THEIRS, Kind.FIRE_MISS, 0, 2),
          ],
        },
      },
      { eventRows: { plain: [by(OURS, Kind.LAUNCH, 6), by(THEIRS, Kind.SHOT_DOWN, 2)] } },
      {
        changes: { fleets: fleets(4, 5) },
        eventRows: {
          plain: [
            by(THEIRS, Kind.STRIKE_HIT, 4, 3),
            by(OURS, Kind.GUARD_HIT, 1, 0.5),
            by(OURS, Kind.STRIKE_MISS, 0, 1),
          ],
        },
      },
    ],
  }),
);

test("shots, guards and strikes add up for the side that made them, and nothing else does", () => {
  const sums = (side: number) =>
    talliesOf(FRAMES, side).map(({ hits, expected }) => `${hits} of ${expected}`);
  expect(sums(0)).toEqual(["0 of 0", "3 of 1.75", "3 of 1.75", "4 of 3.25"]);
  expect(sums(1)).toEqual(["0 of 0", "0 of 2", "0 of 2", "4 of 5"]);
});

test("HP carries over a phase that does not change it", () => {
  expect(talliesOf(FRAMES, 1).map(({ hp }) => hp)).toEqual([8, 5, 5, 5]);
});
