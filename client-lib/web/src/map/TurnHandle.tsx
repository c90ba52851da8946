import type { TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { useBattle } from "../battle/battle";
import { centreOf, DEGREES_PER_STEP, keyOf, pitchTowards } from "../geometry/hex";
import {
  angleTo,
  arcPath,
  clamp,
  distance,
  linePath,
  ORIGIN,
  type Point,
  sectorPath,
  swing,
  towards,
} from "../geometry/plane";
import { turnText } from "../words/format";
import { Ghost } from "./Course";
import { Pin } from "./Pin";
import { numberedPoints, type Pivot, pivotOf } from "./trackPoints";
import { screenPoint } from "./useGestures";

/** In pixels: the distances from the pivot at which the handle may sit, best first. */
const REACHES = Array.from({ length: 40 }, (_, step) => 54 + 4 * step).sort(
  (a, b) => Math.abs(a - 84) - Math.abs(b - 84),
);
const KNOB_RADIUS = 16;
const MARK_RADIUS = 9;
const LONGEST_DELAY = 12;

/** The handle that plots a turn, and the ghost that is dragged to make the turn later. */
export function TurnHandle() {
  const { selection, helm, camera, spots } = useBattle();
  // The pivot is held still during a drag, although the course under it changes.
  const [held, setHeld] = useState<{ pivot: Pivot; reach: number; turning: boolean }>();
  const changed = useRef(false);
  const ship = selection.commanded.value;
  const { index, steps, afterHexes } = helm.turn.value;
  const earlier = helm.standing.value?.turns.slice(0, index).filter((turn) => turn.steps) ?? [];
  const course = selection.plan.value?.course?.points ?? [];
  const found = pivotOf(course, earlier.length, afterHexes);
  const pivot = held?.turning ? held.pivot : found;
  const limit = helm.limits.value?.turnSteps ?? 0;
  if (!ship || !pivot || !limit) return null;

  const centre = centreOf(pivot.at);
  const ahead = pivot.heading * DEGREES_PER_STEP;
  const aim = ahead + steps * DEGREES_PER_STEP;
  const widest = limit * DEGREES_PER_STEP;
  const scale = camera.scale.value;
  const marks = numberedPoints(course).map((point) => ({
    at: centreOf(point),
    radius: MARK_RADIUS / scale,
  }));
  // The handle should hide no phase number. Still less may it lie on a unit and take its clicks.
  const room = (length: number) => {
    const knob = towards(centre, aim, length / scale);
    const gap = (things: typeof marks) =>
      Math.min(
        KNOB_RADIUS,
        ...things.map(({ at, radius }) => (distance(at, knob) - radius) * scale),
      );
    return 10 * gap(spots.value) + gap(marks);
  };
  const reach =
    held?.reach ?? REACHES.reduce((best, each) => (room(each) > room(best) ? each : best));

  const dragging = (turning: boolean, drag: (to: Point, grabbed: Pivot) => void) => ({
    onPointerDown(event: TargetedPointerEvent<SVGElement>) {
      event.stopPropagation();
      event.currentTarget.setPointerCapture(event.pointerId);
      changed.current = false;
      setHeld({ pivot, reach, turning });
    },
    onPointerMove(event: TargetedPointerEvent<SVGElement>) {
      event.stopPropagation();
      if (held) drag(camera.toMap(screenPoint(event)), held.pivot);
    },
    onLostPointerCapture: () => setHeld(undefined),
    onClick: (event: Event) => event.stopPropagation(),
  });
  const turn = (to: Point) => {
    const wanted = Math.round(swing(ahead, angleTo(centre, to)) / DEGREES_PER_STEP);
    if (clamp(wanted, -limit, limit) === steps) return;
    helm.setSteps(wanted, changed.current);
    changed.current = true;
  };
  const delay = (to: Point, { from }: Pivot) => {
    const start = centreOf(from);
    const off = (swing(ahead, angleTo(start, to)) * Math.PI) / 180;
    const hexes = clamp(
      Math.round((distance(start, to) * Math.cos(off)) / pitchTowards(ahead)),
      0,
      LONGEST_DELAY,
    );
    if (hexes === afterHexes) return;
    helm.setDelay(hexes, changed.current);
    changed.current = true;
  };

  const knob = towards(ORIGIN, aim, reach);
  const tag = towards(ORIGIN, aim, reach + 18);
  const ticks = Array.from({ length: 2 * limit + 1 }, (_, tick) => {
    const degrees = ahead - widest + tick * DEGREES_PER_STEP;
    return linePath([towards(ORIGIN, degrees, reach - 6), towards(ORIGIN, degrees, reach)]);
  });
  const apart = keyOf(pivot.at) !== keyOf(ship);
  const covers = spots.value.some(({ unit }) => keyOf(unit) === keyOf(pivot.at));
  return (
    <g class={steps || held ? "turn plotted" : "turn"}>
      {apart && <Ghost ship={ship} point={{ ...pivot.at, heading: pivot.heading + steps }} />}
      <Pin at={centre}>
        <path class="fan" d={sectorPath(reach, ahead - widest, ahead + widest)} />
        <path class="scale" d={arcPath(reach, ahead - widest, ahead + widest) + ticks.join("")} />
        <path class="swept" d={arcPath(reach, Math.min(ahead, aim), Math.max(ahead, aim))} />
        {steps !== 0 && (
          <text
            x={tag.x}
            y={tag.y + 4 + (tag.y - knob.y) / 3}
            text-anchor={knob.x < 0 ? "end" : "start"}
          >
            {turnText(steps)}
          </text>
        )}
        <circle class={covers && !held ? "grip idle" : "grip"} r="20" {...dragging(false, delay)}>
          <title>Drag to turn later</title>
        </circle>
        <g
          class="knob"
          transform={`translate(${knob.x} ${knob.y}) rotate(${aim})`}
          {...dragging(true, turn)}
        >
          <title>Drag to turn</title>
          <circle class="glow" r={KNOB_RADIUS} />
          <circle r="11" />
          <path d="M-2.5-3.5-6 0-2.5 3.5M2.5-3.5 6 0 2.5 3.5" />
        </g>
      </Pin>
    </g>
  );
}
