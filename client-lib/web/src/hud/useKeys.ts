import { useEffect } from "preact/hooks";
import { type Battle, useBattle } from "../battle/battle";
import { unitsInSight } from "../battle/scene";
import { isEnemy } from "../battle/viewer";
import { SPECIAL_ORDERS } from "../dock/HelmCard";
import { tabbedShips } from "../dock/ShipTabs";
import { choiceFor } from "../orders/gunnery";
import { after } from "../orders/selection";
import type { Option } from "../ui/Segmented";
import { UNTILS } from "./OrderPanel";

interface Binding {
  /** As KeyboardEvent.key, in lower case. */
  keys: string[];
  shown: string;
  does: string;
  /** `index` says which of the keys it was. */
  act(battle: Battle, index: number): void;
}

const PAN = 80;

function nextOption<Value>(options: Option<Value>[], current: Value): Value {
  const values = options.map(({ value }) => value);
  return after(values, current) ?? current;
}

function bind(keys: string[], shown: string, does: string, act: Binding["act"]): Binding {
  return { keys, shown, does, act };
}

export const BINDINGS: Binding[] = [
  bind([..."123456"], "1–6", "Select a ship", (battle, index) => {
    const ship = tabbedShips(battle)[index];
    if (ship) battle.selection.select(ship.id);
  }),
  bind(["n"], "N", "Next decision", ({ gunnery }) => gunnery.nextDecision()),
  bind(["w"], "W", "Next weapon", ({ gunnery, selection }) => {
    const weapon = after(gunnery.weapons.value, gunnery.weapon.value);
    if (weapon) selection.attend(weapon.system);
  }),
  bind(["t"], "T", "Next target", ({ scene, viewer, selection }) => {
    const enemies = unitsInSight(scene.value).filter((unit) => isEnemy(viewer.value, unit));
    selection.pinned.value = after(
      enemies.map(({ id }) => id),
      selection.pinned.value,
    );
  }),
  bind(["f"], "F", "Fire, or cancel", ({ gunnery }) => {
    const weapon = gunnery.weapon.value;
    const unit = gunnery.shot.value?.unit;
    const best = weapon && (choiceFor(weapon, weapon.orders[0]) ?? weapon.possible[0]);
    if (unit) gunnery.fireAt(unit.id);
    else if (best) gunnery.toggle(weapon, best);
  }),
  bind(["m"], "M", "Next weapon mode", ({ gunnery }) => {
    const weapon = gunnery.weapon.value;
    const mode = weapon && after(weapon.card.modes, weapon.mode);
    if (weapon && mode !== undefined) gunnery.setMode(weapon, mode);
  }),
  bind(["s"], "S", "Next spread or choice", ({ gunnery }) => {
    const weapon = gunnery.weapon.value;
    const next = weapon && after(weapon.possible, choiceFor(weapon, weapon.orders.at(-1)));
    if (next) gunnery.toggle(weapon, next);
  }),
  bind(["a", "d"], "A D", "Turn 15°", ({ helm }, index) => helm.steer(index ? 1 : -1)),
  bind(["-", "+", "="], "− +", "Speed", ({ helm }, index) => helm.accelerate(index ? 1 : -1)),
  bind(["o"], "O", "Special order", ({ helm }) => {
    if (helm.standing.value)
      helm.setSpecial(nextOption(SPECIAL_ORDERS, helm.standing.value.special));
  }),
  bind(["u"], "U", "Run until", ({ sheet, selection }) => {
    if (selection.commanded.value) sheet.runUntil(nextOption(UNTILS, sheet.until.value));
  }),
  bind(["z"], "Z", "Undo", ({ sheet }) => sheet.undo()),
  bind([" "], "Space", "Commit", ({ proceed }) => proceed()),
  bind(
    ["arrowleft", "arrowright", "arrowup", "arrowdown"],
    "Arrows",
    "Pan",
    ({ camera }, index) => {
      const step = index % 2 ? -PAN : PAN;
      camera.pan(index < 2 ? step : 0, index < 2 ? 0 : step);
    },
  ),
  bind(["escape"], "Esc", "Back to your ships", ({ selection }) =>
    selection.select(selection.commanded.value?.id),
  ),
];

/** The keyboard, and the rule that any input skips the playing of a phase. */
export function useKeys(showHelp: () => void): void {
  const battle = useBattle();
  useEffect(() => {
    // A control keeps Space and the arrows only if it was reached by keyboard, not just clicked.
    let tabbing = false;
    const pointed = ({ target }: PointerEvent) => {
      tabbing = false;
      if (!(target as Element).closest(".commit")) battle.playback.skip();
    };
    const pressed = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      const target = event.target as HTMLElement;
      tabbing ||= key === "tab";
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]") || target.matches("select")) return;
      if (tabbing && target !== document.body && /^( |arrow)/.test(key)) return;
      if (key !== " ") battle.playback.skip();
      if (key === "?") showHelp();
      const binding = BINDINGS.find(({ keys }) => keys.includes(key));
      if (!binding) return;
      event.preventDefault();
      if (!tabbing) target.blur();
      if (!(event.repeat && key === " ")) binding.act(battle, binding.keys.indexOf(key));
    };
    const listening = new AbortController();
    addEventListener("pointerdown", pointed, { capture: true, signal: listening.signal });
    addEventListener("keydown", pressed, { signal: listening.signal });
    return () => listening.abort();
  }, [battle]);
}
