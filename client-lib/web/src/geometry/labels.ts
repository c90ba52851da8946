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
    const box = bestPlace(request, obstacles, labels, screen);
    if (box) labels.push(padded(box));
    return box ? [{ ...request, box }] : [];
  });
}

function bestPlace(request: LabelRequest, obstacles: Box[], labels: Box[], screen: Box) {
  const { anchor, clearance, width, height } = request;
  let best: Box | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const gap of GAPS) {
    for (const [across, down] of DIRECTIONS) {
      if (least <= gap * COST_OF_DISTANCE) return best;
      const box = {
        x: anchor.x + across * (clearance + gap + width / 2) - width / 2,
        y: anchor.y + down * (clearance + gap + height / 2) - height / 2,
        width,
        height,
      };
      const cut = overlap(box, screen) < width * height - 1;
      if (cut || labels.some((other) => overlap(box, other))) continue;
      const covered = obstacles.reduce((sum, other) => sum + overlap(box, other), 0);
      const cost = covered + gap * COST_OF_DISTANCE;
      if (covered <= width * height * MOST_COVERED && cost < least) [best, least] = [box, cost];
    }
  }
  return best;
}

function padded({ x, y, width, height }: Box): Box {
  return { x: x - 2, y: y - 2, width: width + 4, height: height + 4 };
}
