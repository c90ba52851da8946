import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import { IconButton } from "../ui/IconButton";
import type { View } from "./frames";
import type { Replay } from "./replay";

/** Space plays and pauses, and the arrows step, unless the control in focus has a use for them. */
function useTransportKeys(replay: Replay): void {
  useEffect(() => {
    const pressed = (event: KeyboardEvent) => {
      const target = event.target as Element;
      if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
      if (target.matches(event.key === " " ? "button, select" : "input, select")) return;
      if (event.key === " ") replay.toggle();
      else if (event.key === "ArrowLeft") replay.back();
      else if (event.key === "ArrowRight") replay.forward();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, [replay]);
}

export function Transport({ replay, children }: { replay: Replay; children?: ComponentChildren }) {
  useTransportKeys(replay);
  const step = replay.step.value;
  const running = replay.running.value;
  const { round, phase } = replay.battle.scene.value;
  return (
    <div class="transport">
      <IconButton icon="left" label="Step back" disabled={!step} press={() => replay.back()} />
      <button type="button" class="button primary" onClick={() => replay.toggle()}>
        <Icon name={running ? "pause" : "play"} />
        {running ? "Pause" : "Play"}
      </button>
      <IconButton
        icon="right"
        label="Step forward"
        disabled={step === replay.last}
        press={() => replay.forward()}
      />
      <input
        type="range"
        aria-label="Place in the battle"
        aria-valuetext={phase ? `Round ${round}, phase ${phase}` : "Deployment"}
        max={replay.last}
        value={step}
        onInput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
      />
      {children}
    </div>
  );
}

/** A list, since six sides with long names would not fit in a row. */
export function ViewPicker({ replay }: { replay: Replay }) {
  const views: [View, string][] = [
    ["all", "Everything"],
    ...replay.battle.scene.value.setup.sides.map(({ name }, side): [View, string] => [side, name]),
    ["public", "Spectators"],
  ];
  return (
    <label class="view-picker">
      <span class="capitals">View</span>
      <select
        value={String(replay.wanted.value)}
        onChange={({ currentTarget }) =>
          replay.show(views[currentTarget.selectedIndex]?.[0] ?? "all")
        }
      >
        {views.map(([view, name]) => (
          <option key={view} value={view}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
