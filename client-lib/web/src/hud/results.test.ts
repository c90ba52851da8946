import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { BattleResultSchema, BattleResult_Reason as Reason } from "../gen/hexfleet/state_pb";
import { isVoid, scoreText } from "./results";

test("a score at the round limit tells losses apart from holding the centre", () => {
  const result = create(BattleResultSchema, { lossShares: [-60, 12.54], centreBonuses: [80, 0] });
  expect(scoreText(result, 0)).toBe(
    "20% of its points lost, less 80 for holding the centre: score −60",
  );
  expect(scoreText(result, 1)).toBe("12.5% of its points lost: score 12.5");
  expect(scoreText({ ...result, centreBonuses: [] }, 0)).toBe("score −60");
});

test("a battle that was closed, abandoned or aborted is no draw", () => {
  const reasons = [Reason.CLOSED_BY_HOST, Reason.ABANDONED, Reason.ABORTED, Reason.AGREEMENT];
  const results = reasons.map((reason) => create(BattleResultSchema, { reason }));
  expect(results.map(isVoid)).toEqual([true, true, true, false]);
});
