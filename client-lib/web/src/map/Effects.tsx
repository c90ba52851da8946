import { useEffect } from "preact/hooks";
import { useBattle } from "../battle/battle";
import type { Effect } from "../battle/effects";
import type { Volley } from "../battle/playback";
import { toneClass } from "../battle/viewer";
import { centreOf, HEX_RADIUS } from "../geometry/hex";
import { angleTo, distance, linePath, ORIGIN, towards } from "../geometry/plane";
import { play } from "../sound/synth";
import { Pin } from "./Pin";
import "./effects.css";

/** As in the style sheet. */
const IMPACT_MS = 330;
const SHARDS = [10, 55, 95, 150, 190, 230, 280, 325]
  .map((degrees) => linePath([towards(ORIGIN, degrees, 22), towards(ORIGIN, degrees, 34)]))
  .join("");

/** Shots, bursts and damage figures. Their motion, by weapon type, is all in the style sheet. */
export function Effects() {
  const { playback } = useBattle();
  return (
    <>
      {playback.volleys.value.map((volley) => (
        <Shown key={volley.id} volley={volley} />
      ))}
    </>
  );
}

function Shown({ volley: { effects, afterMoving } }: { volley: Volley }) {
  // Each kind sounds once, however many there are of it.
  useEffect(() => {
    const delays = effects.flatMap(({ type, style }): [string, number][] =>
      type === "figure" ? [] : [[style, type === "burst" && style !== "launch" ? IMPACT_MS : 0]],
    );
    for (const [style, delay] of new Map(delays)) play(style, delay);
  }, []);
  return (
    <g class={afterMoving ? "volley after-moving" : "volley"}>
      {effects.map((effect, index) => (
        <Drawn key={index} effect={effect} index={index} />
      ))}
    </g>
  );
}

function Drawn({ effect, index }: { effect: Effect; index: number }) {
  const { viewer } = useBattle();
  const at = centreOf(effect.at);
  if (effect.type === "figure") {
    return (
      <Pin at={at}>
        <text class={`figure ${effect.style}-figure`} y="6">
          {effect.text}
        </text>
      </Pin>
    );
  }
  const tone = toneClass(viewer.value, effect.side);
  if (effect.type === "burst") {
    return (
      <g transform={`translate(${at.x} ${at.y})`}>
        <g class={`burst ${effect.style}-burst ${tone}`}>
          <circle r={HEX_RADIUS} />
          <path d={SHARDS} />
        </g>
      </g>
    );
  }
  const from = centreOf(effect.from);
  // Shots fan out a little, so that several along one line can be told apart. A miss goes wide.
  const aside = effect.hit ? ((index % 3) - 1) * 6 : (index % 2 ? 1 : -1) * HEX_RADIUS;
  const to = towards(at, angleTo(from, at) + 90, aside);
  const length = Math.max(distance(from, to), HEX_RADIUS);
  return (
    <g
      class={`shot ${effect.style}-shot ${tone}`}
      transform={`translate(${from.x} ${from.y}) rotate(${angleTo(from, to)})`}
      style={{ "--length": `${length}px` }}
    >
      <path class="wake" d={`M0 0V${-length}`} />
      <path class="core" d={`M0 0V${-length}`} />
      {effect.style === "projector" && <path class="cone" d={`M0 0 26 ${-length}H-26Z`} />}
    </g>
  );
}
