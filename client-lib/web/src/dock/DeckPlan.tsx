import { iconPath } from "../art/Icon";
import { useBattle } from "../battle/battle";
import type { Ship } from "../battle/scene";
import { SystemStates_State as State } from "../gen/hexfleet/state_pb";

const CELL = 24;

/** The silhouette (§6.1), bow to the right, so that port is at the top. */
export function DeckPlan({ ship }: { ship: Ship }) {
  const { gunnery } = useBattle();
  const { deckLength, deckWidth, systems } = ship.card;
  const [long, wide] = [deckLength * CELL, deckWidth * CELL];
  const cell = (row: number, column: number) =>
    `translate(${(deckLength - 1 - row) * CELL} ${column * CELL})`;
  return (
    <svg
      class="deck-plan"
      viewBox={`-8 -4 ${long + 42} ${wide + 8}`}
      role="img"
      aria-label="Deck plan"
    >
      <path
        class="outline"
        d={`M0-3H${long + 2}l30 ${wide / 2 + 3}-30 ${wide / 2 + 3}H0l-7-9V6Z`}
      />
      {Array.from({ length: deckLength * deckWidth }, (_, at) => (
        <rect key={at} transform={cell(at % deckLength, Math.floor(at / deckLength))} />
      ))}
      {systems.map(({ name, type, summary, row, column }, system) => {
        const broken = ship.systems[system] === State.BROKEN;
        const look = broken ? "broken" : gunnery.weapon.value?.system === system ? "selected" : "";
        const stores = (ship.bridge?.ammunition ?? [])
          .filter((held) => held.system === system)
          .map(({ left, kind }) => `${kind} left: ${left}`);
        return (
          <g key={`${row},${column}`} class={`system ${look}`} transform={cell(row, column)}>
            <title>
              {[name, broken ? "broken" : summary, ...stores].filter(Boolean).join(" · ")}
            </title>
            <rect />
            <path d={iconPath(broken ? "cross" : type)} transform="translate(3.6 3.6) scale(.7)" />
          </g>
        );
      })}
    </svg>
  );
}
