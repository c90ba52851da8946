import { type Box, boundsOf, overlap, type Point } from "./plane";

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
/** The share of a label that may lie on obstacles. */
const MOST_COVERED = 0.2;

/**
 * Gives each label in turn the nearest place that covers least and is on the screen. Earlier ones
 * choose first. A label never covers another, and one that has no good place is left out.
 */
export function placeLabels<Request extends LabelRequest>(
  requests: Request[],
  obstacles: Box[],
  screen: Box,
  others: Box[] = [],
): (Request & { box: Box })[] {
  const labels = others.map(padded);
  return requests.flatMap((request) => {
    const { anchor, clearance, width, height } = request;
    const reach = boundsOf([anchor], clearance + Math.max(...GAPS) + width);
    const near = obstacles.filter((other) => overlap(reach, other));
    const places = GAPS.flatMap((gap) =>
      DIRECTIONS.flatMap(([across, down]) => {
        const box = {
          x: anchor.x + across * (clearance + gap + width / 2) - width / 2,
          y: anchor.y + down * (clearance + gap + height / 2) - height / 2,
          width,
          height,
        };
        const cut = overlap(box, screen) < width * height - 1;
        if (cut || labels.some((other) => overlap(box, other))) return [];
        const covered = near.reduce((sum, other) => sum + overlap(box, other), 0);
        const tolerable = covered <= width * height * MOST_COVERED;
        return tolerable ? [{ box, cost: covered + gap * COST_OF_DISTANCE }] : [];
      }),
    );
    const [best] = places.sort((a, b) => a.cost - b.cost);
    if (best) labels.push(padded(best.box));
    return best ? [{ ...request, box: best.box }] : [];
  });
}

function padded({ x, y, width, height }: Box): Box {
  return { x: x - 2, y: y - 2, width: width + 4, height: height + 4 };
}
