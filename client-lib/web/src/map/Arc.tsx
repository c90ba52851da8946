import { useBattle } from "../battle/battle";
import { toneClass } from "../battle/viewer";
import { centreOf, HEX_PITCH, hexesOf } from "../geometry/hex";
import { boundsOf, scaled, towards } from "../geometry/plane";
import { Caption } from "./Caption";
import { useOutline } from "./Ground";

/** In pixels. */
const CAPTION_HEIGHT = 22;

/** The hexes that the selected weapon reaches. */
export function Arc() {
  const { gunnery, selection, viewer, camera } = useBattle();
  const weapon = gunnery.weapon.value;
  const ship = selection.ship.value;
  const path = useOutline(weapon?.preview?.arc);
  if (!ship || !weapon?.preview?.range || selection.atHelm.value) return null;
  const { arc, range, unready } = weapon.preview;

  const scale = camera.scale.value;
  const centres = hexesOf(arc).map(centreOf);
  const { y, height } = boundsOf(centres);
  const edge = (level: number, degrees: number, gap: number) =>
    centres
      .filter((at) => Math.abs(at.y - level) < 1)
      .map((at) => towards(at, degrees, HEX_PITCH / 2 + gap));
  const places = [...edge(y, 0, CAPTION_HEIGHT / scale), ...edge(y + height, 180, 0)];
  const course = (selection.plan.value?.course?.points ?? []).map((point) =>
    boundsOf([scaled(centreOf(point), scale)], (HEX_PITCH / 2) * scale),
  );
  return (
    <g class={`reach ${toneClass(viewer.value, ship.side)}`}>
      <path class={unready && selection.commanded.value ? "arc unready" : "arc"} d={path} />
      {range > 1 && (
        <Caption places={places} avoid={course} title={`${weapon.card.name} · range ${range}`} />
      )}
    </g>
  );
}
