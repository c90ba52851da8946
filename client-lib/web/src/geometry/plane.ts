export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function scaled({ x, y }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor };
}

/** Angles are in degrees, clockwise from north, and y grows southwards. */
export function towards(from: Point, degrees: number, length: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: from.x + Math.sin(radians) * length, y: from.y - Math.cos(radians) * length };
}

export function angleTo(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
}

/** The shorter way round from one angle to another, from -180 to 180. */
export function swing(from: number, to: number): number {
  return ((((to - from) % 360) + 540) % 360) - 180;
}

export function boundsOf(points: Point[], margin = 0): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

function pair({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

export function linePath(points: Point[]): string {
  return points.map((point, index) => `${index ? "L" : "M"}${pair(point)}`).join("");
}

/** Part of a circle about the origin, clockwise. It is drawn in halves so that it can close. */
export function arcPath(radius: number, from: number, to: number): string {
  const at = (degrees: number) => pair(towards(ORIGIN, degrees, radius));
  const arc = `A${radius} ${radius} 0 0 1 `;
  return `M${at(from)}${arc}${at((from + to) / 2)}${arc}${at(to)}`;
}

export function sectorPath(radius: number, from: number, to: number): string {
  return `${arcPath(radius, from, to)}L0 0Z`;
}

export function translate({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}
