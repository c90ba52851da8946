import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import type { FireChoice } from "../gen/hexfleet/preview_pb";
import { sameOrder } from "../orders/draft";
import type { Weapon } from "../orders/gunnery";
import { percent, refusalText } from "../words/format";

interface ChoiceButtonProps {
  weapon: Weapon;
  choice: FireChoice;
  /** Shown in place of the label and the odds. */
  children?: ComponentChildren;
  /** What a screen reader calls it, in place of the label. */
  name?: string;
  pressed?: () => void;
}

/** Gives or cancels one order, and shows it on the map while it is pointed at. */
export function ChoiceButton({ weapon, choice, children, name, pressed }: ChoiceButtonProps) {
  const { gunnery } = useBattle();
  const { label, odds, refusal, warning } = choice;
  const given = weapon.orders.filter((order) => sameOrder(order, choice.order)).length;
  const consider = (considered?: FireChoice) => {
    gunnery.considered.value = considered;
  };
  // A button that goes away under the pointer gets no event to say that the pointer has left.
  useEffect(() => consider, []);
  const chance = odds ? `${percent(odds.hit)}%` : "";
  return (
    <button
      type="button"
      class={`button choice ${weapon.decision && !refusal && !warning ? "planned" : ""}`}
      aria-label={name ?? label}
      aria-pressed={given > 0}
      title={refusal ? refusalText(refusal) : [label, chance, warning].filter(Boolean).join(" · ")}
      disabled={!gunnery.canOrder(weapon, choice)}
      onPointerEnter={() => consider(choice)}
      onPointerLeave={() => consider()}
      onClick={() => {
        gunnery.toggle(weapon, choice);
        pressed?.();
      }}
    >
      {children ?? (
        <>
          {(given > 0 || warning) && <Icon name={given ? "tick" : "warning"} />}
          <span>{label}</span>
          <b>{given > 1 ? `×${given}` : chance}</b>
        </>
      )}
    </button>
  );
}
