import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { ShipArt, ShipBase } from "../art/ShipArt";
import { GoalZones, Space, Terrain } from "../art/Terrain";
import { useBattle } from "../battle/battle";
import { useLive } from "../battle/live";
import {
  centreOf,
  chartHexes,
  DEGREES_PER_STEP,
  HEX_PITCH,
  hexesOf,
  outlinePath,
  rowOf,
} from "../geometry/hex";
import { boundsOf, type Point } from "../geometry/plane";
import { IconButton } from "../ui/IconButton";
import { compass } from "../words/format";
import { useCards } from "./FleetPanel";
import { Placing } from "./placing";

interface Move {
  key: string;
  icon: string;
  label: string;
  make: (placing: Placing) => void;
}

const MOVES: Move[] = [
  { key: "arrowleft", icon: "left", label: "Move west", make: (ship) => ship.step(-1, 0) },
  { key: "arrowup", icon: "up", label: "Move north", make: (ship) => ship.step(0, -1) },
  { key: "arrowdown", icon: "down", label: "Move south", make: (ship) => ship.step(0, 1) },
  { key: "arrowright", icon: "right", label: "Move east", make: (ship) => ship.step(1, 0) },
  { key: "a", icon: "undo", label: "Turn to port", make: (ship) => ship.turn(-1) },
  { key: "d", icon: "redo", label: "Turn to starboard", make: (ship) => ship.turn(1) },
];

/** The battlefield and the seat's own ships, which can be placed if the table allows it. */
export function Chart() {
  const { chart, sides } = useBattle().scene.value.setup;
  const { session, fleet } = useLive();
  const cards = useCards();
  const region = session.seated.value?.fleet?.zone;
  const zone = useMemo(() => hexesOf(region), [region]);
  const [whole, setWhole] = useState(false);
  const dragging = useRef(false);
  if (!chart) return null;
  const placing = zone.length ? new Placing(fleet, zone) : undefined;
  const close = placing && !whole;
  const { x, y, width, height } = boundsOf(
    (close ? zone : chartHexes(chart)).map(centreOf),
    HEX_PITCH * (close ? 1 : 0.7),
  );
  const ships = fleet.ships.value;
  const selected = placing && ships[fleet.selected.value];

  const pointOf = ({ currentTarget, clientX, clientY }: TargetedPointerEvent<SVGElement>): Point =>
    new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.closest("svg")?.getScreenCTM()?.inverse(),
    );
  const pressed = (event: TargetedKeyboardEvent<HTMLElement>) => {
    const move = MOVES.find(({ key }) => key === event.key.toLowerCase());
    if (!placing || !move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move.make(placing);
  };

  return (
    <section class="panel table-chart" aria-label="Battlefield" onKeyDown={pressed} tabIndex={-1}>
      <svg viewBox={`${x} ${y} ${width} ${height}`} role="img" aria-label="Battle map">
        <Space chart={chart} />
        <GoalZones sides={sides} />
        <Terrain chart={chart} />
        <path
          class="arc berths"
          d={outlinePath(zone)}
          onPointerUp={(event) => placing?.dropAt(pointOf(event))}
        />
        {ships.map((ship, index) => {
          const card = cards.get(ship.ship);
          const at = ship.hex && centreOf(ship.hex);
          if (!card || !at) return null;
          return (
            <g
              key={index}
              class={`berth ${placing ? "movable" : ""} ${ship === selected ? "selected" : ""}`}
              transform={`translate(${at.x} ${at.y})`}
              data-berth={ship.name}
              onPointerDown={({ currentTarget, pointerId }) => {
                currentTarget.setPointerCapture(pointerId);
                fleet.selected.value = index;
                dragging.current = true;
              }}
              onPointerMove={(event) => dragging.current && placing?.dropAt(pointOf(event))}
              onLostPointerCapture={() => {
                dragging.current = false;
              }}
            >
              <title>{ship.name}</title>
              <g>
                <ShipBase foe={false} level={0} levels={1} />
                <g transform={`rotate(${(ship.heading ?? 0) * DEGREES_PER_STEP})`}>
                  <ShipArt card={card} foe={false} />
                </g>
              </g>
            </g>
          );
        })}
      </svg>
      {placing && (
        <div class="placing">
          <p role="status">
            {selected?.hex ? (
              <>
                <strong>{selected.name}</strong>{" "}
                <span class="dim">
                  column {selected.hex.q}, row {rowOf(selected.hex)}, heading{" "}
                  {compass(selected.heading ?? 0)}
                </span>
              </>
            ) : (
              <span class="dim">Your ships start in the lit hexes.</span>
            )}
            <small class="dim">Drag a ship, or use these. Only you see where they are.</small>
          </p>
          {MOVES.map(({ key, icon, label, make }) => (
            <IconButton
              key={key}
              {...{ icon, label }}
              disabled={!selected}
              press={() => make(placing)}
            />
          ))}
          <IconButton
            icon="fit"
            label={whole ? "Show your zone" : "Show the whole map"}
            press={() => setWhole(!whole)}
          />
        </div>
      )}
    </section>
  );
}
