import { iconPath } from "../art/Icon";
import type { SystemCard } from "../gen/hexfleet/card_pb";
import { sectorPath } from "../geometry/plane";

/** A weapon's arcs, bow up. One that reaches all round shows its icon instead. */
export function ArcDial({ card }: { card: SystemCard }) {
  const sectors = card.arc
    .filter(({ width }) => width < 360)
    .map(({ centre, width }) => sectorPath(16, centre - width / 2, centre + width / 2));
  return (
    <svg class="arc-dial" viewBox="-17 -17 34 34" aria-hidden="true">
      <circle r="16" class={sectors.length ? "" : "all-round"} />
      <path class="sectors" d={sectors.join("")} />
      {sectors.length ? (
        <path class="bow" d="M0-7 5 6 0 3-5 6Z" />
      ) : (
        <path class="icon" d={iconPath(card.type)} transform="scale(.8) translate(-12 -12)" />
      )}
    </svg>
  );
}
