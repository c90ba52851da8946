import { HOME } from "../app/route";
import { useBattle } from "../battle/battle";
import { Dialog } from "../ui/Dialog";
import { count } from "../words/format";
import { BINDINGS } from "./useKeys";
import "./dialogs.css";

/** The goal of the player's side, or for a spectator every side's. */
export function Goal() {
  const { scene, viewer } = useBattle();
  const { setup, fleets } = scene.value;
  const own = viewer.value.side;
  const goals = setup.sides.flatMap(({ name, goal }, side) => {
    if (!goal) return [];
    const held = fleets[side]?.zoneRounds;
    return [
      `${side === own ? "" : `${name}: `}${goal}${held ? ` Held for ${count(held, "round")}.` : ""}`,
    ];
  });
  if (own === undefined ? !goals.length : !setup.sides[own]?.goal) {
    goals.unshift(own === undefined ? "The last fleet left wins." : "Destroy the enemy’s ships.");
  }
  return (
    <p class="goal-line">
      <strong class="capitals">Goal</strong> <span>{goals.join(" ")}</span>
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
