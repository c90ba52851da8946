import { useMemo } from "preact/hooks";
import type { Disc, MapBody, MapChart } from "../gen/hexfleet/map_pb";
import type { SideSetup } from "../gen/hexfleet/state_pb";
import {
  centreOf,
  chartHexes,
  discOf,
  HEX_PITCH,
  type Hex,
  hexesOf,
  outlinePath,
} from "../geometry/hex";
import { angleTo, distance, linePath, towards } from "../geometry/plane";
import "./terrain.css";

const BANDS = "M-1-.75Q0-.45 1-.95M-1-.3Q0 0 1-.5M-1 .12Q0 .42 1-.08M-1 .6Q0 .85 1 .35";

export function discPath(disc: Disc | undefined, radius = disc?.radius ?? 0): string {
  return disc?.centre ? outlinePath(discOf(disc.centre, radius)) : "";
}

/** Empty space and its grid. */
export function Space({ chart }: { chart: MapChart }) {
  const border = useMemo(() => outlinePath(chartHexes(chart)), [chart]);
  return (
    <>
      <path class="space" d={border} />
      <path d={border} fill="url(#stars)" />
      <path d={border} fill="url(#grid)" />
    </>
  );
}

/** Sides may share a zone, which is then drawn once. */
export function GoalZones({ sides }: { sides: SideSetup[] }) {
  const outlines = new Set(sides.map(({ zone }) => discPath(zone)));
  return <path class="zone" d={[...outlines].join("")} />;
}

/** Planets, stars and asteroids. The chart never changes, so this is drawn once. */
export function Terrain({ chart }: { chart: MapChart }) {
  return useMemo(() => {
    const asteroids = hexesOf(chart.asteroids);
    return (
      <>
        {chart.bodies.map((body) => (
          <Body key={body.name} body={body} />
        ))}
        <path class="asteroid-field" d={outlinePath(asteroids)} />
        <path class="rocks" d={asteroids.map(rocksIn).join("")} />
      </>
    );
  }, [chart]);
}

function Body({ body: { surface, star, gravityRadius, coronaRadius } }: { body: MapBody }) {
  if (!surface?.centre) return null;
  const centre = centreOf(surface.centre);
  const radius = (surface.radius * 0.85 + 0.46) * HEX_PITCH;
  const pulls = discOf(surface.centre, gravityRadius)
    .map(centreOf)
    .filter((point) => distance(point, centre) > (surface.radius + 0.5) * HEX_PITCH)
    .map((point) => {
      const inwards = angleTo(point, centre);
      return linePath([towards(point, inwards + 135, 6), point, towards(point, inwards - 135, 6)]);
    });
  return (
    <>
      <path class="gravity" d={discPath(surface, gravityRadius)} />
      {star && <path class="corona" d={discPath(surface, coronaRadius)} />}
      <path class="pulls" d={pulls.join("")} />
      <path class="surface" d={discPath(surface)} />
      <g transform={`translate(${centre.x} ${centre.y}) scale(${radius})`}>
        <circle r={star ? 2 : 1} fill={star ? "url(#star)" : "url(#planet)"} />
        {!star && <path class="bands" d={BANDS} clip-path="url(#globe)" />}
      </g>
    </>
  );
}

/** A few rocks, scattered by the hex's coordinates so that they are the same on every screen. */
function rocksIn(hex: Hex): string {
  let draws = 0;
  const scatter = () => Math.abs(Math.sin(hex.q * 91.7 + hex.r * 47.3 + draws++ * 13.1) * 997) % 1;
  const turn = scatter() * 360;
  return [7, 5, 3.5, 2.5, 2]
    .map((size, rock) => {
      const centre = towards(centreOf(hex), turn + rock * 144, 9 + scatter() * 10);
      const corners = [0, 60, 120, 180, 240, 300].map((degrees) =>
        towards(centre, degrees + scatter() * 30, size * (0.7 + scatter() * 0.5)),
      );
      return `${linePath(corners)}Z`;
    })
    .join("");
}
