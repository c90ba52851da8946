import { useBattle } from "../battle/battle";
import { centreOf, HEX_PITCH, keyOf, outlinePath } from "../geometry/hex";
import { towards } from "../geometry/plane";
import { Caption } from "./Caption";
import { Pin } from "./Pin";

/** The hexes where the side's hyperdrives found ships that it cannot see (§10.6). */
export function Located() {
  const { scene } = useBattle();
  return (
    <>
      {scene.value.located.map((found, index) => (
        <g key={`${keyOf(found)} ${index}`} class="located tone-1">
          <path class="line" d={outlinePath([found])} />
          <Pin at={centreOf(found)}>
            <circle r="13" />
            <text y="6">?</text>
          </Pin>
          <Caption
            places={[180, 0].map((way) => towards(centreOf(found), way, way ? 40 : 2 * HEX_PITCH))}
            title="Unseen ship"
            note={`found R${found.round} P${found.phase}`}
          />
        </g>
      ))}
    </>
  );
}
