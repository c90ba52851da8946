import { useRef } from "preact/hooks";
import { ShipArt } from "../art/ShipArt";
import type { ArcSpan, ShipCard } from "../gen/hexfleet/card_pb";
import { angleTo, middleOf, ORIGIN, sectorPath, towards } from "../geometry/plane";
import { IconButton } from "../ui/IconButton";

/** How a weapon is pointed. Bearings are in degrees from the bow. */
export interface Aim {
  centre: number;
  step: number;
  /** Such as "6, 1, 2". */
  text: string;
  point: (bearing: number, gesture?: string) => void;
}

interface ArcDialProps {
  card: ShipCard;
  spans: ArcSpan[];
  /** By range. The dial is brightest where it is highest. */
  damage?: number[];
  /** Whether to draw the six arcs of a battery. */
  numbered: boolean;
  aim?: Aim;
}

const RADIUS = 116;
const HUB = 34;
const TURNS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

export function ArcDial({ card, spans, damage = [1], numbered, aim }: ArcDialProps) {
  const drags = useRef(0);
  const turn = (steps: number) => aim?.point((aim.centre + steps * aim.step + 360) % 360);
  function drag({ currentTarget, clientX: x, clientY: y }: PointerEvent): void {
    const centre = middleOf((currentTarget as Element).getBoundingClientRect());
    aim?.point((angleTo(centre, { x, y }) + 360) % 360, `aim ${drags.current}`);
  }
  const width = spans.reduce((sum, span) => sum + span.width, 0);
  const picture = <Picture {...{ card, spans, damage, numbered }} handle={aim?.centre} />;
  return (
    <div class="yard-dial">
      <p>
        <span class="capitals">Firing arc</span>
        <span>
          <strong>{aim?.text}</strong>
          <span class="dim">
            {aim && " · "}
            {width < 360 ? `${width}° wide` : "all round"}
          </span>
        </span>
      </p>
      {aim ? (
        <>
          <div
            role="slider"
            tabIndex={0}
            aria-label="Firing arc"
            aria-valuemin={0}
            aria-valuemax={360}
            aria-valuenow={aim.centre}
            aria-valuetext={aim.text}
            onPointerDown={(event) => {
              drags.current++;
              event.currentTarget.setPointerCapture(event.pointerId);
              if (event.pointerType === "mouse") drag(event);
            }}
            onPointerMove={(event) => event.pointerType === "mouse" && event.buttons && drag(event)}
            onPointerUp={drag}
            onKeyDown={(event) => {
              const steps = TURNS[event.key];
              if (!steps) return;
              event.preventDefault();
              turn(steps);
            }}
          >
            {picture}
          </div>
          <IconButton icon="undo" label="Turn the arc to port" press={() => turn(-1)} />
          <IconButton icon="redo" label="Turn the arc to starboard" press={() => turn(1)} />
        </>
      ) : (
        <div>{picture}</div>
      )}
    </div>
  );
}

type PictureProps = Required<Omit<ArcDialProps, "aim">> & { handle?: number };

function Picture({ card, spans, damage, numbered, handle }: PictureProps) {
  const most = Math.max(...damage) || 1;
  const wedges = (radius: number) =>
    spans
      .map(({ centre, width }) => sectorPath(radius, centre - width / 2, centre + width / 2))
      .join("");
  const rings = damage
    .map((mean, range) => ({ mean, radius: HUB + ((RADIUS - HUB) * (range + 1)) / damage.length }))
    .filter(({ mean }, range) => mean !== damage[range + 1])
    .reverse();
  const spoke = (bearing: number, from: number, to: number) => {
    const [a, b] = [towards(ORIGIN, bearing, from), towards(ORIGIN, bearing, to)];
    return `M${a.x} ${a.y}L${b.x} ${b.y}`;
  };
  const around = (count: number) => Array.from({ length: count }, (_, at) => (at * 360) / count);
  const knob = towards(ORIGIN, handle ?? 0, RADIUS + 4);
  return (
    <svg viewBox="-132 -132 264 264" aria-hidden="true">
      <circle class="face" r={RADIUS} />
      <path
        class="ticks"
        d={around(24)
          .map((bearing) => spoke(bearing, RADIUS + 5, RADIUS + (bearing % 90 ? 9 : 14)))
          .join("")}
      />
      {rings.map(({ mean, radius }) => (
        <path key={radius} class="ring" d={wedges(radius)} style={{ "--share": mean / most }} />
      ))}
      {numbered && (
        <path
          class="spokes"
          d={around(6)
            .map((bearing) => spoke(bearing + 30, HUB, RADIUS))
            .join("")}
        />
      )}
      {spans.some(({ width }) => width >= 360) ? (
        <circle class="edge" r={RADIUS} />
      ) : (
        <path class="edge" d={wedges(RADIUS)} />
      )}
      {numbered &&
        around(6).map((bearing, arc) => (
          <text key={bearing} {...towards(ORIGIN, bearing, RADIUS - 17)}>
            {arc + 1}
          </text>
        ))}
      <circle class="hub" r={HUB} />
      <ShipArt card={card} foe={false} />
      {handle !== undefined && <circle class="knob" cx={knob.x} cy={knob.y} r="9" />}
    </svg>
  );
}
