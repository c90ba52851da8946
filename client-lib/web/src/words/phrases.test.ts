import { expect, test } from "vitest";
import { eventOf, OURS, SCENE, THEIRS } from "../battle/testBattle";
import {
  type BattleEvent,
  BattleEvent_KindSchema,
  BattleEvent_Kind as Kind,
  DiceRoll_Purpose as Purpose,
} from "../gen/hexfleet/events_pb";
import { bracketsOf, entriesOf, joined, newsOf } from "./entries";
import { readoutOf, reportOf, textOf } from "./phrases";

const SHOT = eventOf({
  ...{ kind: Kind.FIRE_HIT, actor: OURS, target: THEIRS, system: 0, amount: 2 },
  rolls: [{ purpose: Purpose.TO_HIT, faces: [6, 2, 6], marked: 0b101 }],
});
const DAMAGE = eventOf({
  ...{ kind: Kind.HULL_DAMAGE, actor: THEIRS },
  damage: { shieldLevelBefore: 2, hpBefore: 7, hp: 7, hull: 40 },
});

function readout(event: BattleEvent, reader?: number): string {
  return textOf(readoutOf(event, SCENE, reader));
}

test("a readout names the firer, weapon and target, and marks the dice that hit", () => {
  expect(readout(SHOT)).toBe("[FIRE] Resolute Port battery > Malice [DICE 6 2 6] [HITS 2]");
  const marked = readoutOf(SHOT, SCENE).filter((span) => span.marked);
  expect(textOf(marked)).toBe("66");
});

test("a readout splits at its brackets", () => {
  expect(bracketsOf(readoutOf(SHOT, SCENE)).map(textOf)).toEqual([
    "[FIRE]",
    " Resolute Port battery > Malice ",
    "[DICE 6 2 6]",
    " ",
    "[HITS 2]",
  ]);
});

test("an empty detail drops its group, and an unchanged figure is given once", () => {
  expect(readout(DAMAGE)).toBe("[DAMAGE] Malice [SHIELDS 2 > 0] [HP 7] [HULL 40/48]");
  expect(readout({ ...DAMAGE, detail: "blast" })).toContain("Malice [CAUSE blast] [SHIELDS");
});

test("ordnance goes by its kind, and an absent party is unseen", () => {
  const strike = eventOf({ kind: Kind.STRIKE_MISS, actor: { id: 3, ordnance: "salvo" } });
  expect(readout(strike)).toBe("[STRIKE] salvo > unseen contact [HITS 0]");
});

test("fleet HP puts the reader first, and gives a spectator the sides' names", () => {
  const sides = [
    { hp: 17, fullHp: 17 },
    { hp: 11, fullHp: 12 },
  ];
  const event = eventOf({ kind: Kind.FLEET_HP, fleets: { sides } });
  expect(readout(event, 1)).toBe("[FLEET HP] [YOU 11/12] [ENEMY 17/17]");
  expect(readout(event)).toBe("[FLEET HP] [Navy 17/17] [Reavers 11/12]");
  expect(reportOf(event, SCENE, 1)).toBeUndefined();
});

test("a name that looks like a slot is left alone", () => {
  const ships = SCENE.ships.map((ship) => ({ ...ship, name: "[{detail}] {amount}" }));
  const spans = readoutOf(eventOf({ kind: Kind.FLED, actor: OURS }), { ...SCENE, ships });
  expect(textOf(spans)).toBe("[FLED] [{detail}] {amount}");
});

test("each side hears its own officer, and a spectator hears the subject's", () => {
  const ours = { officer: "Gunnery", text: "Resolute has the range: 2 hits on Malice." };
  expect(reportOf(SHOT, SCENE, 0)).toEqual(ours);
  expect(reportOf(SHOT, SCENE)).toEqual(ours);
  expect(reportOf(SHOT, SCENE, 1)).toEqual({
    officer: "Gun-priest",
    text: "Resolute will regret this: 2 hits on Malice.",
  });
});

test("the variant turns with the phase", () => {
  expect(reportOf({ ...SHOT, phase: 4, amount: 1 }, SCENE, 0)?.text).toBe(
    "A true broadside: 1 hit on Malice.",
  );
});

test("everyone is told of a draw as their own", () => {
  const draw = eventOf({ kind: Kind.DRAW });
  expect(reportOf(draw, SCENE)?.text).toBe("Neither fleet holds the field.");
  expect(reportOf(draw, SCENE, 1)?.officer).toBe("Herald");
});

test.each(BattleEvent_KindSchema.values.slice(1))("$name has a readout", ({ number }) => {
  expect(readout({ ...SHOT, kind: number })).toMatch(/^\[[A-Z][^{}]+$/);
});

test("damage is grouped with the shot that did it, and other damage is not", () => {
  const collision = eventOf({ kind: Kind.HULL_DAMAGE, actor: OURS, detail: "asteroids" });
  const later = { ...collision, phase: 4 };
  expect(entriesOf([SHOT, DAMAGE, collision, later])).toEqual([
    [SHOT, DAMAGE],
    [collision],
    [later],
  ]);
});

test("a lost ship's damage is not reported, and one officer's reports run together", () => {
  const lost = eventOf({ kind: Kind.DESTROYED, actor: THEIRS });
  expect(newsOf([SHOT, DAMAGE, lost])).toEqual([SHOT, lost]);
  const said = (officer: string, text: string) => ({ officer, text });
  expect(joined([said("Helm", "A."), said("Helm", "B."), said("Gunnery", "C.")])).toEqual([
    said("Helm", "A. B."),
    said("Gunnery", "C."),
  ]);
});
