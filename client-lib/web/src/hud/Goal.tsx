import { useBattle } from "../battle/battle";
import { count } from "../words/format";

/** The goal of the viewer's side, and then those of the others where they differ. */
export function Goal() {
  const { scene, viewer } = useBattle();
  const { setup, fleets } = scene.value;
  const { side: own } = viewer.value;
  const shared = setup.sides.every(({ goal }) => goal === setup.sides[0]?.goal);
  const first = setup.sides[own ?? (shared ? 0 : -1)];
  const lines = [
    first && (first.goal || "Destroy the enemy’s ships."),
    ...setup.sides.map(({ name, goal }) => goal && goal !== first?.goal && `${name}: ${goal}`),
    ...fleets.map(
      ({ zoneRounds }, side) =>
        zoneRounds && `Held by ${setup.sides[side]?.name} for ${count(zoneRounds, "round")}.`,
    ),
  ];
  return (
    <p class="goal-line">
      <strong class="capitals">Goal</strong> <span>{lines.filter(Boolean).join(" ")}</span>
    </p>
  );
}
