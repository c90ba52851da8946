import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import type { FireOrder } from "../gen/hexfleet/orders_pb";
import type { FireChoice } from "../gen/hexfleet/preview_pb";
import { DEGREES_PER_STEP } from "../geometry/hex";
import { swing } from "../geometry/plane";
import { choiceFor, type Weapon } from "../orders/gunnery";
import { after } from "../orders/selection";
import { IconButton } from "../ui/IconButton";
import { Segmented } from "../ui/Segmented";
import { compass, percent } from "../words/format";
import { ChoiceButton } from "./ChoiceButton";
import { Outlook } from "./ChoiceControl";

const SPREADS = [1, 2, 3, 4];

/**
 * What a launcher is aimed at: its order if it has one, else the player's last pick, else the best.
 * Aiming a launcher that has an order changes the order.
 */
export function useAim(weapon: Weapon) {
  const { gunnery, selection } = useBattle();
  const [picked, setPicked] = useState<FireOrder>();
  const ordered = choiceFor(weapon, weapon.orders[0]);
  const aimed = ordered ?? choiceFor(weapon, picked ?? weapon.atWill) ?? weapon.preview?.choices[0];
  const aim = (choice: FireChoice | undefined) => {
    if (!choice) return;
    selection.attend(weapon.system);
    setPicked(choice.order);
    if (ordered && choice !== ordered) gunnery.toggle(weapon, choice);
    gunnery.considered.value = ordered ? undefined : choice;
  };
  return { aimed, aim };
}

export type ControlProps = { weapon: Weapon } & ReturnType<typeof useAim>;

function variantOf({ preview }: Weapon, { spread, heading, armed }: FireOrder) {
  return preview?.choices.find(
    ({ order }) => order?.spread === spread && order.heading === heading && order.armed === armed,
  );
}

function spreadsOf(weapon: Weapon, order: FireOrder): FireChoice[] {
  return SPREADS.flatMap((spread) => variantOf(weapon, { ...order, spread }) ?? []);
}

/** A torpedo bay's warning: its order's, or before it has one, the first of the four on show. */
export function spreadWarning(weapon: Weapon, aimed: FireChoice | undefined): string | undefined {
  if (!aimed?.order?.spread) return undefined;
  const shown = weapon.orders.length ? [aimed] : spreadsOf(weapon, aimed.order);
  const warned = shown.find(({ warning }) => warning);
  return warned && `${warned.label}: ${warned.warning}`;
}

/** A salvo (§7.5): step through the headings in its arc, from port to starboard. */
export function HeadingControl({ weapon, aimed, aim }: ControlProps) {
  const { selection } = useBattle();
  if (!aimed) return null;
  const middle =
    (selection.ship.value?.heading ?? 0) * DEGREES_PER_STEP + (weapon.card.arc[0]?.centre ?? 0);
  const offset = ({ order }: FireChoice) => swing(middle, (order?.heading ?? 0) * DEGREES_PER_STEP);
  const fan = weapon.possible.toSorted((a, b) => offset(a) - offset(b));
  return (
    <>
      <div class="row">
        <IconButton icon="left" label="Aim to port" press={() => aim(after(fan, aimed, -1))} />
        <ChoiceButton weapon={weapon} choice={aimed}>
          {compass(aimed.order?.heading ?? 0)}
          {aimed.odds && <b>{percent(aimed.odds.hit)}%</b>}
        </ChoiceButton>
        <IconButton icon="right" label="Aim to starboard" press={() => aim(after(fan, aimed))} />
      </div>
      {weapon.orders.length || weapon.atWill || aimed.warning ? (
        <Outlook weapon={weapon} warning={aimed.warning} />
      ) : (
        <small class="dim clip">{aimed.odds ? "Press to launch" : "Would meet no ship"}</small>
      )}
    </>
  );
}

/** A torpedo bay (§10.4): four spreads, across one of its hexsides, armed or not. */
export function SpreadControl({ weapon, aimed, aim }: ControlProps) {
  const choices = weapon.preview?.choices ?? [];
  if (!aimed?.order) return null;
  const { order } = aimed;
  const variant = (change: Partial<FireOrder>) => variantOf(weapon, { ...order, ...change });
  const hexsides = [...new Set(choices.map((each) => each.order?.heading ?? 0))].sort(
    (a, b) => a - b,
  );
  return (
    <>
      <div class="row spreads">
        {spreadsOf(weapon, order).map((choice) => (
          <ChoiceButton key={choice.order?.spread} weapon={weapon} choice={choice}>
            <Icon name={`spread-${choice.order?.spread}`} />
            {choice.warning ? (
              <small class="fault">risk</small>
            ) : (
              choice.odds && <small>{percent(choice.odds.hit)}%</small>
            )}
          </ChoiceButton>
        ))}
      </div>
      <div class="row bay">
        {hexsides.length > 1 && (
          <Segmented
            label="Hexside"
            options={hexsides.map((value) => ({ value, label: compass(value) }))}
            value={order.heading}
            change={(heading) => aim(variant({ heading }))}
          />
        )}
        <button
          type="button"
          class="button"
          aria-pressed={order.armed}
          title="Armed at launch, it goes off at once on a ship or terrain in its first hex, next to you"
          onClick={() => aim(variant({ armed: !order.armed }))}
        >
          Armed
        </button>
      </div>
    </>
  );
}
