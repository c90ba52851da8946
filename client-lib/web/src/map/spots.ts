import { BASE_RADIUS } from "../art/ShipArt";
import { isShip, type Scene, type Unit, unitsInSight } from "../battle/scene";
import { centreOf, HEX_RADIUS, keyOf } from "../geometry/hex";
import { clamp, distance, type Point, towards } from "../geometry/plane";

/** Where a unit is drawn, in map units, and how much its art is scaled. */
export interface Spot {
  unit: Unit;
  at: Point;
  size: number;
  radius: number;
}

/** Below this scale art stops shrinking with the map, so that it stays readable. */
const LEAST_ART_SCALE = 0.62;
const ORDNANCE_RADIUS = 14;
/** In pixels: half the least width of a touch area. */
const REACH = 22;

export function artScale(scale: number): number {
  return clamp(LEAST_ART_SCALE / scale, 1, 2);
}

/** Units that share a hex are drawn smaller and spread round it, so that each can be picked. */
export function spotsOf(scene: Scene, scale: number): Spot[] {
  const units = unitsInSight(scene);
  const boost = artScale(scale);
  const byHex = new Map<string, Unit[]>();
  for (const unit of units) byHex.set(keyOf(unit), [...(byHex.get(keyOf(unit)) ?? []), unit]);
  return units.map((unit) => {
    const here = byHex.get(keyOf(unit)) ?? [];
    const alike = here.filter((other) => isShip(other) === isShip(unit));
    // Ordnance that shares a hex with a ship stands off round it.
    const standsOff = !isShip(unit) && alike.length < here.length;
    const ring = standsOff ? 1.25 : alike.length > 1 ? 0.6 : 0;
    const place = (standsOff ? 315 : 270) + (360 * alike.indexOf(unit)) / alike.length;
    const size = boost * (ring ? 0.72 : 1);
    return {
      unit,
      at: towards(centreOf(unit), place, HEX_RADIUS * ring * boost),
      size,
      radius: size * (isShip(unit) ? BASE_RADIUS + 3 : ORDNANCE_RADIUS),
    };
  });
}

/** The unit nearest to a map point, if the point is on it or within a finger's reach. */
export function pick(spots: Spot[], point: Point, scale: number): Unit | undefined {
  return spots
    .filter(({ at, radius }) => distance(at, point) <= Math.max(radius, REACH / scale))
    .sort((a, b) => distance(a.at, point) - distance(b.at, point))[0]?.unit;
}
