import { isShip, type Ship } from "../battle/scene";
import { DEGREES_PER_STEP } from "../geometry/hex";
import { placeLabels } from "../geometry/labels";
import { type Box, boundsOf, overlap, type Point, scaled, towards } from "../geometry/plane";
import { NOTICE_HEIGHT } from "./camera";
import type { Spot } from "./spots";

export interface PlacedLabel {
  ship: Ship;
  /** The ship's place, in map units. The rest is in pixels from there. */
  at: Point;
  clearance: number;
  box: Box;
}

const HEIGHT = 28;
export const ZOOM_BUTTONS = { width: 52, height: 145 };

function widthOf({ name, hp, card }: Ship): number {
  return Math.round(name.length * 6.6 + `${hp}/${card.hp}`.length * 7 + 36);
}

/** Labels the ships on the screen. `screen` and `covered` are in pixels from the map's origin. */
export function layOutLabels(spots: Spot[], scale: number, screen: Box) {
  const all = spots.map(({ unit, at, radius }) => ({
    ...{ unit, at },
    anchor: scaled(at, scale),
    clearance: radius * scale,
  }));
  const ships = all.flatMap(({ unit, ...spot }) =>
    isShip(unit) && overlap(boundsOf([spot.anchor], 0.5), screen)
      ? [{ ...spot, ship: unit, width: widthOf(unit), height: HEIGHT }]
      : [],
  );
  const units = all.map(({ anchor, clearance }) => boundsOf([anchor], clearance * 0.85));
  // The space ahead of a ship is kept clear for its course.
  const courses = ships.map(({ ship, anchor, clearance }) =>
    boundsOf([towards(anchor, ship.heading * DEGREES_PER_STEP, clearance + 24)], 13),
  );
  const controls = [
    { ...screen, ...ZOOM_BUTTONS },
    { ...screen, height: NOTICE_HEIGHT },
  ];
  const placed = placeLabels(ships, [...units, ...courses, ...controls], screen);
  return {
    labels: placed.map(
      ({ ship, at, anchor, clearance, box }): PlacedLabel => ({
        ...{ ship, at, clearance },
        box: { ...box, x: box.x - anchor.x, y: box.y - anchor.y },
      }),
    ),
    covered: [...units, ...controls, ...placed.map(({ box }) => box)],
  };
}
