import { useBattle } from "../battle/battle";
import { isSeen, type Ship } from "../battle/scene";
import { isEnemy } from "../battle/viewer";
import { ShipCard_Holofield as Holofield, type ShipCard } from "../gen/hexfleet/card_pb";
import { SystemStates_State as State } from "../gen/hexfleet/state_pb";
import { IconButton } from "../ui/IconButton";
import { Pips } from "../ui/Pips";
import { count } from "../words/format";
import { DeckPlan } from "./DeckPlan";

export function ShipName({ ship }: { ship: Ship }) {
  return (
    <h2 class="ship-name clip">
      {ship.name} <small class="dim">{ship.card.name}</small>
    </h2>
  );
}

export function ExplainShip() {
  const { show } = useBattle();
  return <IconButton icon="query" label="Explain this ship" press={() => show("ship")} />;
}

export function armourText({ armour }: ShipCard): string {
  return (new Set(armour).size > 1 ? armour : armour.slice(0, 1)).join("/");
}

export function Vitals({ ship: { hp, hull, shieldLevel, card } }: { ship: Ship }) {
  return (
    <p class="vitals" title={`Hull ${hull}/${card.hull}`}>
      <span class="dim">HP</span>
      <Pips left={hp} full={card.hp} />
      <strong>
        {hp}/{card.hp}
      </strong>
      {card.shieldLevels > 0 && (
        <>
          <span class="dim">Shields</span>
          <Pips left={shieldLevel} full={card.shieldLevels} round />
          <strong>{shieldLevel}</strong>
        </>
      )}
    </p>
  );
}

/** The deck plan, with the ship's figures and troubles beside it. */
export function Innards({ ship }: { ship: Ship }) {
  const { card, bridge } = ship;
  const broken = card.systems.filter((_, system) => ship.systems[system] === State.BROKEN);
  const facts = Object.entries({
    Armour: armourText(card),
    Power: bridge ? `${bridge.power}/${card.power}` : undefined,
    Speed: ship.speed,
    Screens: card.screens || undefined,
  }).filter(([, value]) => value !== undefined);
  const notes = [
    card.holofield === Holofield.PLAIN && "Holofield",
    card.holofield === Holofield.STEALTH && "Stealth holofield",
    ship.researched && "Researched",
  ].filter(Boolean);
  const troubles = [
    ship.held > 0 && `Held for ${count(ship.held, "phase")}`,
    broken.length > 0 && `Broken: ${broken.map(({ name }) => name).join(", ")}`,
  ].filter(Boolean);
  return (
    <div class="innards">
      <DeckPlan ship={ship} />
      <ul class="dim">
        {facts.map(([name, value]) => (
          <li key={name} title={name === "Armour" ? "Front, starboard, rear, port" : undefined}>
            {name} <strong>{value}</strong>
          </li>
        ))}
        <li>{notes.join(", ")}</li>
      </ul>
      {troubles.length > 0 && (
        <p class="fault clip" title={troubles.join(". ")}>
          {troubles.join(". ")}
        </p>
      )}
    </div>
  );
}

/** The enemy that weapons at will prefer (§2.6). */
export function TargetPicker() {
  const { scene, viewer, helm, gunnery } = useBattle();
  const target = helm.standing.value?.target;
  if (target === undefined) return null;
  const enemies = scene.value.ships.filter(
    (ship) => isEnemy(viewer.value, ship) && (isSeen(ship) || ship.id === target),
  );
  return (
    <label class="target-picker dim" title="Weapons at will prefer this ship">
      Target
      <select
        value={target}
        onChange={(event) => gunnery.chooseTarget(Number(event.currentTarget.value))}
      >
        <option value={0}>Best shot</option>
        {enemies.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
