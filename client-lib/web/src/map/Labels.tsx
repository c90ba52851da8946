import { useBattle } from "../battle/battle";
import { isShip, type Ship } from "../battle/scene";
import { toneClass, toneOf } from "../battle/viewer";
import { DEGREES_PER_STEP } from "../geometry/hex";
import { placeLabels } from "../geometry/labels";
import { boundsOf, type Point, towards } from "../geometry/plane";
import { Pin } from "./Pin";

const HEIGHT = 28;
const PADDING = 7;

function widthOf({ name, hp, card }: Ship): number {
  return Math.round(name.length * 6.6 + `${hp}/${card.hp}`.length * 7 + 36);
}

/** Every ship's name and HP. The layout is in pixels from the map's origin, so a pan keeps it. */
export function Labels() {
  const { spots, camera } = useBattle();
  const scale = camera.scale.value;
  const all = spots.value.map(({ unit, at, radius }) => ({
    ...{ unit, at },
    anchor: { x: at.x * scale, y: at.y * scale },
    clearance: radius * scale,
  }));
  const ships = all.flatMap(({ unit, ...spot }) =>
    isShip(unit) ? [{ ...spot, ship: unit, width: widthOf(unit), height: HEIGHT }] : [],
  );
  // The space ahead of a ship is kept clear for its course.
  const obstacles = all.map(({ unit, anchor, clearance }) =>
    isShip(unit)
      ? boundsOf([towards(anchor, unit.heading * DEGREES_PER_STEP, clearance + 22)], 16)
      : boundsOf([anchor], clearance),
  );
  const { width, height } = camera.size.value;
  const middle = camera.resting.value;
  const screen = {
    x: middle.x * scale - width / 2,
    y: middle.y * scale - height / 2,
    width,
    height,
  };
  const boxes = placeLabels(ships, obstacles, screen);
  return (
    <>
      {ships.map(({ ship, at, anchor, clearance }, index) => {
        const { x, y } = boxes[index] ?? anchor;
        const corner = { x: x - anchor.x, y: y - anchor.y };
        return <Label key={ship.id} {...{ ship, at, corner, clearance }} />;
      })}
    </>
  );
}

function Label(props: { ship: Ship; at: Point; corner: Point; clearance: number }) {
  const { ship, at, corner, clearance } = props;
  const { viewer, selection } = useBattle();
  const foe = toneOf(viewer.value, ship.side) > 0;
  const width = widthOf(ship);
  const pitch = (width - 2 * PADDING + 2) / ship.card.hp;
  const bar = (boxes: number) => `M${PADDING} 22h${Math.max(boxes * pitch - 2, 0)}`;
  const middle = { x: corner.x + width / 2, y: corner.y + HEIGHT / 2 };
  const out = clearance / Math.hypot(middle.x, middle.y);
  const selected = selection.ship.value?.id === ship.id ? "selected" : "";
  return (
    <Pin at={at} class={`label gliding ${selected} ${toneClass(viewer.value, ship.side)}`}>
      <path class="leader" d={`M${middle.x * out} ${middle.y * out}L${middle.x} ${middle.y}`} />
      <g transform={`translate(${corner.x} ${corner.y})`} data-label={ship.id}>
        <rect width={width} height={HEIGHT} rx={foe ? 1 : 7} />
        {foe ? <path d="m11 6.5 4.5 4.5-4.5 4.5-4.5-4.5Z" /> : <circle cx="11" cy="11" r="3.5" />}
        <text x="20" y="15">
          {ship.name}
        </text>
        <text class="hp" x={width - PADDING} y="15">
          {ship.hp}/{ship.card.hp}
        </text>
        <g stroke-width="3.5" stroke-dasharray={`${pitch - 2} 2`}>
          <path class="lost" d={bar(ship.card.hp)} />
          <path class="left" d={bar(ship.hp)} />
        </g>
      </g>
    </Pin>
  );
}
