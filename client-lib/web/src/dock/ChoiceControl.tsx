import { useState } from "preact/hooks";
import { useBattle } from "../battle/battle";
import { Reason } from "../explain/RuleLink";
import { WeaponMode } from "../gen/hexfleet/orders_pb";
import { choiceFor, type Weapon } from "../orders/gunnery";
import { IconButton } from "../ui/IconButton";
import { planText } from "../words/odds";
import { ChoiceButton } from "./ChoiceButton";

/** For a weapon that takes a target or a task: its best choice, and a list of the rest. */
export function ChoiceControl({ weapon }: { weapon: Weapon }) {
  const { gunnery } = useBattle();
  const [open, setOpen] = useState(false);
  const choices = weapon.preview?.choices ?? [];
  const inView = weapon.possible.find((choice) => choice === gunnery.shot.value?.choice);
  const shown =
    choiceFor(weapon, weapon.orders.at(-1)) ??
    inView ??
    choiceFor(weapon, weapon.atWill) ??
    weapon.possible[0];
  if (!shown) {
    const refusal = choices[0]?.refusal;
    return (
      <p class="reason dim">
        {refusal ? <Reason refusal={refusal} /> : "Nothing in sight to aim at."}
      </p>
    );
  }
  return (
    <>
      <div class="row">
        <ChoiceButton weapon={weapon} choice={shown} />
        {choices.length > 1 && (
          <IconButton
            icon={open ? "cross" : "up"}
            label={`All choices for ${weapon.card.name}`}
            press={() => setOpen(!open)}
          />
        )}
      </div>
      <Outlook weapon={weapon} warning={shown.warning} />
      {open && (
        <ul class="choice-list panel">
          {choices.map((choice) => (
            <li key={`${choice.label} ${choice.order?.target}`}>
              <ChoiceButton weapon={weapon} choice={choice} pressed={() => setOpen(false)} />
              {choice.warning && <small class="fault">{choice.warning}</small>}
              {choice.refusal && (
                <small class="dim">
                  <Reason refusal={choice.refusal} />
                </small>
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** One line on what the weapon is going to do in this phase. */
export function Outlook({ weapon, warning }: { weapon: Weapon; warning?: string }) {
  const { gunnery } = useBattle();
  const shots = weapon.preview?.shots ?? 1;
  const plan = choiceFor(weapon, weapon.atWill);
  if (warning) return <small class="fault reason">{warning}</small>;
  if (weapon.orders.length) {
    return (
      <small class="done clip">
        {shots > 1 ? `${weapon.orders.length} of ${shots} ordered` : "Ordered"}{" "}
        <button type="button" class="cancel" onClick={() => gunnery.cancel(weapon)}>
          cancel
        </button>
      </small>
    );
  }
  if (!plan) {
    const waits = weapon.mode === WeaponMode.AT_WILL && !weapon.preview?.status;
    return waits ? <small class="dim clip">Will wait, unless ordered</small> : null;
  }
  return <small class="toned clip">{planText(weapon.card, plan)}</small>;
}
