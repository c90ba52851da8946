import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import { isShip } from "../battle/scene";
import { isEnemy, toneClass } from "../battle/viewer";
import { centreOf, DEGREES_PER_STEP } from "../geometry/hex";
import { angleTo, type Box, clamp, overlap, swing } from "../geometry/plane";
import { unitName } from "../words/format";
import { cornerSize } from "./labelLayout";
import type { Spot } from "./spots";
import { glideMs } from "./useFraming";

const TAB = { width: 88, height: 32 };
/** Keeps the tabs clear of the notices. */
const TOP = 50;

/** A tab at the map's edge for each threat that is off the screen. Ships come first. */
export function EdgeTabs() {
  const { spots, scene, camera, viewer } = useBattle();
  const { width, height } = camera.size.value;
  const corner = cornerSize();
  const placed: Box[] = [];
  const isThreat = ({ unit, at }: Spot) => {
    if (viewer.value.side === undefined) return isShip(unit);
    const inwards = angleTo(camera.toScreen(at), { x: width / 2, y: height / 2 });
    const leaving = Math.abs(swing(unit.heading * DEGREES_PER_STEP, inwards)) > 90;
    return isEnemy(viewer.value, unit) && (isShip(unit) || !leaving);
  };
  const threats = [
    ...spots.value.filter(isThreat).map(({ unit, at }) => ({
      ...{ key: unit.id, at, name: unitName(unit) },
      tone: toneClass(viewer.value, unit.side),
    })),
    ...scene.value.located.map((found, index) => ({
      ...{ key: `found ${index}`, at: centreOf(found), name: "Unseen" },
      tone: "tone-1 foe",
    })),
  ];
  return (
    <>
      {threats.map(({ key, at, name, tone }) => {
        if (!width || camera.shows(at)) return null;
        const point = camera.toScreen(at);
        const x = clamp(point.x - TAB.width / 2, 0, width - TAB.width);
        const y = clamp(
          point.y - TAB.height / 2,
          Math.min(x, width - TAB.width - x) < corner.width ? corner.height + 8 : TOP,
          height - TAB.height,
        );
        const box = { x, y, ...TAB };
        if (placed.some((other) => overlap(box, other))) return null;
        placed.push(box);
        const turn = angleTo({ x: x + TAB.width / 2, y: y + TAB.height / 2 }, point);
        return (
          <button
            key={key}
            type="button"
            class={`edge-tab ${tone}`}
            style={{
              left: `${x}px`,
              top: `${y}px`,
              width: `${TAB.width}px`,
              height: `${TAB.height}px`,
              "--turn": `${turn}deg`,
            }}
            onClick={() => {
              camera.following.value = false;
              camera.centreOn(at, glideMs());
            }}
          >
            <span class="clip">{name}</span>
            <Icon name="up" />
          </button>
        );
      })}
    </>
  );
}
