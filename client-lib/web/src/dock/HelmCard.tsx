import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import type { Ship } from "../battle/scene";
import { SpecialOrder } from "../gen/hexfleet/orders_pb";
import { IconButton } from "../ui/IconButton";
import { phone } from "../ui/media";
import { type Option, Segmented } from "../ui/Segmented";
import { count, shortened, turnText } from "../words/format";
import "./helm.css";

export const SPECIAL_ORDERS: Option<SpecialOrder>[] = [
  { value: SpecialOrder.NONE, label: "None", hint: "No special order" },
  { value: SpecialOrder.FULL_AHEAD, label: "Full ahead", hint: "Faster, but no turn (§3.5)" },
  { value: SpecialOrder.LOCK_ON, label: "Lock on", hint: "Better aim, but no turn (§3.5)" },
  {
    value: SpecialOrder.COME_ABOUT,
    label: "Come about",
    hint: "One more turn, but worse aim (§3.5)",
  },
];

export function HelmChip() {
  const { selection, helm } = useBattle();
  const steps = helm.standing.value?.turns.find((turn) => turn.steps)?.steps;
  return (
    <button
      type="button"
      class={`station chip ${selection.atHelm.value ? "selected" : ""}`}
      onClick={() => selection.attend("helm")}
    >
      <Icon name="helm" />
      <strong>Helm</strong>
      <small class={steps ? "plan clip" : "dim"}>
        {steps ? shortened(turnText(steps)) : "straight"}
      </small>
    </button>
  );
}

export function HelmCard({ ship }: { ship: Ship }) {
  const { helm, scene } = useBattle();
  const standing = helm.standing.value;
  const limits = helm.limits.value;
  if (!standing) return null;
  const { steps, afterHexes } = helm.turn.value;
  const speed = helm.speed.value;
  const widest = limits?.turnSteps ?? 0;
  const inForce = SPECIAL_ORDERS.find(({ value }) => value && value === ship.bridge?.special);
  const note = [inForce?.label, limits?.note].filter(Boolean).join(" · ");
  const jump = limits?.jumpMarksNeeded !== undefined && (
    <button
      type="button"
      class="button"
      aria-pressed={standing.jump}
      title="Jump out as soon as the hyperdrive has plotted enough marks (§10.6)"
      onClick={() => helm.toggleJump()}
    >
      Jump {ship.bridge?.jumpMarks}/{limits.jumpMarksNeeded}
    </button>
  );
  return (
    <section class="station helm" aria-label="Helm">
      <div class="row title">
        <strong>Helm</strong>
        {!phone.value && <TurnQueue />}
        <small class="dim clip note" title={note}>
          {note}
        </small>
      </div>
      <div class="row">
        <IconButton
          icon="left"
          label="Turn to port"
          disabled={steps <= -widest}
          press={() => helm.steer(-1)}
        />
        <strong class={steps ? "turn-text plan" : "turn-text dim"}>
          {steps ? shortened(turnText(steps)) : "Straight"}
        </strong>
        <IconButton
          icon="right"
          label="Turn to starboard"
          disabled={steps >= widest}
          press={() => helm.steer(1)}
        />
        <Stepper
          text={`after ${count(afterHexes, "hex", "hexes")}`}
          labels={["Turn sooner", "Turn later"]}
          atLeast={afterHexes === 0}
          step={(by) => helm.setDelay(afterHexes + by)}
        />
      </div>
      <div class="row">
        <small class="dim note">{scene.value.phase ? "Next round" : "First round"}</small>
        {phone.value ? (
          <select
            aria-label="Special order"
            value={standing.special}
            onChange={({ currentTarget }) => helm.setSpecial(Number(currentTarget.value))}
          >
            {SPECIAL_ORDERS.map(({ value, label, hint }) => (
              <option key={value} value={value}>
                {value ? label : hint}
              </option>
            ))}
          </select>
        ) : (
          jump
        )}
        <Stepper
          text={`speed ${speed.next}`}
          labels={["Slower", "Faster"]}
          atLeast={speed.fixed || speed.next <= (limits?.minSpeed ?? 0)}
          atMost={speed.fixed || speed.next >= (limits?.maxSpeed ?? 0)}
          step={(by) => helm.accelerate(by)}
        />
      </div>
      {phone.value ? (
        <div class="row queue">
          <small class="dim note">{standing.turns.length ? "Turns" : "No turn is plotted"}</small>
          <TurnQueue />
          {jump}
        </div>
      ) : (
        <Segmented
          label="Special order"
          options={SPECIAL_ORDERS}
          value={standing.special}
          change={(special) => helm.setSpecial(special)}
        />
      )}
    </section>
  );
}

interface StepperProps {
  text: string;
  labels: [less: string, more: string];
  atLeast: boolean;
  atMost?: boolean;
  step: (by: number) => void;
}

function Stepper({ text, labels: [less, more], atLeast, atMost, step }: StepperProps) {
  return (
    <div class="row stepper">
      <IconButton icon="minus" label={less} disabled={atLeast} press={() => step(-1)} />
      <output>{text}</output>
      <IconButton icon="plus" label={more} disabled={atMost} press={() => step(1)} />
    </div>
  );
}

/** Picks which plotted turn is edited, queues another, or drops one. */
function TurnQueue() {
  const { helm, selection } = useBattle();
  const turns = helm.standing.value?.turns ?? [];
  if (!turns.length) return null;
  const { index } = helm.turn.value;
  const room = turns.length < (helm.limits.value?.maxTurns ?? 0) && turns.at(-1)?.steps;
  const options = turns.map((_, value) => ({
    value,
    label: `${value + 1}`,
    hint: `Turn ${value + 1}`,
  }));
  return (
    <>
      <Segmented
        label="Plotted turns"
        options={
          room
            ? [...options, { value: turns.length, label: "+", hint: "Queue another turn" }]
            : options
        }
        value={index}
        change={(turn) => {
          selection.turn.value = turn;
        }}
      />
      <IconButton icon="cross" label="Drop this turn" press={() => helm.dropTurn()} />
    </>
  );
}
