import { useRef } from "preact/hooks";
import { hullOf } from "../art/hulls";
import { OrdnanceArt } from "../art/OrdnanceArt";
import { ShipArt, ShipBase } from "../art/ShipArt";
import { useBattle } from "../battle/battle";
import { isShip, type Ship } from "../battle/scene";
import { toneClass, toneOf } from "../battle/viewer";
import { ShipState_Presence as Presence } from "../gen/hexfleet/state_pb";
import { centreOf, DEGREES_PER_STEP, HEX_PITCH } from "../geometry/hex";
import { swing, towards, translate } from "../geometry/plane";
import { unitName } from "../words/format";
import { Caption } from "./Caption";
import { artScale, type Spot } from "./spots";

const BRACKETS = "M-34-22v-12h12M22-34h12v12M34 22v12h-12M-22 34h-12v-12";
const CROSSHAIR = "M0-46v12M0 46v-12M-46 0h12M46 0h-12";

export function Units() {
  const { scene, spots } = useBattle();
  const traces = scene.value.ships.filter(
    ({ presence }) => presence === Presence.DESTROYED || presence === Presence.LAST_SEEN,
  );
  return (
    <>
      {traces.map((ship) => (
        <Trace key={ship.id} ship={ship} />
      ))}
      {spots.value.map((spot) => (
        <Token key={spot.unit.id} spot={spot} />
      ))}
    </>
  );
}

function Token({ spot: { unit, at, size } }: { spot: Spot }) {
  const { viewer, selection, helm } = useBattle();
  // The angle is kept unwrapped, so that a turn through north takes the short way.
  const angle = useRef(unit.heading * DEGREES_PER_STEP);
  angle.current += swing(angle.current, unit.heading * DEGREES_PER_STEP);
  const foe = toneOf(viewer.value, unit.side) > 0;
  const selected = selection.ship.value?.id === unit.id;
  const inView = (selection.pinned.value ?? selection.hovered.value) === unit.id;
  return (
    <g
      class={`token gliding ${toneClass(viewer.value, unit.side)}`}
      style={{ transform: translate(at) }}
      data-unit={unitName(unit)}
    >
      <g transform={`scale(${size})`}>
        {selected && <circle class="halo" r="38" />}
        {isShip(unit) && (
          <ShipBase foe={foe} level={unit.shieldLevel} levels={unit.card.shieldLevels} />
        )}
        <g class="gliding" style={{ transform: `rotate(${angle.current}deg)` }}>
          {isShip(unit) ? (
            <ShipArt card={unit.card} foe={foe} />
          ) : (
            <OrdnanceArt kind={unit.kind} strength={unit.strength} />
          )}
        </g>
        {helm.standing.value?.target === unit.id && <path class="crosshair" d={CROSSHAIR} />}
        {inView && !selected && <path class="brackets" d={BRACKETS} />}
      </g>
    </g>
  );
}

/** A wreck, or the marker where a ship was last seen (§4.6). */
function Trace({ ship }: { ship: Ship }) {
  const { viewer, camera } = useBattle();
  const tone = toneClass(viewer.value, ship.side);
  const wreck = ship.presence === Presence.DESTROYED;
  const at = centreOf(ship);
  const size = artScale(camera.scale.value);
  const { outline } = hullOf(
    ship.card.faction,
    ship.card.size,
    toneOf(viewer.value, ship.side) > 0,
  );
  return (
    <g class={tone}>
      <g
        class={wreck ? "wreck" : "last-seen"}
        transform={`translate(${at.x} ${at.y}) scale(${size})`}
      >
        {!wreck && <path class="frame" d="M0-32 32 0 0 32-32 0Z" />}
        <g transform={`rotate(${ship.heading * DEGREES_PER_STEP}) scale(.85)`}>
          <path d={outline} />
        </g>
      </g>
      {!wreck && (
        <Caption
          places={[towards(at, 180, (HEX_PITCH / 2 + 6) * size)]}
          title={ship.name}
          note={`last seen R${ship.lastSeen.round} P${ship.lastSeen.phase}`}
        />
      )}
    </g>
  );
}
