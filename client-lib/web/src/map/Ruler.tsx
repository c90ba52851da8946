import { useBattle } from "../battle/battle";
import { centreOf, type Hex, outlinePath, rangeBetween } from "../geometry/hex";
import { angleTo, linePath } from "../geometry/plane";
import { Pin } from "./Pin";

export function Ruler() {
  const line = useBattle().ruler.line.value;
  if (!line) return null;
  const { from, to } = line;
  return (
    <g class="ruler">
      <path class="line" d={outlinePath([from]) + outlinePath([to])} />
      <path class="line sighting" d={linePath([from, to].map(centreOf))} />
      <Pin at={centreOf(to)} class="phase-mark">
        <rect x="-13" y="-42" width="26" height="20" />
        <text y="-28">{rangeBetween(from, to)}</text>
      </Pin>
    </g>
  );
}

function bearingOf(from: Hex, to: Hex): string {
  const degrees = Math.round(angleTo(centreOf(from), centreOf(to)) + 360) % 360;
  return `${String(degrees).padStart(3, "0")}°`;
}

export function RulerBar() {
  const { ruler, team } = useBattle();
  const line = ruler.line.value;
  const range = line && rangeBetween(line.from, line.to);
  return (
    <div class="notices ruler-bar" role="status">
      {line && (
        <p class="question">
          <span class="reading">
            {range ? `Range ${range}, bearing ${bearingOf(line.from, line.to)}` : "Pick a hex"}
          </span>
          <button type="button" class="button" onClick={() => ruler.anchor()}>
            From here
          </button>
          {team.exists.value && (
            <button type="button" class="button" onClick={() => team.ping(line.to)}>
              Ping <kbd>P</kbd>
            </button>
          )}
        </p>
      )}
    </div>
  );
}
