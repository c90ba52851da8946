import { type Battle, useBattle } from "../battle/battle";
import { isShip, type Ship, type Unit } from "../battle/scene";
import { isEnemy, toneClass } from "../battle/viewer";
import { Reason } from "../explain/RuleLink";
import type { FireChoice, FireOdds } from "../gen/hexfleet/preview_pb";
import { centreOf } from "../geometry/hex";
import { clamp } from "../geometry/plane";
import { isOrdered, type Weapon } from "../orders/gunnery";
import { IconButton } from "../ui/IconButton";
import { phone } from "../ui/media";
import { count, percent, unitName } from "../words/format";
import { chanceLabel, isTask, meetsSeveral } from "../words/odds";
import "./odds.css";

const WIDTH = 232;
const GAP = 62;
const MOST_BARS = 6;

/** What the unit in view is, and the odds against it or why there is no shot. */
export function OddsCard() {
  const battle = useBattle();
  const { gunnery, selection, viewer } = battle;
  const shot = gunnery.shot.value;
  if (!shot || shot.unit === selection.ship.value) return null;
  const { unit, choice } = shot;
  const weapon = isEnemy(viewer.value, unit) ? shot.weapon : undefined;
  const pinned = selection.pinned.value === unit.id;
  return (
    <section
      class={`odds ${pinned ? "pinned" : ""} ${toneClass(viewer.value, unit.side)}`}
      style={phone.value ? undefined : besideUnit(battle, unit)}
      aria-label="Odds"
    >
      <header>
        <strong class="marked">{unitName(unit)}</strong>
        <span class="dim clip">{isShip(unit) ? unit.card.name : `strength ${unit.strength}`}</span>
      </header>
      <p class="dim facts">{factsOf(unit, choice).join(" · ")}</p>
      {weapon && <Chance unit={unit} weapon={weapon} choice={choice} />}
      {weapon && <Actions unit={unit} weapon={weapon} choice={choice} pinned={pinned} />}
    </section>
  );
}

/** On the side away from the firer, where the card hides nothing of the shot. */
function besideUnit({ camera, selection }: Battle, unit: Unit) {
  const { width, height } = camera.size.value;
  const at = camera.toScreen(centreOf(unit));
  const firer = camera.toScreen(centreOf(selection.ship.value ?? unit));
  const right = firer.x <= at.x ? at.x + GAP + WIDTH < width : at.x - GAP - WIDTH < 0;
  return {
    left: `${clamp(right ? at.x + GAP : at.x - GAP - WIDTH, 8, width - WIDTH - 8)}px`,
    top: `${clamp(at.y - 130, 8, height - 320)}px`,
    width: `${WIDTH}px`,
  };
}

function factsOf(unit: Unit, choice: FireChoice | undefined): string[] {
  const range = choice?.range ? [`range ${choice.range}`] : [];
  if (!isShip(unit)) return range;
  const shields = unit.shieldLevel ? `shields ${unit.shieldLevel}` : "no shields";
  return [...range, `speed ${unit.speed}`, shields];
}

interface ShotProps {
  unit: Unit;
  weapon: Weapon;
  choice?: FireChoice;
}

function Chance({ unit, weapon, choice }: ShotProps) {
  const refusal = weapon.preview?.unready ?? choice?.refusal;
  if (refusal || !choice) {
    return (
      <p class="no-shot">
        <strong>{weapon.card.name}: no shot.</strong>{" "}
        {refusal ? (
          <Reason refusal={refusal} />
        ) : weapon.possible.some(({ tracks }) => tracks.length) ? (
          "No launch would meet this on present courses."
        ) : (
          "It cannot be used against this."
        )}
      </p>
    );
  }
  const { odds, warning } = choice;
  return (
    <>
      {odds && (
        <div class="figures">
          <Figure value={String(percent(odds.hit))} unit="%" label={chanceLabel(weapon.card)} />
          {!isTask(weapon.card) && <Figure {...damageOf(odds, unit)} />}
        </div>
      )}
      {odds && meetsSeveral(choice) && <p class="dim">For all the enemies that it would meet.</p>}
      {odds && <Bars hits={odds.hits} />}
      <p class="dim factors">
        {[weapon.card.name, choice.label, ...(odds?.factors ?? [])].join(" · ")}
      </p>
      {warning && <p class="fault">{warning}</p>}
    </>
  );
}

function damageOf({ hull, hp, shieldLevels }: FireOdds, unit: Unit) {
  if (!isShip(unit)) return { value: hull.toFixed(1), unit: "", label: "mean shot down" };
  if (hp >= shieldLevels) return { value: hp.toFixed(1), unit: "HP", label: "mean damage" };
  const also = hp >= 0.05 ? `mean, and ${hp.toFixed(1)} HP` : "mean drain";
  return { value: shieldLevels.toFixed(1), unit: "shields", label: also };
}

function Figure({ value, unit, label }: { value: string; unit: string; label: string }) {
  return (
    <p>
      <b>
        {value}
        <small>{unit}</small>
      </b>
      <span class="dim">{label}</span>
    </p>
  );
}

/** The chance of each number of hits, with the long tail summed into the last bar. */
export function Bars({ hits }: { hits: number[] }) {
  if (hits.length < 3) return null;
  const step = Math.max(Math.ceil(hits.findLastIndex((chance) => chance > 0.02) / MOST_BARS), 1);
  const bars = Array.from({ length: Math.min(hits.length, MOST_BARS) }, (_, bar) => {
    const from = bar && (bar - 1) * step + 1;
    const to = bar === MOST_BARS - 1 ? hits.length : bar * step + 1;
    const chance = hits.slice(from, to).reduce((sum, each) => sum + each, 0);
    return { chance, label: to - from > 1 ? `${from}+` : `${from}` };
  });
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return (
    <div class="bars dim">
      {bars.map(({ chance, label }) => (
        <span key={label} style={{ "--share": chance / tallest }}>
          {label}
        </span>
      ))}
      hits
    </div>
  );
}

function Actions({ unit, weapon, choice, pinned }: ShotProps & { pinned: boolean }) {
  const { gunnery, selection, show } = useBattle();
  const possible = gunnery.canOrder(weapon, choice);
  const spare = (weapon.preview?.shots ?? 1) - weapon.orders.length;
  const cancels = isOrdered(weapon, choice) && spare <= 0;
  if (!pinned) {
    const once = isTask(weapon.card) ? "Click to order" : "Click to fire";
    const fire = spare > 1 ? `Click to fire 1 of ${count(spare, "shot")}` : once;
    const direct = possible && !gunnery.needsConfirming(weapon, choice, unit.id);
    return (
      <footer class={direct ? "plan" : "dim"}>
        {direct ? (cancels ? "Ordered. Click to cancel" : fire) : "Click for more"}
        {direct && <kbd>F</kbd>}
        <small class="dim">
          <kbd>X</kbd> explains <kbd>V</kbd> its arcs
        </small>
      </footer>
    );
  }
  return (
    <footer>
      {possible && (
        <button
          type="button"
          class={choice.warning ? "button" : "button planned"}
          onClick={() => gunnery.fireAt(unit.id)}
        >
          {cancels
            ? "Cancel"
            : choice.warning
              ? "Fire anyway"
              : isTask(weapon.card)
                ? "Order"
                : "Fire now"}
        </button>
      )}
      {isShip(unit) && (
        <>
          <EnemyActions ship={unit} />
          <button type="button" class="button" onClick={() => selection.select(unit.id)}>
            Inspect
          </button>
        </>
      )}
      <IconButton icon="query" label="Explain the odds" press={() => show("weapon")} />
    </footer>
  );
}

export function EnemyActions({ ship: { id } }: { ship: Ship }) {
  const { gunnery, selection, helm } = useBattle();
  const chosen = helm.standing.value?.target === id;
  return (
    <>
      <button
        type="button"
        class="button"
        aria-pressed={chosen}
        title="Weapons at will prefer the chosen target (G)"
        onClick={() => gunnery.chooseTarget(chosen ? 0 : id)}
      >
        Target
      </button>
      <button
        type="button"
        class="button"
        aria-pressed={selection.threat.value === id}
        title="Keep its arcs on the map (V)"
        onClick={() => selection.toggleThreat(id)}
      >
        Its arcs
      </button>
    </>
  );
}
