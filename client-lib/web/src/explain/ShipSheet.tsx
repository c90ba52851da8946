import { useBattle } from "../battle/battle";
import { armourText } from "../dock/ShipPanel";
import { ShipCard_Holofield as Holofield } from "../gen/hexfleet/card_pb";
import { SystemStates_State as State } from "../gen/hexfleet/state_pb";
import { DEGREES_PER_STEP } from "../geometry/hex";
import { Dialog } from "../ui/Dialog";
import { FIGURES, type Gloss, SYSTEMS } from "./glossary";
import { RuleLink } from "./RuleLink";

/** Every figure of the selected ship, with what it means. */
export function ShipSheet({ close }: { close: () => void }) {
  const { selection, scene } = useBattle();
  const ship = selection.ship.value;
  if (!ship) return null;
  const { card, bridge } = ship;
  const { fleets, round, setup } = scene.value;
  const figures: Record<keyof typeof FIGURES, string | number | undefined> = {
    HP: `${ship.hp} of ${card.hp}`,
    Hull: `${ship.hull} of ${card.hull}`,
    Shields: `${ship.shieldLevel} of ${card.shieldLevels}`,
    Armour: armourText(card),
    Power: bridge && `${bridge.power} of ${card.power}`,
    Speed: `${ship.speed}, top speed ${card.topSpeed}`,
    Turn: `${card.turnSteps * DEGREES_PER_STEP}°`,
    Holofield: card.holofield ? Holofield[card.holofield].toLowerCase() : undefined,
    Points: card.points,
    "Fleet HP": fleets[ship.side]?.hp,
    Round: `${round} of ${setup.roundLimit}`,
  };
  return (
    <Dialog title={`${ship.name}, ${card.name}`} class="explained" close={close}>
      <dl>
        {Object.entries(figures).map(
          ([name, value]) =>
            value !== undefined && (
              <Entry
                key={name}
                {...{ name, value }}
                gloss={FIGURES[name as keyof typeof FIGURES]}
              />
            ),
        )}
      </dl>
      <h2 class="capitals">Systems</h2>
      <dl>
        {card.systems.map(({ name, summary, type }, system) => {
          const stores = (bridge?.ammunition ?? [])
            .filter((held) => held.system === system)
            .map(({ left, kind }) => `${left} ${kind} left`);
          const state = ship.systems[system] === State.BROKEN ? "broken" : summary;
          const value = [state, ...stores].filter(Boolean).join(" · ");
          return <Entry key={system} {...{ name, value }} gloss={SYSTEMS[type]} />;
        })}
      </dl>
    </Dialog>
  );
}

function Entry({ name, value, gloss }: { name: string; value: string | number; gloss?: Gloss }) {
  return (
    <div>
      <dt>
        {name} <strong class="toned">{value}</strong>
      </dt>
      <dd class="dim">{gloss?.[0]}</dd>
      <dd class="cited">{gloss && <RuleLink rule={gloss[1]} />}</dd>
    </div>
  );
}
