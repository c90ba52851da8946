import { useMemo } from "preact/hooks";
import type { ShipCard } from "../gen/hexfleet/card_pb";
import { arcPath, linePath, ORIGIN, towards } from "../geometry/plane";
import { hullOf } from "./hulls";
import "./art.css";

interface ShipArtProps {
  card: Pick<ShipCard, "faction" | "size">;
  foe: boolean;
}

/** By size. Small hulls are drawn a little over scale, so that they can be made out. */
const SCALES = [1.22, 1.1, 1];

/** A ship, bow up, about the origin. It takes its colour from the tone class around it. */
export function ShipArt({ card, foe }: ShipArtProps) {
  return useMemo(() => drawShip({ card, foe }), [card.faction, card.size, foe]);
}

function drawShip({ card, foe }: ShipArtProps) {
  const { outline, shade, stern } = hullOf(card.faction, card.size, foe);
  return (
    <g class="ship-art" transform={`scale(${SCALES[card.size]})`}>
      <path class="flame" d={`M-2.5 ${stern}L0 ${stern + 13}L2.5 ${stern}Z`} />
      <path class="hull" d={outline} />
      <path class="shade" d={shade} />
      <path class="spine" d={`M0 ${-stern * 0.5}V${stern * 0.3}`} />
      <path class="bridge" d={`M0 ${stern * 0.3}l2.2 3.5-2.2 3-2.2-3Z`} />
    </g>
  );
}

/** A ship lying on its side, for tabs and lists. */
export function ShipBadge(props: ShipArtProps) {
  return (
    <svg class="ship-badge" viewBox="-28 -17 56 34" aria-hidden="true">
      <g transform="rotate(90)">
        <ShipArt {...props} />
      </g>
    </svg>
  );
}

export const BASE_RADIUS = 29;
const DIAMOND_RADIUS = 37;

/** The round or diamond base under a ship, with a lit segment for each shield level left. */
export function ShipBase({ foe, level, levels }: { foe: boolean; level: number; levels: number }) {
  return useMemo(() => drawBase(foe, level, levels), [foe, level, levels]);
}

function drawBase(foe: boolean, level: number, levels: number) {
  const span = 360 / levels;
  const trace = foe ? diamondPath : (from: number, to: number) => arcPath(BASE_RADIUS, from, to);
  const lit = Array.from({ length: level }, (_, at) => trace(at * span + 7, (at + 1) * span - 7));
  return (
    <>
      <path class="base" d={`${trace(0, 360)}Z`} />
      <path class="shield-ring" d={lit.join("")} />
    </>
  );
}

function diamondPath(from: number, to: number): string {
  const corners = [90, 180, 270].filter((corner) => corner > from && corner < to);
  return linePath(
    [from, ...corners, to].map((degrees) => {
      const { x, y } = towards(ORIGIN, degrees, 1);
      return towards(ORIGIN, degrees, DIAMOND_RADIUS / (Math.abs(x) + Math.abs(y)));
    }),
  );
}
