import { type Box, overlap, type Point } from "./plane";

export interface LabelRequest {
  /** What it names, which it must keep `clearance` away from. */
  anchor: Point;
  clearance: number;
  width: number;
  height: number;
}

/** Below and above are preferred, then the sides, then the corners. */
const DIRECTIONS = [
  [0, 1],
  [0, -1],
  [-1, 0],
  [1, 0],
  [-0.8, 0.8],
  [0.8, 0.8],
  [-0.8, -0.8],
  [0.8, -0.8],
] as const;
const GAPS = [3, 32, 62];
/** The area of overlap that is as bad as each pixel of distance from the anchor. */
const COST_OF_DISTANCE = 12;

/** Gives each label in turn the nearest place that covers least and is on the screen. Earlier ones choose first. */
export function placeLabels<Request extends LabelRequest>(
  requests: Request[],
  obstacles: Box[],
  screen: Box,
): (Request & { box: Box })[] {
  const taken = [...obstacles];
  return requests.map((request) => {
    const { anchor, clearance, width, height } = request;
    const places = GAPS.flatMap((gap) =>
      DIRECTIONS.map(([across, down]) => {
        const box = {
          x: anchor.x + across * (clearance + gap + width / 2) - width / 2,
          y: anchor.y + down * (clearance + gap + height / 2) - height / 2,
          width,
          height,
        };
        const covered = taken.reduce((sum, other) => sum + overlap(box, other), 0);
        const cut = width * height - overlap(box, screen);
        return { box, cost: covered + cut + gap * COST_OF_DISTANCE };
      }),
    );
    const { box } = places.reduce((best, place) => (place.cost < best.cost ? place : best));
    taken.push({ x: box.x - 2, y: box.y - 2, width: width + 4, height: height + 4 });
    return { ...request, box };
  });
}
