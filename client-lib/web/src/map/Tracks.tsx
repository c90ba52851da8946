import { useBattle } from "../battle/battle";
import { isShip, type Ship, unitById, unitsInSight } from "../battle/scene";
import { fleetOf, toneClass } from "../battle/viewer";
import type { FireOrder } from "../gen/hexfleet/orders_pb";
import type { TrackLine, TrackPoint } from "../gen/hexfleet/preview_pb";
import { centreOf, discOf, outlinePath } from "../geometry/hex";
import { linePath } from "../geometry/plane";
import { choiceFor } from "../orders/gunnery";
import { Pin } from "./Pin";
import { pathOf, phaseEnds } from "./trackPoints";

/** With more ordnance in flight than this, only the tracks that matter are numbered. */
const MOST_NUMBERED = 18;

/** A number on a track is the phase in which that hex is reached. */
export function PhaseMarks({ points }: { points: TrackPoint[] }) {
  return (
    <>
      {points.map((point) => (
        <Pin key={`${point.round}.${point.phase}`} at={centreOf(point)} class="phase-mark">
          <rect x="-9" y="-9" width="18" height="18" />
          <text y="4">{point.phase}</text>
        </Pin>
      ))}
    </>
  );
}

function Track({ track, look, phases }: { track: TrackLine; look: string; phases: number }) {
  const ends = phaseEnds(track.points);
  const last = track.points.at(-1);
  return (
    <g class={`track ${look}`}>
      <path class="line" d={pathOf(track.points)} />
      {last && track.blast && <path class="line blast-area" d={outlinePath(discOf(last, 1))} />}
      <PhaseMarks points={ends.slice(0, phases)} />
      {last && track.meets > 0 && (
        <Pin at={centreOf(last)} class="intercept">
          <path d="M0-17 4-9 12-12 9-4 17 0 9 4 12 12 4 9 0 17-4 9-12 12-9 4-17 0-9-4-12-12-4-9Z" />
        </Pin>
      )}
    </g>
  );
}

/** Ordnance in flight, the course of the ship in view, and launches ordered or considered. */
export function Tracks() {
  const { previews, scene, viewer, selection, gunnery } = useBattle();
  const inView = [selection.hovered.value, selection.pinned.value, selection.ship.value?.id];
  const tracks = previews.current.value?.tracks ?? [];
  const drawn = unitsInSight(scene.value).flatMap((unit) => {
    const track = tracks.find((each) => each.unit === unit.id);
    const watched = inView.includes(unit.id);
    return track && (watched || !isShip(unit)) ? [{ unit, track, watched }] : [];
  });
  const crowded = scene.value.ordnance.length > MOST_NUMBERED;
  const plain = drawn.filter(({ track, watched }) => crowded && !watched && !track.meets);
  const considered = gunnery.considered.value ?? gunnery.shot.value?.choice;
  const atWill = gunnery.weapons.value.flatMap(
    (weapon) => choiceFor(weapon, weapon.atWill)?.tracks ?? [],
  );
  const launches = gunnery.launches.value.flatMap(({ choice }) => choice.tracks);
  return (
    <>
      {scene.value.setup.sides.map((_, side) => (
        <g key={side} class={`track faint ${toneClass(viewer.value, side)}`}>
          <path
            class="line"
            d={plain
              .flatMap(({ unit, track }) => (unit.side === side ? pathOf(track.points) : []))
              .join("")}
          />
        </g>
      ))}
      {drawn
        .filter((each) => !plain.includes(each))
        .map(({ unit, track, watched }) => (
          <Track
            key={unit.id}
            track={track}
            look={`${toneClass(viewer.value, unit.side)} ${watched ? "" : "faint"}`}
            phases={watched && !isShip(unit) ? 4 : 2}
          />
        ))}
      {atWill.map((track, index) => (
        <Track key={`at will ${index}`} track={track} look="tone-0 own" phases={0} />
      ))}
      {considered?.tracks.map((track, index) => (
        <Track key={`considered ${index}`} track={track} look="considered own" phases={3} />
      ))}
      {launches.map((track, index) => (
        <Track key={`ordered ${index}`} track={track} look="ordered own" phases={3} />
      ))}
    </>
  );
}

/** Shots that are ordered, that will be fired at will, or that are under the pointer. */
export function LinesOfFire() {
  const { scene, viewer, sheet, previews, selection, gunnery, team } = useBattle();
  const fleet = fleetOf(viewer.value, scene.value);
  const line = (from: number | undefined, to: number | undefined) => {
    const ends = [unitById(scene.value, from), unitById(scene.value, to)];
    return linePath(ends.flatMap((unit) => (unit ? [centreOf(unit)] : [])));
  };
  const lines = (ordersOf: (ship: Ship) => FireOrder[]) =>
    fleet.flatMap((ship) => ordersOf(ship).map(({ target }) => line(ship.id, target))).join("");
  const mates = team.plots.value
    .flatMap(({ ships }) => ships)
    .flatMap(({ ship, fire }) => fire.map(({ target }) => line(ship, target)));
  const homing = scene.value.ordnance.map(({ id, target }) => line(id, target));
  const considered =
    gunnery.considered.value?.order?.target ?? gunnery.shot.value?.choice?.order?.target;
  return (
    <>
      <path class="line at-will" d={lines(({ id }) => previews.planOf(id)?.atWill ?? [])} />
      <path class="line other-course" d={homing.join("")} />
      <path class="line mates-fire" d={mates.join("")} />
      <path class="line sighting" d={line(selection.commanded.value?.id, considered)} />
      <path class="line firing" d={lines((ship) => sheet.of(ship).fire)} />
    </>
  );
}
