import type { MapChart, Region } from "../gen/hexfleet/map_pb";
import { distance, linePath, type Point } from "./plane";

export interface Hex {
  q: number;
  r: number;
}

/** From a hex's centre to a corner, in map units. */
export const HEX_RADIUS = 30;
/** From a hex's centre to its neighbour's. */
export const HEX_PITCH = HEX_RADIUS * Math.sqrt(3);
export const DEGREES_PER_STEP = 15;

/** Clockwise from north: the neighbour across each side, and the corner where that side starts. */
const SIDES = [
  { q: 0, r: -1, from: [-1, -1], to: [1, -1] },
  { q: 1, r: -1, from: [1, -1], to: [2, 0] },
  { q: 1, r: 0, from: [2, 0], to: [1, 1] },
  { q: 0, r: 1, from: [1, 1], to: [-1, 1] },
  { q: -1, r: 1, from: [-1, 1], to: [-2, 0] },
  { q: -1, r: 0, from: [-2, 0], to: [-1, -1] },
] as const;

export function centreOf({ q, r }: Hex): Point {
  return { x: 1.5 * HEX_RADIUS * q, y: HEX_PITCH * (r + q / 2) };
}

/** The distance that one hex of range spans in a direction. It is least towards a corner. */
export function pitchTowards(degrees: number): number {
  const offCorner = (((degrees % 60) + 60) % 60) - 30;
  return (1.5 * HEX_RADIUS) / Math.cos((offCorner * Math.PI) / 180);
}

/** The hex that holds a map point. */
export function hexAt(point: Point): Hex {
  const q = Math.round(point.x / (1.5 * HEX_RADIUS));
  const near = { q, r: Math.round(point.y / HEX_PITCH - q / 2) };
  const off = (hex: Hex) => distance(centreOf(hex), point);
  return discOf(near, 1).reduce((best, hex) => (off(hex) < off(best) ? hex : best));
}

export function rangeBetween(a: Hex, b: Hex): number {
  const [q, r] = [a.q - b.q, a.r - b.r];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

export function rowOf({ q, r }: Hex): number {
  return r + Math.floor(q / 2);
}

/** The hex so many columns and rows away. */
export function shifted(hex: Hex, across: number, down: number): Hex {
  const q = hex.q + across;
  return { q, r: rowOf(hex) + down - Math.floor(q / 2) };
}

export function keyOf({ q, r }: Hex): string {
  return `${q},${r}`;
}

export function hexesOf(region: Region | undefined): Hex[] {
  const all = region?.coordinates ?? [];
  return all.flatMap((q, index) => (index % 2 ? [] : [{ q, r: all[index + 1] ?? 0 }]));
}

export function discOf(centre: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let q = -radius; q <= radius; q++) {
    for (let r = Math.max(-radius, -q - radius); r <= Math.min(radius, radius - q); r++) {
      hexes.push({ q: centre.q + q, r: centre.r + r });
    }
  }
  return hexes;
}

export function chartHexes({ width, height }: Pick<MapChart, "width" | "height">): Hex[] {
  return Array.from({ length: width * height }, (_, index) => {
    const q = index % width;
    return { q, r: Math.floor(index / width) - Math.floor(q / 2) };
  });
}

/** The border of some hexes as closed loops, so that one path serves to fill and to stroke. */
export function outlinePath(hexes: Hex[]): string {
  const inside = new Set(hexes.map(keyOf));
  // Corners are counted in half radii across and half pitches down, which makes them whole.
  const next = new Map<string, { key: string; at: Point }>();
  for (const { q, r } of hexes) {
    const corner = ([across, down]: readonly [number, number]) => {
      const [x, y] = [3 * q + across, 2 * r + q + down];
      return { key: `${x},${y}`, at: { x: (x * HEX_RADIUS) / 2, y: (y * HEX_PITCH) / 2 } };
    };
    for (const side of SIDES) {
      if (inside.has(keyOf({ q: q + side.q, r: r + side.r }))) continue;
      next.set(corner(side.from).key, corner(side.to));
    }
  }
  let path = "";
  for (let [key] of next) {
    const loop: Point[] = [];
    for (let corner = next.get(key); corner; corner = next.get(key)) {
      next.delete(key);
      loop.push(corner.at);
      key = corner.key;
    }
    path += `${linePath(loop)}Z`;
  }
  return path;
}
