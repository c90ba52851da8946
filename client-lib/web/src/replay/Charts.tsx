import { useMemo } from "preact/hooks";
import { toneClass } from "../battle/viewer";
import { linePath } from "../geometry/plane";
import type { Replay } from "./replay";
import { type Tally, talliesOf } from "./tallies";
import "./charts.css";

const MOST_ROUND_MARKS = 8;

/** The whole battle's HP and luck, whichever view is on the map. */
export function Charts({ replay }: { replay: Replay }) {
  const sides = useMemo(
    () =>
      (replay.everything[0]?.scene.setup.sides ?? []).map(({ name }, side) => ({
        name,
        tallies: talliesOf(replay.everything, side),
      })),
    [replay],
  );
  return (
    <div class="charts">
      <Chart {...{ replay, sides }} title="Fleet HP" solid="hp" say={({ hp }) => `${hp}`} />
      <Chart
        {...{ replay, sides }}
        title="Hits"
        solid="hits"
        dashed="expected"
        say={({ hits, expected }) => `${hits} v ${expected.toFixed(1)}`}
      />
    </div>
  );
}

interface ChartProps {
  replay: Replay;
  sides: { name: string; tallies: Tally[] }[];
  title: string;
  solid: keyof Tally;
  dashed?: keyof Tally;
  say: (tally: Tally) => string;
}

function Chart({ replay, sides, title, solid, dashed, say }: ChartProps) {
  const step = replay.step.value;
  const measures = dashed ? [solid, dashed] : [solid];
  const values = sides.flatMap(({ tallies }) =>
    tallies.flatMap((at) => measures.map((key) => at[key])),
  );
  const top = Math.ceil(Math.max(1, ...values));
  // Both are percentages of the plot.
  const x = (index: number) => (100 * index) / Math.max(replay.last, 1);
  const y = (value: number) => 100 - (100 * value) / top;
  const line = (tallies: Tally[], key: keyof Tally) =>
    linePath(tallies.map((tally, index) => ({ x: x(index), y: y(tally[key]) })));
  const tone = (side: number) => toneClass(replay.battle.viewer.value, side);
  const now = sides.flatMap(({ name, tallies }, side) => {
    const tally = tallies[step];
    return tally ? [{ name, side, tally }] : [];
  });
  return (
    <section class="graph" aria-label={title}>
      <header>
        <h2 class="capitals">{title}</h2>
        {dashed && (
          <small class="dim">
            <i /> actual v <i class="dashed" /> expected
          </small>
        )}
      </header>
      <div class="plot dim" aria-hidden="true">
        <small class="top">{top}</small>
        <small class="zero">0</small>
        {roundMarks(replay).map(({ round, index }) => (
          <small key={round} class="round" style={{ left: `${x(index)}%` }}>
            R{round}
          </small>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {sides.map(({ tallies }, side) => (
            <g key={side} class={tone(side)}>
              <path d={line(tallies, solid)} />
              {dashed && <path class="dashed" d={line(tallies, dashed)} />}
            </g>
          ))}
          <path class="cursor" d={`M${x(step)} 0V100`} />
        </svg>
        {now.map(({ side, tally }) => (
          <span
            key={side}
            class={`point ${tone(side)}`}
            style={{ left: `${x(step)}%`, top: `${y(tally[solid])}%` }}
          >
            <span class="marked" />
          </span>
        ))}
      </div>
      <ul>
        {now.map(({ name, side, tally }) => (
          <li key={side} class={tone(side)}>
            <span class="marked clip dim">{name}</span> <b class="toned">{say(tally)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The frames at which rounds begin, thinned out in a long battle. */
function roundMarks({ everything }: Replay) {
  const starts = everything.flatMap(({ scene: { round, phase } }, index) =>
    phase === 1 && everything[index - 1]?.scene.phase !== 1 ? [{ round, index }] : [],
  );
  const every = Math.ceil(starts.length / MOST_ROUND_MARKS);
  return starts.filter((_, nth) => nth % every === 0);
}
