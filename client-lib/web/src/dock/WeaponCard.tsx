import type { ComponentType } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useBattle } from "../battle/battle";
import { Reason } from "../explain/RuleLink";
import { SystemCard_Control as Control } from "../gen/hexfleet/card_pb";
import { WeaponMode } from "../gen/hexfleet/orders_pb";
import { SystemStates_State as State } from "../gen/hexfleet/state_pb";
import type { Weapon } from "../orders/gunnery";
import { IconButton } from "../ui/IconButton";
import { type Option, Segmented } from "../ui/Segmented";
import { shortened } from "../words/format";
import { isTask } from "../words/odds";
import { ArcDial } from "./ArcDial";
import { ChoiceControl } from "./ChoiceControl";
import {
  type ControlProps,
  HeadingControl,
  SpreadControl,
  spreadWarning,
  useAim,
} from "./LaunchControls";
import "./weapons.css";

const MODES: Option<WeaponMode>[] = [
  { value: WeaponMode.HOLD, label: "Hold", hint: "Fires only when you order it" },
  { value: WeaponMode.AT_WILL, label: "At will", hint: "Fires by itself at its best moment" },
  { value: WeaponMode.GUARD, label: "Guard", hint: "Shoots at ordnance about to strike" },
];

const CONTROLS: Partial<Record<Control, ComponentType<ControlProps>>> = {
  [Control.HEADING]: HeadingControl,
  [Control.SPREAD]: SpreadControl,
};

const MARKERS: Partial<Record<State, string>> = { [State.USED]: "used", [State.BROKEN]: "broken" };

function markerOf({ state }: Weapon): string | undefined {
  return MARKERS[state ?? State.READY];
}

function useLook(weapon: Weapon): string {
  const { gunnery, selection } = useBattle();
  const selected = gunnery.weapon.value?.system === weapon.system && !selection.atHelm.value;
  return `${selected ? "selected" : ""} ${markerOf(weapon) ?? ""}`;
}

export function statusOf(weapon: Weapon): { text: string; look: string } {
  const marker = markerOf(weapon);
  if (marker) return { text: marker, look: marker === "broken" ? "fault" : "dim" };
  if (weapon.orders.length) return { text: "ordered", look: "done" };
  if (weapon.decision) return { text: "shot ready", look: "plan" };
  if (weapon.atWill) return { text: isTask(weapon.card) ? "will act" : "will fire", look: "toned" };
  const mode = MODES.find(({ value }) => value === weapon.mode)?.label.toLowerCase();
  return { text: weapon.state === State.PART_USED ? "part used" : (mode ?? "ready"), look: "dim" };
}

function Status({ weapon }: { weapon: Weapon }) {
  const { text, look } = statusOf(weapon);
  return <small class={look}>{text}</small>;
}

/** A weapon in brief. Pressing it brings up its card. */
export function WeaponChip({ weapon }: { weapon: Weapon }) {
  const { selection } = useBattle();
  const { card, system } = weapon;
  const chip = useRef<HTMLButtonElement>(null);
  const look = useLook(weapon);
  const selected = look.includes("selected");
  useEffect(() => {
    if (selected) chip.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [selected]);
  return (
    <button
      ref={chip}
      type="button"
      class={`station chip ${look}`}
      title={`${card.name}: ${card.summary}`}
      data-weapon={card.type}
      aria-current={selected}
      onClick={() => selection.attend(system)}
    >
      <ArcDial card={card} />
      <strong class="clip">{shortened(card.name)}</strong>
      <span class="clip">
        <Status weapon={weapon} />
        {!selection.commanded.value && <small class="dim"> · {card.summary}</small>}
      </span>
    </button>
  );
}

export function WeaponCard({ weapon }: { weapon: Weapon }) {
  const { selection, gunnery, show } = useBattle();
  const { card, system, preview } = weapon;
  const commanded = selection.commanded.value;
  const aiming = useAim(weapon);
  const warning = spreadWarning(weapon, aiming.aimed);
  const ammunition = preview?.ammunition === undefined ? "" : `${preview.ammunition} left`;
  return (
    <section class={`station card ${useLook(weapon)}`} aria-label={card.name}>
      <button
        type="button"
        class="heading"
        data-weapon={card.type}
        onClick={() => selection.attend(system)}
      >
        <ArcDial card={card} />
        <strong class="clip">{shortened(card.name)}</strong>
        {warning || preview?.status ? (
          <small class={warning ? "fault note" : "note"}>{warning ?? preview?.status}</small>
        ) : (
          <small class="dim clip" title={card.summary}>
            {ammunition && <b>{ammunition} · </b>}
            {card.summary}
          </small>
        )}
      </button>
      <div class="control">
        {commanded ? <Body weapon={weapon} {...aiming} /> : <Status weapon={weapon} />}
      </div>
      <div class="row modes">
        {commanded && card.modes.length > 1 && (
          <Segmented
            label={`${card.name} mode`}
            options={MODES.filter(({ value }) => card.modes.includes(value))}
            value={weapon.mode}
            change={(mode) => gunnery.setMode(weapon, mode)}
          />
        )}
        <IconButton
          icon="query"
          label={`Explain ${card.name}`}
          press={() => {
            selection.attend(system);
            show("weapon");
          }}
        />
      </div>
    </section>
  );
}

function Body({ weapon, ...aiming }: ControlProps) {
  const { preview, card, orders } = weapon;
  if (!preview) return <Status weapon={weapon} />;
  if (preview.unready && !orders.length) {
    const marker = markerOf(weapon);
    return (
      <p class="reason dim">
        {marker && <b class="marker">{marker}</b>} <Reason refusal={preview.unready} />
      </p>
    );
  }
  const Controls = CONTROLS[card.control] ?? ChoiceControl;
  return <Controls weapon={weapon} {...aiming} />;
}
