import type { ShipCard_Size } from "../gen/hexfleet/card_pb";
import { linePath, type Point } from "../geometry/plane";

/**
 * The starboard half of each hull as x, y pairs from the shoulder to the stern, bow up, for an
 * escort, a cruiser and a battleship. The prow is added later, because it shows allegiance.
 */
const LEAGUE = [
  "3,-9 4,-1 8,5 8,10 4,9 3,12",
  "4,-14 4,-8 7,-6 7,1 4,3 4,7 9,10 9,17 5,16 4,19",
  "6,-17 6,-12 10,-9 10,-2 7,0 7,3 13,7 13,18 9,20 7,17 5,22",
];
const HALVES: Record<string, string[]> = {
  league: LEAGUE,
  imperial: [
    "4.5,-7 2.5,-6 2.5,2 6,5 6,9 3,9 3,12",
    "6.5,-11 3.5,-10 3.5,-6 7,-6 7,-3.5 4,-3.5 4,-1.5 7,-1.5 7,1 4,1 4,3 7,3 7,5.5 4,5.5 4,9 8,13 8,17 4,16 3,19",
    "9,-13 5,-12 5,-9 10,-9 10,-6 6,-6 6,-4 10,-4 10,-1 6,-1 6,1 10,1 10,4 6,4 6,7 13,12 13,19 7,17 5,22",
  ],
  chaos: [
    "4,-7 3,-2 10,7 9,11 4,7 2,12",
    "6,-12 4,-5 9,-7 7,1 14,12 12,16 6,10 6,17 2,19",
    "8,-15 6,-8 13,-11 10,-1 18,9 17,16 10,10 10,20 5,16 3,22",
  ],
  eldar: [
    "2,-7 2,-2 7,0 11,6 11,11 6,5 2,5 1,13",
    "3,-12 2.5,-6 9,-5 15,1 17,10 11,3 3,3 3,8 8,16 2,13 1,20",
    "4,-15 3,-10 11,-10 18,-3 21,7 13,-1 4,0 4,4 11,8 14,18 8,13 3,13 1,23",
  ],
  ork: [
    "7,-9 10,-4 8,-1 11,3 8,9 4,9 3,12",
    "8,-14 9,-8 5,-7 5,-4 10,-3 11,4 6,5 7,9 11,10 10,17 5,15 4,19",
    "11,-17 13,-9 8,-8 8,-5 15,-4 14,5 9,6 10,9 15,11 13,20 7,18 5,22",
  ],
};
const PROW_LENGTH = 10;

export interface Hull {
  outline: string;
  /** The starboard half, which is drawn in shadow. */
  shade: string;
  stern: number;
}

/** Own ships have a pointed prow and enemies a forked one, so that colour is not the only cue. */
export function hullOf(faction: string, size: ShipCard_Size, forked: boolean): Hull {
  const body = ((HALVES[faction] ?? LEAGUE)[size] ?? "").split(" ").map((pair): Point => {
    const [x = 0, y = 0] = pair.split(",").map(Number);
    return { x, y };
  });
  const shoulder = body[0] ?? { x: 0, y: 0 };
  const stern = body.at(-1)?.y ?? 0;
  const tip = shoulder.y - PROW_LENGTH;
  const prow = forked
    ? [
        { x: 0, y: shoulder.y - 1 },
        { x: Math.max(shoulder.x * 0.7, 3), y: tip },
      ]
    : [{ x: 0, y: tip }];
  const half = [...prow, ...body, { x: 0, y: stern }];
  const port = half.toReversed().map(({ x, y }) => ({ x: -x, y }));
  return { outline: `${linePath([...half, ...port])}Z`, shade: `${linePath(half)}Z`, stern };
}
