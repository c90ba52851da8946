import { expect, test } from "vitest";
import { centreOf, chartHexes, discOf, hexAt, keyOf, outlinePath, rangeBetween } from "./hex";
import { placeLabels } from "./labels";
import { boundsOf, ORIGIN, overlap, swing } from "./plane";

const CENTRE = { q: 0, r: 0 };

function loopsOf(path: string): number[] {
  return path
    .split("Z")
    .slice(0, -1)
    .map((loop) => loop.split("L").length);
}

test("an outline has only the outer edges, and a hole is a loop of its own", () => {
  const disc = discOf(CENTRE, 1);
  expect(loopsOf(outlinePath(disc))).toEqual([18]);
  expect(loopsOf(outlinePath(disc.filter(({ q, r }) => q || r)))).toEqual([18, 6]);
});

test("a chart's columns are staggered into a rectangle", () => {
  expect(chartHexes({ width: 4, height: 1 }).map(({ r }) => r)).toEqual([0, 0, -1, -1]);
});

test("a swing takes the short way through north", () => {
  expect([swing(345, 15), swing(15, 345), swing(720, 15)]).toEqual([30, -30, 15]);
});

test("the labels of six ships in one hex do not overlap", () => {
  const request = { anchor: ORIGIN, clearance: 24, width: 100, height: 28 };
  const boxes = placeLabels(Array(6).fill(request), [], boundsOf([ORIGIN], 500)).map(
    ({ box }) => box,
  );
  const overlaps = boxes.flatMap((box, index) =>
    boxes.slice(0, index).map((other) => overlap(box, other)),
  );
  expect(overlaps).toEqual(Array(15).fill(0));
});

test("a label at the screen's edge goes to the side that is on it", () => {
  const screen = { x: -10, y: -300, width: 600, height: 600 };
  const [label] = placeLabels(
    [{ anchor: ORIGIN, clearance: 24, width: 100, height: 28 }],
    [],
    screen,
  );
  expect(label?.box.x).toBeGreaterThan(0);
});

test("a point is in the hex whose centre is nearest, and a disc holds what is in range", () => {
  const centre = { q: 3, r: -2 };
  for (const hex of discOf(centre, 4)) {
    const { x, y } = centreOf(hex);
    expect(keyOf(hexAt({ x: x + 28, y }))).toBe(keyOf(hex));
    expect(keyOf(hexAt({ x: x - 14, y: y + 25 }))).toBe(keyOf(hex));
  }
  expect(discOf(centre, 4).filter((hex) => rangeBetween(hex, centre) === 4)).toHaveLength(24);
});
