import { useMemo } from "preact/hooks";
import { useBattle } from "../battle/battle";
import { isSeen, shipById } from "../battle/scene";
import { toneClass } from "../battle/viewer";
import { hexesOf, outlinePath } from "../geometry/hex";

/** The arcs of the enemy that the player has chosen to watch. Where they overlap is darker. */
export function Threat() {
  const { threats, selection, scene, viewer } = useBattle();
  const answer = threats.current.value;
  const ship = shipById(scene.value, selection.threat.value);
  const outlines = useMemo(
    () => answer?.weapons.map(({ arc }) => outlinePath(hexesOf(arc))),
    [answer],
  );
  if (!ship || !isSeen(ship) || answer?.focus !== ship.id) return null;
  return (
    <g class={`threat ${toneClass(viewer.value, ship.side)}`}>
      {outlines?.map((outline, index) => (
        <path key={index} class="arc" d={outline} />
      ))}
    </g>
  );
}
