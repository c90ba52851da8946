import { useMemo } from "preact/hooks";
import { discPath, GoalZones, Space, Terrain } from "../art/Terrain";
import { useBattle } from "../battle/battle";
import type { Disc, Region } from "../gen/hexfleet/map_pb";
import { centreOf, HEX_PITCH, hexesOf, outlinePath } from "../geometry/hex";
import { ORIGIN, type Point, towards } from "../geometry/plane";
import { Caption } from "./Caption";

/** The point just south of a disc, or of the ring at `radius` from its centre. */
function under(disc: Disc | undefined, radius = disc?.radius ?? 0): Point {
  return disc?.centre ? towards(centreOf(disc.centre), 180, (radius + 0.5) * HEX_PITCH) : ORIGIN;
}

export function useOutline(region: Region | undefined): string {
  return useMemo(() => outlinePath(hexesOf(region)), [region]);
}

/** Grid, fog, zones and terrain. */
export function Ground() {
  const { scene, previews } = useBattle();
  const { setup, result } = scene.value;
  const { chart, sides } = setup;
  const fog = useOutline(result ? undefined : previews.unseen.value);
  const centre = useMemo(() => discPath(chart?.centre), [chart]);
  const lowestRock = useMemo(
    () =>
      hexesOf(chart?.asteroids)
        .map(centreOf)
        .sort((a, b) => b.y - a.y)[0],
    [chart],
  );
  if (!chart) return null;
  const zones = sides.flatMap(({ zone }, side) => (zone ? [{ zone, side }] : []));
  return (
    <>
      <Space chart={chart} />
      <path d={fog} fill="url(#hatch)" />
      <path class="centre-zone" d={centre} />
      {chart.centre && (
        <Caption
          places={[under(chart.centre)]}
          class="faint"
          title="Centre"
          note="counts at the round limit"
        />
      )}
      <GoalZones sides={sides} />
      <Terrain chart={chart} />
      {zones.map(({ zone, side }) => (
        <Caption key={side} places={[under(zone)]} class="goal" title="Goal zone" />
      ))}
      {chart.bodies.map(({ name, star, surface }) => (
        <Caption
          key={name}
          places={[under(surface)]}
          class={star ? "of-star" : "of-planet"}
          title={name}
          note={star ? "corona: cover, no recharge" : "gravity bends courses"}
        />
      ))}
      {lowestRock && (
        <Caption
          places={[towards(lowestRock, 180, HEX_PITCH / 2)]}
          class="faint"
          title="Asteroids"
          note="cover, but they cost hull"
        />
      )}
    </>
  );
}
