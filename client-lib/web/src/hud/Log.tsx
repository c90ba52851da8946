import { useMemo, useState } from "preact/hooks";
import { useBattle } from "../battle/battle";
import { toneClass } from "../battle/viewer";
import type { BattleEvent } from "../gen/hexfleet/events_pb";
import { Segmented } from "../ui/Segmented";
import { bracketsOf, type Entry, entriesOf, isQuiet, joined, newsOf } from "../words/entries";
import { readoutOf, reportOf, type Span, stampOf, subjectSide } from "../words/phrases";
import "./log.css";

type Mode = "Both" | "Readouts" | "Reports";
const MODES: Mode[] = ["Both", "Readouts", "Reports"];

/** Events carry no id, and entries need keys that outlast the trimming of the log. */
const keys = new WeakMap<BattleEvent, number>();
let lastKey = 0;

function keyOf([cause]: Entry): number {
  const key = keys.get(cause) ?? ++lastKey;
  keys.set(cause, key);
  return key;
}

export function useEntries(): Entry[] {
  const events = useBattle().playback.events.value;
  return useMemo(() => entriesOf(events), [events]);
}

export function Log() {
  const [mode, setMode] = useState<Mode>("Both");
  const entries = useEntries();
  return (
    <section class="log" aria-label="Battle log">
      <header>
        <h2 class="capitals">Battle log</h2>
        <Segmented
          label="Show"
          options={MODES.map((value) => ({ value, label: value }))}
          value={mode}
          change={setMode}
        />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="scroll" tabIndex={0}>
        <ol>
          {entries.map((entry) => (
            <Block key={keyOf(entry)} entry={entry} mode={mode} />
          ))}
        </ol>
        {!entries.length && <p class="dim">Every roll of the dice will be shown here.</p>}
      </div>
    </section>
  );
}

/** The latest of the log, for a phone. */
export function Ticker() {
  const entry = useEntries().findLast((each) => !isQuiet(each));
  const last = entry?.at(-1);
  return (
    <ol class="ticker">
      {last ? (
        <Block key={keyOf([last])} entry={[last]} mode="Both" />
      ) : (
        <li class="dim">No reports yet.</li>
      )}
    </ol>
  );
}

function Block({ entry, mode }: { entry: Entry; mode: Mode }) {
  const battle = useBattle();
  // What an event says never changes, so it is worded once.
  return useMemo(() => {
    const scene = battle.playback.latest;
    const viewer = battle.viewer.peek();
    const quiet = isQuiet(entry);
    const side = subjectSide(entry[0]);
    const span = ({ text, side, marked }: Span) => {
      if (marked) return <u>{text}</u>;
      return side === undefined ? (
        text
      ) : (
        <span class={`toned ${toneClass(viewer, side)}`}>{text}</span>
      );
    };
    const readouts = entry.map((event, index) => (
      <p key={index} class="readout">
        {index === 0 && `${stampOf(event)} `}
        {bracketsOf(readoutOf(event, scene, viewer.side)).map((group) =>
          group[0]?.text.startsWith("[") ? (
            <span class="bracket">{group.map(span)}</span>
          ) : (
            group.map(span)
          ),
        )}
      </p>
    ));
    const told = newsOf(entry).flatMap((event) => reportOf(event, scene, viewer.side) ?? []);
    const reports = joined(told).map(({ officer, text }, index) => (
      <p key={index} class="report">
        <strong>{officer}:</strong> {text}
      </p>
    ));
    if (mode === "Reports" && !reports.length) return null;
    return (
      <li
        class={`entry ${quiet ? "quiet" : ""} ${side === undefined ? "" : toneClass(viewer, side)}`}
      >
        {mode !== "Reports" && readouts}
        {(mode === "Reports" || (mode === "Both" && !quiet)) && reports}
      </li>
    );
  }, [entry[0], entry.length, mode]);
}
