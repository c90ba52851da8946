import { useMemo } from "preact/hooks";
import { discPath, Space, Terrain } from "../art/Terrain";
import { useBattle } from "../battle/battle";
import { toneClass } from "../battle/viewer";
import type { Disc, Region } from "../gen/hexfleet/map_pb";
import { centreOf, HEX_PITCH, hexesOf, outlinePath } from "../geometry/hex";
import { ORIGIN, type Point, towards } from "../geometry/plane";
import { Caption } from "./Pin";

/** The point just south of a disc, or of the ring at `radius` from its centre. */
function under(disc: Disc | undefined, radius = disc?.radius ?? 0): Point {
  return disc?.centre ? towards(centreOf(disc.centre), 180, (radius + 0.5) * HEX_PITCH) : ORIGIN;
}

function useOutline(region: Region | undefined): string {
  return useMemo(() => outlinePath(hexesOf(region)), [region]);
}

/** Grid, fog, zones and terrain. */
export function Ground() {
  const { scene, previews, viewer } = useBattle();
  const { setup, result } = scene.value;
  const { chart, sides } = setup;
  const fog = useOutline(result ? undefined : previews.unseen.value);
  if (!chart) return null;
  const zones = sides.flatMap(({ zone }, side) => (zone ? [{ zone, side }] : []));
  const rocks = hexesOf(chart.asteroids).map(centreOf);
  const lowestRock = rocks.sort((a, b) => b.y - a.y)[0];
  return (
    <>
      <Space chart={chart} />
      <path d={fog} fill="url(#hatch)" />
      <path class="centre-zone" d={discPath(chart.centre)} />
      {chart.centre && (
        <Caption
          at={under(chart.centre)}
          class="faint"
          title="Centre"
          note="hold it to win on points"
        />
      )}
      {zones.map(({ zone, side }) => (
        <g key={side} class={toneClass(viewer.value, side)}>
          <path class="zone" d={discPath(zone)} />
        </g>
      ))}
      <Terrain chart={chart} />
      {zones.map(({ zone, side }) => (
        <Caption key={side} at={under(zone)} class="goal" title="Goal zone" />
      ))}
      {chart.bodies.map(({ name, star, surface }) => (
        <Caption
          key={name}
          at={under(surface)}
          class={star ? "of-star" : "of-planet"}
          title={name}
          note={star ? "corona: cover, no recharge" : "gravity bends courses"}
        />
      ))}
      {lowestRock && (
        <Caption
          at={towards(lowestRock, 180, HEX_PITCH / 2)}
          class="faint"
          title="Asteroids"
          note="cover, but they cost hull"
        />
      )}
    </>
  );
}

/** The hexes that the selected weapon reaches. */
export function Arc() {
  const { gunnery, selection, viewer, scene } = useBattle();
  const weapon = gunnery.weapon.value;
  const ship = selection.ship.value;
  const path = useOutline(weapon?.preview?.arc);
  const top = hexesOf(weapon?.preview?.arc)
    .map(centreOf)
    .sort((a, b) => a.y - b.y)[0];
  if (!ship || !weapon?.preview || !top || selection.atHelm.value) return null;
  const spent = weapon.preview.unready && selection.commanded.value && scene.value.phase > 0;
  return (
    <g class={toneClass(viewer.value, ship.side)}>
      <path class={spent ? "arc unready" : "arc"} d={path} />
      <Caption
        at={towards(top, 0, HEX_PITCH / 2)}
        class="above"
        title={`${weapon.card.name} · range ${weapon.preview.range}`}
      />
    </g>
  );
}
