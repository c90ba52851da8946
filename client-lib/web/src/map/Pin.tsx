import type { ComponentChildren } from "preact";
import { type Point, translate } from "../geometry/plane";

interface PinProps {
  at: Point;
  class?: string;
  children: ComponentChildren;
}

/** Holds its children at a map point. They are measured in pixels, whatever the zoom. */
export function Pin({ at, class: classes, children }: PinProps) {
  return (
    <g class={classes} style={{ transform: translate(at) }}>
      <g class="unzoomed">{children}</g>
    </g>
  );
}
