import { create } from "@bufbuild/protobuf";
import { pageHash } from "../app/route";
import { Icon } from "../art/Icon";
import { ShipArt, ShipBase } from "../art/ShipArt";
import { Terrain } from "../art/Terrain";
import { ShipCard_Size as Size } from "../gen/hexfleet/card_pb";
import { MapChartSchema } from "../gen/hexfleet/map_pb";
import { centreOf, discOf, outlinePath } from "../geometry/hex";
import { linePath } from "../geometry/plane";

const CHART = create(MapChartSchema, {
  bodies: [{ surface: { centre: { q: 10, r: -4 }, radius: 1 }, gravityRadius: 3 }],
});
const FIRER = { q: 2, r: 1, faction: "imperial", size: Size.CRUISER, turn: 135, foe: false };
const TARGET = { q: 6, r: -3, faction: "chaos", size: Size.CRUISER, turn: 315, foe: true };
const SHIPS = [
  FIRER,
  TARGET,
  { q: 0, r: 0, faction: "imperial", size: Size.ESCORT, turn: 105, foe: false },
  { q: 7, r: -1, faction: "chaos", size: Size.ESCORT, turn: 285, foe: true },
];
const ARC = discOf(FIRER, 4).filter(({ q, r }) => q >= FIRER.q && q + r <= FIRER.q + FIRER.r);

export function Hero() {
  return (
    <section class="panel hero">
      <svg viewBox="-460 -40 1020 205" preserveAspectRatio="xMaxYMid slice" aria-hidden="true">
        <path d="M-600-200H700V400H-600Z" fill="url(#grid)" />
        <Terrain chart={CHART} />
        <path class="arc" d={outlinePath(ARC)} />
        <path class="beam" d={linePath([FIRER, TARGET].map(centreOf))} />
        {SHIPS.map((ship) => {
          const { x, y } = centreOf(ship);
          return (
            <g key={x} class={`tone-${Number(ship.foe)}`} transform={`translate(${x} ${y})`}>
              <ShipBase foe={ship.foe} level={3} levels={4} />
              <g transform={`rotate(${ship.turn})`}>
                <ShipArt card={ship} foe={ship.foe} />
              </g>
            </g>
          );
        })}
      </svg>
      <div>
        <h1>
          Plot in secret.
          <br />
          Fire together.
        </h1>
        <p class="dim">Fleet battles on a hex map. No sign-up.</p>
        <a class="more-link" href={pageHash("learn")}>
          Learn to play <Icon name="right" />
        </a>
      </div>
    </section>
  );
}
