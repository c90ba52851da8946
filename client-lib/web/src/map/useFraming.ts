import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Battle, useBattle } from "../battle/battle";
import { isSeen, type Ship } from "../battle/scene";
import { centreOf, chartHexes, HEX_PITCH } from "../geometry/hex";
import { type Box, boundsOf, distance, middleOf } from "../geometry/plane";
import { phone, reducedMotion } from "../ui/media";

/** Below this scale ships are too small to tell apart, so the view gives up showing them all. */
const LEAST_READABLE_SCALE = 0.38;
const GLIDE_MS = 350;

function margin(): number {
  return HEX_PITCH * (phone.value ? 1.7 : 2.6);
}

export function glideMs(): number {
  return reducedMotion.value ? 0 : GLIDE_MS;
}

/** The part of the map worth showing: the selected ship, and as many others as fit, nearest first. */
export function actionBox({ scene, selection, camera, viewer }: Battle): Box | undefined {
  const seen = scene.value.ships.filter(isSeen);
  const first: Ship | undefined = seen.find((ship) => ship === selection.ship.value) ?? seen[0];
  if (!first) return camera.bounds;
  const points = [...seen, ...scene.value.located].map(centreOf);
  // With no enemy in sight, look towards the middle, where one is likeliest to appear.
  if (camera.bounds && seen.every(({ side }) => side === first.side)) {
    points.push(middleOf(camera.bounds));
  }
  if (viewer.value.seat === undefined) return boundsOf(points, margin());
  const origin = centreOf(first);
  const shown = [origin];
  for (const point of points.sort((a, b) => distance(a, origin) - distance(b, origin))) {
    const fits = camera.scaleToFit(boundsOf([...shown, point], margin())) >= LEAST_READABLE_SCALE;
    if (fits) shown.push(point);
  }
  // What is left out is at least given room to come into view.
  return boundsOf(shown, shown.length > points.length ? margin() : margin() * 1.8);
}

/** Tells the camera its size and limits, and keeps the action in frame between phases. */
export function useFraming(map: RefObject<HTMLElement | null>): void {
  const battle = useBattle();
  const { camera, scene, selection } = battle;
  const { setup, round, phase, mustering } = scene.value;
  const selected = selection.ship.value?.id;

  useLayoutEffect(() => {
    if (!map.current) return;
    if (setup.chart) camera.bounds = boundsOf(chartHexes(setup.chart).map(centreOf));
    const observer = new ResizeObserver(([entry]) => {
      if (!entry?.contentRect.height) return;
      camera.size.value = { width: entry.contentRect.width, height: entry.contentRect.height };
      const box = actionBox(battle);
      if (box && camera.following.value) camera.fit(box, 0);
    });
    observer.observe(map.current);
    return () => observer.disconnect();
  }, [battle, setup.chart]);

  useLayoutEffect(() => {
    const box = camera.size.value.width ? actionBox(battle) : undefined;
    if (box && camera.following.value && !camera.frames(box, margin() - HEX_PITCH / 2))
      camera.fit(box, glideMs());
  }, [round, phase, mustering]);

  useLayoutEffect(() => {
    const ship = selection.ship.value;
    if (!ship || !isSeen(ship) || !camera.size.value.width) return;
    if (!camera.shows(centreOf(ship), 20)) camera.centreOn(centreOf(ship), glideMs());
  }, [selected]);
}
