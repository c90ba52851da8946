import { useBattle } from "../battle/battle";
import { type Box, overlap, type Point, scaled } from "../geometry/plane";
import { Pin } from "./Pin";

interface CaptionProps {
  /** Where it may hang from, best first. */
  places: Point[];
  /** What it must keep clear of besides units and labels, in pixels from the map's origin. */
  avoid?: Box[];
  title: string;
  note?: string;
  class?: string;
}

/** A name with a line of explanation. It is left out rather than be covered or cut off. */
export function Caption({
  places,
  avoid = [],
  title,
  note = "",
  class: classes = "",
}: CaptionProps) {
  const { layout, camera } = useBattle();
  const width = Math.max(title.length * 8, note.length * 5.6);
  const height = note ? 32 : 18;
  const at = places.find((place) => {
    const { x, y } = scaled(place, camera.scale.value);
    const box = { x: x - width / 2, y, width, height };
    const whole = overlap(box, camera.restingScreen.value) > width * height - 1;
    return whole && ![...layout.value.covered, ...avoid].some((other) => overlap(box, other));
  });
  if (!at) return null;
  return (
    <Pin at={at} class={`caption ${classes}`}>
      <text class="title" y="14">
        {title}
      </text>
      <text y="29">{note}</text>
    </Pin>
  );
}
