import type { TargetedMouseEvent, TargetedPointerEvent, TargetedWheelEvent } from "preact";
import { useRef } from "preact/hooks";
import { type Battle, useBattle } from "../battle/battle";
import { isShip, type Unit, unitById } from "../battle/scene";
import { isEnemy } from "../battle/viewer";
import { hexAt } from "../geometry/hex";
import { distance, type Point } from "../geometry/plane";
import { pick } from "./spots";

/** In pixels: a press that moves less than this is a click. */
const DRAG_THRESHOLD = 6;

/** Where a pointer is within the map that holds the element it is on. */
export function screenPoint(event: TargetedMouseEvent<SVGElement>): Point {
  const frame = event.currentTarget.closest(".map")?.getBoundingClientRect();
  return { x: event.clientX - (frame?.x ?? 0), y: event.clientY - (frame?.y ?? 0) };
}

/** A click or tap on a unit, or on empty space. */
function choose({ selection, gunnery, viewer }: Battle, unit: Unit | undefined, touch: boolean) {
  const hostile = unit && isEnemy(viewer.value, unit) && selection.commanded.value;
  if (unit && isShip(unit) && !hostile) return selection.select(unit.id);
  // A finger cannot hover, so its first tap only shows the odds.
  const oddsShown = !touch || selection.pinned.value === unit?.id;
  if (!(unit && oddsShown && gunnery.fireAt(unit.id))) selection.pinned.value = unit?.id;
}

/** The map's event handlers: drag pans, wheel and pinch zoom, and clicks snap to a unit. */
export function useGestures() {
  const battle = useBattle();
  const { camera, selection, scene, spots, ruler, team } = battle;
  const gesture = useRef({ pointers: new Map<number, Point>(), dragged: false, touch: false });
  const { pointers } = gesture.current;

  function unitUnder(event: TargetedMouseEvent<SVGSVGElement>): Unit | undefined {
    const label = (event.target as Element).closest<SVGElement>("[data-label]");
    if (label) return unitById(scene.value, Number(label.dataset.label));
    return pick(spots.value, camera.toMap(screenPoint(event)), camera.scale.value);
  }

  function release({ pointerId }: PointerEvent): void {
    pointers.delete(pointerId);
  }

  return {
    onPointerDown(event: TargetedPointerEvent<SVGSVGElement>) {
      if (event.isPrimary) pointers.clear();
      pointers.set(event.pointerId, screenPoint(event));
      gesture.current.dragged = pointers.size > 1;
      gesture.current.touch = event.pointerType === "touch";
    },
    onPointerMove(event: TargetedPointerEvent<SVGSVGElement>) {
      const now = screenPoint(event);
      const last = event.buttons ? pointers.get(event.pointerId) : undefined;
      if (!last) {
        if (event.pointerType === "touch") return;
        if (ruler.line.value) ruler.reach(hexAt(camera.toMap(now)));
        else selection.hovered.value = unitUnder(event)?.id;
        return;
      }
      if (!gesture.current.dragged && distance(last, now) < DRAG_THRESHOLD) return;
      gesture.current.dragged = true;
      event.currentTarget.setPointerCapture(event.pointerId);
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) camera.zoom(distance(now, other) / Math.max(distance(last, other), 1), other);
      else camera.pan(now.x - last.x, now.y - last.y);
      pointers.set(event.pointerId, now);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave() {
      selection.hovered.value = undefined;
    },
    onClick(event: TargetedMouseEvent<SVGSVGElement>) {
      const { dragged, touch } = gesture.current;
      if (dragged) return;
      const hex = hexAt(camera.toMap(screenPoint(event)));
      if (event.shiftKey) team.ping(hex);
      else if (!ruler.line.value) choose(battle, unitUnder(event), touch);
      else if (touch) ruler.reach(hex);
      else ruler.anchor();
    },
    onWheel(event: TargetedWheelEvent<SVGSVGElement>) {
      event.preventDefault();
      camera.zoom(Math.exp(-event.deltaY / 600), screenPoint(event));
    },
  };
}
