import { expect, test } from "vitest";
import { BattleEvent_Kind as Kind } from "../gen/hexfleet/events_pb";
import { effectsOf } from "./effects";
import { eventOf, OURS, SCENE } from "./testBattle";

test.each([
  [3, 12, "−2 shields"],
  [5, 3, "−3 shield points"],
])(
  "a loss of shields is in levels, as on the ship, or says that it is not",
  (level, lost, text) => {
    const damage = { shieldLevelBefore: 5, shieldLevel: level, shieldPointsLost: lost };
    const event = eventOf({ kind: Kind.SHIELD_DAMAGE, actor: OURS, damage });
    expect(effectsOf([event], SCENE, SCENE).at(-1)).toMatchObject({ type: "figure", text });
  },
);
