import { useEffect } from "preact/hooks";
import { type Battle, useBattle } from "../battle/battle";
import { isShip, unitsInSight } from "../battle/scene";
import { isEnemy } from "../battle/viewer";
import { SPECIAL_ORDERS } from "../dock/HelmCard";
import { tabbedShips } from "../dock/ShipTabs";
import { centreOf, shifted } from "../geometry/hex";
import { ZOOM_STEP } from "../map/camera";
import { choiceFor } from "../orders/gunnery";
import { after } from "../orders/selection";
import { phone } from "../ui/media";
import type { Option } from "../ui/Segmented";
import { UNTILS } from "./OrderPanel";

interface Binding {
  /** As KeyboardEvent.key, in lower case. */
  keys: string[];
  shown: string;
  does: string;
  /** `index` says which of the keys it was. */
  act(battle: Battle, index: number, press: KeyboardEvent): void;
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
  bind(["[", "]"], "[ ]", "Previous or next ship", (battle, index) => {
    const { selection } = battle;
    selection.select(after(tabbedShips(battle), selection.ship.value, index ? 1 : -1)?.id);
  }),
  bind(["n"], "N", "Next decision", ({ gunnery }) => gunnery.nextDecision()),
  bind(["w"], "W", "Next weapon", ({ gunnery, selection }) => {
    const weapon = after(
      gunnery.weapons.value,
      selection.atHelm.value ? undefined : gunnery.weapon.value,
    );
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
    const unit = gunnery.shot.value?.unit;
    if (unit) gunnery.fireAt(unit.id);
    else gunnery.fireBest();
  }),
  bind(["x"], "X", "Explain the odds", ({ show }) => show("weapon")),
  bind(["i"], "I", "Explain the ship", ({ show }) => show("ship")),
  bind(["g"], "G", "Prefer this target", ({ gunnery, helm }) => {
    const unit = gunnery.shot.value?.unit;
    if (unit && isShip(unit))
      gunnery.chooseTarget(helm.standing.value?.target === unit.id ? 0 : unit.id);
  }),
  bind(["v"], "V", "This target’s arcs", ({ gunnery, selection }) => {
    const unit = gunnery.shot.value?.unit;
    selection.toggleThreat(unit && isShip(unit) ? unit.id : undefined);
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
  bind(["q", "e"], "Q E", "Turn sooner or later", ({ helm }, index) =>
    helm.setDelay(helm.turn.value.afterHexes + (index ? 1 : -1)),
  ),
  bind(["-", "+", "="], "− +", "Speed", ({ helm }, index) => helm.accelerate(index ? 1 : -1)),
  bind(["o"], "O", "Special order", ({ helm }) => {
    if (helm.standing.value)
      helm.setSpecial(nextOption(SPECIAL_ORDERS, helm.standing.value.special));
  }),
  bind(["u"], "U", "Run until", ({ sheet, selection }) => {
    if (selection.commanded.value) sheet.runUntil(nextOption(UNTILS, sheet.until.value));
  }),
  bind(["z"], "Z", "Undo", ({ sheet }) => sheet.undo()),
  bind([" "], "Space", "Commit", ({ proceed }, _, press) => proceed(press)),
  bind(
    ["arrowleft", "arrowright", "arrowup", "arrowdown"],
    "Arrows",
    "Pan, or move the ruler",
    ({ camera, ruler }, index) => {
      const step = index % 2 ? 1 : -1;
      const [across, down] = index < 2 ? [step, 0] : [0, step];
      const to = ruler.line.value && shifted(ruler.line.value.to, across, down);
      if (to) ruler.reach(to);
      if (!to || !camera.shows(centreOf(to), PAN)) camera.pan(-across * PAN, -down * PAN);
    },
  ),
  bind([",", "."], ", .", "Zoom", ({ camera }, index) =>
    camera.zoom(ZOOM_STEP ** (index ? 1 : -1)),
  ),
  bind(["r"], "R", "Ruler", ({ ruler }) => ruler.toggle()),
  bind(["p"], "P", "Ping for your team", ({ team, ruler, gunnery, selection }) => {
    const hex = ruler.line.value?.to ?? gunnery.shot.value?.unit ?? selection.ship.value;
    if (hex) team.ping(hex);
  }),
  bind(["l"], "L", "List of contacts", ({ show }) => show("contacts")),
  bind(["b"], "B", "Replay the last phase", ({ playback }) => playback.repeat()),
  bind(["c"], "C", "Chat", ({ show }) =>
    phone.value ? show("chat") : document.querySelector<HTMLElement>(".composer input")?.focus(),
  ),
  bind(["?"], "?", "These keys", ({ show }) => show("briefing")),
  bind(["escape"], "Esc", "Back to your ships", ({ selection, ruler }) => {
    ruler.line.value = undefined;
    selection.select(selection.commanded.value?.id);
  }),
];

/** The keyboard, and the rule that any input skips the playing of a phase. */
export function useKeys(): void {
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
      if (document.querySelector("dialog[open], :popover-open")) return;
      if (target.matches("select, input:not([type=radio])")) {
        if (key === "escape") target.blur();
        return;
      }
      if (tabbing && target !== document.body && /^( |arrow)/.test(key)) return;
      if (key !== " ") battle.playback.skip();
      const binding = BINDINGS.find(({ keys }) => keys.includes(key));
      if (!binding) return;
      event.preventDefault();
      if (!tabbing) target.blur();
      if (!(event.repeat && key === " ")) binding.act(battle, binding.keys.indexOf(key), event);
    };
    const listening = new AbortController();
    addEventListener("pointerdown", pointed, { capture: true, signal: listening.signal });
    addEventListener("keydown", pressed, { signal: listening.signal });
    return () => listening.abort();
  }, [battle]);
}
