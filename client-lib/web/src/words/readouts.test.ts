import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import type { Scene } from "../battle/scene";
import { eventOf, OURS, SCENE } from "../battle/testBattle";
import { SystemCard_Control as Control, SystemCardSchema } from "../gen/hexfleet/card_pb";
import { BattleEvent_Kind as Kind, DiceRoll_Purpose as Purpose } from "../gen/hexfleet/events_pb";
import { FireChoiceSchema } from "../gen/hexfleet/preview_pb";
import { FleetHpSchema } from "../gen/hexfleet/state_pb";
import { TableStateSchema } from "../gen/hexfleet/table_pb";
import { emptyMapReason } from "./fog";
import { chanceText, oddsText, planText } from "./odds";
import { readoutOf, reportOf, textOf } from "./phrases";

const GUN = create(SystemCardSchema, { control: Control.TARGET });
const SHOT = create(FireChoiceSchema, { odds: { hit: 0.5, hull: 1.5, hp: 0.25 } });

test.each(["imperial", "chaos", "eldar", "ork", "league"])(
  "no %s officer gives a level for shields that are down",
  (faction) => {
    const sides = SCENE.setup.sides.map((side) => ({ ...side, faction }));
    const scene = { ...SCENE, setup: { ...SCENE.setup, sides } };
    for (const reader of [0, 1]) {
      const said = (shieldLevel: number) =>
        reportOf(
          eventOf({ kind: Kind.SHIELD_DAMAGE, actor: OURS, damage: { shieldLevel } }),
          scene,
          reader,
        )?.text;
      expect(said(0)).toMatch(/^\D*Resolute\D*$/);
      expect(said(1)).toContain("1");
    }
  },
);

test("damage dice are not labelled as if they were the damage", () => {
  const rolls = [{ purpose: Purpose.DAMAGE, faces: [5, 6] }];
  const event = eventOf({ kind: Kind.HULL_DAMAGE, actor: OURS, rolls, damage: { hull: 37 } });
  expect(textOf(readoutOf(event, SCENE))).toContain("[DAMAGE] Resolute [DICE 5 6] [SHIELDS");
});

test("a search gives the column and row that it found", () => {
  const event = eventOf({ kind: Kind.LOCATED, actor: OURS, place: { q: 33, r: -7 }, amount: 30 });
  expect(textOf(readoutOf(event, SCENE))).toContain("[UNSEEN SHIP AT COLUMN 33 ROW 9] [RANGE 30]");
});

test("odds are put in the terms of what is aimed at", () => {
  const drive = create(SystemCardSchema, { control: Control.TASK });
  expect(SHOT.odds && chanceText(drive, SHOT.odds)).toBe("50% to succeed");
  expect(oddsText(drive, SHOT)).toBe("50% is the chance that the crew passes the check.");
  expect(oddsText(GUN, SHOT, SCENE.ships[1])).toMatch(/the target 0.0 shield levels and 0.3 HP.$/);
  expect(oddsText(GUN, SHOT, SCENE.ordnance[0])).toMatch(/it shoots down 1.5.$/);
  expect(oddsText(GUN, create(FireChoiceSchema, { label: "Escort Resolute" }))).toBe("");
});

test("a crew's plan uses its order's own verb", () => {
  expect(planText(GUN, { ...SHOT, label: "Send against Malice" })).toBe("Will send against Malice");
});

test("an empty map is explained to those whom fog leaves with nothing", () => {
  const fleets = [false, true].map((out) => create(FleetHpSchema, { out }));
  const fogged: Scene = { ...SCENE, setup: { ...SCENE.setup, fog: true }, ships: [], fleets };
  expect(emptyMapReason(fogged, {})).toMatch(/^Spectators see/);
  expect(emptyMapReason(fogged, { side: 1 })).toMatch(/^Your side is out/);
  expect(emptyMapReason({ ...fogged, ships: SCENE.ships }, {})).toBe("");
  const table = create(TableStateSchema, { settings: { delayedView: true } });
  expect(emptyMapReason({ ...fogged, table }, {})).toBe("");
});
