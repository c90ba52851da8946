import { Dialog } from "../ui/Dialog";
import { Goal } from "./Goal";
import { BINDINGS } from "./useKeys";

export function Briefing({ close }: { close: () => void }) {
  return (
    <Dialog title="How to play" class="briefing" close={close}>
      <Goal />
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
        <a class="button" href="#/rules" target="_blank" rel="noopener">
          The rulebook
        </a>
      </div>
    </Dialog>
  );
}
