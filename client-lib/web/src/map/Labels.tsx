import { useBattle } from "../battle/battle";
import { toneClass, toneOf } from "../battle/viewer";
import { distance, linePath, middleOf, ORIGIN, scaled } from "../geometry/plane";
import type { PlacedLabel } from "./labelLayout";
import { Pin } from "./Pin";

const PADDING = 7;

/** The name and HP of each ship on the screen. */
export function Labels() {
  return (
    <>
      {useBattle().layout.value.labels.map((label) => (
        <Label key={label.ship.id} {...label} />
      ))}
    </>
  );
}

function Label({ ship, at, clearance, box, brief }: PlacedLabel) {
  const { viewer, selection } = useBattle();
  const foe = toneOf(viewer.value, ship.side) > 0;
  const { width, height } = box;
  const pitch = (width - 2 * PADDING + 2) / ship.card.hp;
  const bar = (boxes: number) => `M${PADDING} 22h${Math.max(boxes * pitch - 2, 0)}`;
  const middle = middleOf(box);
  const leader = [scaled(middle, clearance / distance(ORIGIN, middle)), middle];
  const selected = selection.ship.value?.id === ship.id ? "selected" : "";
  return (
    <Pin
      at={at}
      class={`label gliding ${brief ? "brief" : ""} ${selected} ${toneClass(viewer.value, ship.side)}`}
    >
      <path class="leader" d={linePath(leader)} />
      <g transform={`translate(${box.x} ${box.y})`} data-label={ship.id}>
        <rect width={width} height={height} rx={foe ? 1 : 7} />
        <g transform={brief ? "translate(-3 -2.5)" : undefined}>
          {foe ? <path d="m11 6.5 4.5 4.5-4.5 4.5-4.5-4.5Z" /> : <circle cx="11" cy="11" r="3.5" />}
          <text x={brief ? 18 : 20} y="15">
            {ship.name}
          </text>
          <text class="hp" x={width - (brief ? 2 : PADDING)} y="15">
            {ship.hp}/{ship.card.hp}
          </text>
        </g>
        {!brief && (
          <g stroke-width="3.5" stroke-dasharray={`${pitch - 2} 2`}>
            <path class="lost" d={bar(ship.card.hp)} />
            <path class="left" d={bar(ship.hp)} />
          </g>
        )}
      </g>
    </Pin>
  );
}
