import { useMemo } from "preact/hooks";

const DART = "M0-11 2.6-6V4L5 9H-5L-2.6 4V-6Z";
const MISSILE = "M0-9 2-5V0L6 3 2 3 3 8H-3L-2 3-6 3-2 0V-5Z";
const FIGHTER = "M0-5 5 4 0 2-5 4Z";
/** Places in a formation, filled from the front. */
const FORMATION = [
  [0, -9],
  [-8, -1],
  [8, -1],
  [0, 7],
  [-14, 9],
  [14, 9],
];

/** Ordnance or fighters, heading up, about the origin. */
export function OrdnanceArt({ kind, strength }: { kind: string; strength: number }) {
  return useMemo(() => drawOrdnance(kind, strength), [kind, strength]);
}

function drawOrdnance(kind: string, strength: number) {
  const craft = kind === "fighters" ? FIGHTER : kind === "missile" ? MISSILE : DART;
  if (kind === "torpedo" || kind === "missile") {
    return (
      <g class="ship-art">
        <path class="flame" d="M-2 9 0 27 2 9Z" />
        <path class="hull" d={craft} />
      </g>
    );
  }
  return (
    <g class="ship-art">
      {FORMATION.slice(0, strength).map(([x, y]) => (
        <g key={`${x},${y}`} transform={`translate(${x} ${y}) scale(${craft === DART ? 0.62 : 1})`}>
          {craft === DART && <path class="flame" d="M-2 9 0 25 2 9Z" />}
          <path class="hull" d={craft} />
        </g>
      ))}
    </g>
  );
}
