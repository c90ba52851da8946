import { isShip, type Ship } from "../battle/scene";
import { toneOf, type Viewer } from "../battle/viewer";
import { DEGREES_PER_STEP } from "../geometry/hex";
import { placeLabels } from "../geometry/labels";
import { type Box, boundsOf, overlap, type Point, scaled, towards } from "../geometry/plane";
import { phone } from "../ui/media";
import { NOTICE_HEIGHT } from "./camera";
import type { Spot } from "./spots";

export interface PlacedLabel {
  ship: Ship;
  /** The ship's place, in map units. The rest is in pixels from there. */
  at: Point;
  clearance: number;
  box: Box;
  /** For want of room, it has no bar and is set smaller. */
  brief: boolean;
}

const HEIGHT = 28;
const BRIEF_HEIGHT = 17;
/** With fewer square pixels of screen than this for each ship, every label is brief. */
const ROOM = 22_000;

/** In pixels: the room that the buttons take in each of the map's top corners. */
export function cornerSize() {
  return { width: 52, height: phone.value ? 100 : 120 };
}

function widthOf({ name, hp, card }: Ship): number {
  return Math.round(name.length * 6.6 + `${hp}/${card.hp}`.length * 7 + 36);
}

/** Labels the ships on the screen. `screen` and `covered` are in pixels from the map's origin. */
export function layOutLabels(spots: Spot[], viewer: Viewer, scale: number, screen: Box) {
  const all = spots.map(({ unit, at, radius }) => ({
    ...{ unit, at },
    anchor: scaled(at, scale),
    clearance: radius * scale,
  }));
  const ships = all
    .flatMap(({ unit, ...spot }) =>
      isShip(unit) && overlap(boundsOf([spot.anchor], 0.5), screen)
        ? [{ ...spot, ship: unit, width: widthOf(unit), height: HEIGHT }]
        : [],
    )
    .sort((a, b) => toneOf(viewer, a.ship.side) - toneOf(viewer, b.ship.side));
  const units = all.map(({ anchor, clearance }) => boundsOf([anchor], clearance * 0.85));
  // The space ahead of a ship is kept clear for its course.
  const courses = ships.map(({ ship, anchor, clearance }) =>
    boundsOf([towards(anchor, ship.heading * DEGREES_PER_STEP, clearance + 24)], 13),
  );
  const corner = cornerSize();
  const controls = [
    { ...screen, ...corner },
    { ...corner, x: screen.x + screen.width - corner.width, y: screen.y },
    { ...screen, height: NOTICE_HEIGHT },
  ];
  const full = placeLabels(
    ships.length * ROOM > screen.width * screen.height ? [] : ships,
    [...units, ...courses, ...controls],
    screen,
  );
  const rest = ships
    .filter(({ ship }) => !full.some((label) => label.ship === ship))
    .map((label) => ({ ...label, width: Math.round(label.width * 0.88), height: BRIEF_HEIGHT }));
  const taken = full.map(({ box }) => box);
  const placed = [...full, ...placeLabels(rest, [...units, ...controls], screen, taken)];
  return {
    labels: placed.map(
      ({ ship, at, anchor, clearance, box }): PlacedLabel => ({
        ...{ ship, at, clearance },
        brief: box.height === BRIEF_HEIGHT,
        box: { ...box, x: box.x - anchor.x, y: box.y - anchor.y },
      }),
    ),
    covered: [...units, ...controls, ...placed.map(({ box }) => box)],
  };
}
