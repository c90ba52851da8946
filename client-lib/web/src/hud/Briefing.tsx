import { HOME } from "../app/route";
import { useBattle } from "../battle/battle";
import { Dialog } from "../ui/Dialog";
import { count } from "../words/format";
import { BINDINGS } from "./useKeys";
import "./dialogs.css";

/** The goal of the viewer's side, and then those of the others where they differ. */
export function Goal() {
  const { scene, viewer } = useBattle();
  const { setup, fleets } = scene.value;
  const { side: own } = viewer.value;
  const shared = setup.sides.every(({ goal }) => goal === setup.sides[0]?.goal);
  const first = setup.sides[own ?? (shared ? 0 : -1)];
  const lines = [
    first && (first.goal || "Destroy the enemy’s ships."),
    ...setup.sides.map(({ name, goal }) => goal && goal !== first?.goal && `${name}: ${goal}`),
    ...fleets.map(
      ({ zoneRounds }, side) =>
        zoneRounds && `Held by ${setup.sides[side]?.name} for ${count(zoneRounds, "round")}.`,
    ),
  ];
  return (
    <p class="goal-line">
      <strong class="capitals">Goal</strong> <span>{lines.filter(Boolean).join(" ")}</span>
    </p>
  );
}

export function Briefing({ close }: { close: () => void }) {
  const { setup } = useBattle().scene.value;
  return (
    <Dialog title={setup.name} class="briefing" close={close}>
      <p class="dim">{setup.description}</p>
      <Goal />
      {setup.options.length > 0 && <p class="dim">Options: {setup.options.join(", ")}</p>}
      <h2 class="capitals">How to play</h2>
      <ul class="steps">
        <li>
          <strong>Everyone plots in secret,</strong> then all orders happen at once. A round has six
          phases, and a number on a track is the phase in which that hex is reached.
        </li>
        <li>
          <strong>Steer</strong> by dragging the yellow handle, to bring an enemy into the lit hexes
          of a weapon’s arc.
        </li>
        <li>
          <strong>Fire</strong> by clicking an enemy, or leave a weapon at will and it fires by
          itself.
        </li>
        <li>
          <strong>Commit.</strong> With Run until set to Contact, quiet phases pass without asking.
        </li>
      </ul>
      <dl class="keys">
        {BINDINGS.map(({ shown, does }) => (
          <div key={shown}>
            <dt>
              <kbd>{shown}</kbd>
            </dt>
            <dd class="dim">{does}</dd>
          </div>
        ))}
      </dl>
      <div class="actions">
        <button type="button" class="button" onClick={close}>
          Back to the battle
        </button>
        <a class="button" href={HOME}>
          Home
        </a>
      </div>
    </Dialog>
  );
}
