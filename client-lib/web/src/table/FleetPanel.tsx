import { useMemo, useState } from "preact/hooks";
import { ShipBadge } from "../art/ShipArt";
import { useLive } from "../battle/live";
import type { ShipCard } from "../gen/hexfleet/card_pb";
import { IconButton } from "../ui/IconButton";
import { lazy } from "../ui/lazy";
import { Problem } from "../ui/Problem";
import { useGuard } from "../ui/useGuard";
import { Shipyard } from "./Shipyard";

const SavedPicker = lazy(async () => (await import("../shipyard/SavedPicker")).SavedPicker);

const MOST_NAME_CHARACTERS = 40;

/** The ships on sale and the seat's own designs, by id. */
export function useCards(): Map<string, ShipCard> {
  const { session, fleet } = useLive();
  const lists = [
    session.catalogue.value?.ships,
    session.seated.value?.fleet?.cards,
    fleet.brought.value,
  ];
  return useMemo(
    () => new Map(lists.flatMap((cards = []) => cards.map((card) => [card.id, card]))),
    lists,
  );
}

/** The seat's ships: to buy and name if there are points, and to pick for placing. */
export function FleetPanel() {
  const { session, fleet } = useLive();
  const cards = useCards();
  const [shopping, setShopping] = useState(false);
  const [picking, setPicking] = useState(false);
  const { limit = 0, zone, ships: kept = [] } = session.seated.value?.fleet ?? {};
  const ships = fleet.ships.value;
  const refusal = fleet.refusal.value;
  // After a sale the next ship's row takes the place of the one that was sold.
  const guard = useGuard(ships.length);
  const cost = ships.reduce((sum, { ship }) => sum + (cards.get(ship)?.points ?? 0), 0);
  const verdict = (
    <>
      <p class="budget" role="status">
        <span>
          <b class={refusal ? "fault" : ""}>{cost}</b> of {limit} points
        </span>
        <meter value={cost} max={limit} aria-label="Points spent" />
      </p>
      <Problem text={refusal?.message ?? ""} />
    </>
  );
  return (
    <section class="panel fleet-panel" aria-label="Your fleet" aria-busy={!fleet.accepted.value}>
      <header>
        <h2>Your fleet</h2>
        {refusal && kept.length > 0 && (
          <button type="button" class="button" onClick={() => fleet.discard()}>
            Back to the last legal fleet
          </button>
        )}
        {limit > 0 && (
          <button type="button" class="button" onClick={() => setPicking(true)}>
            From your shipyard
          </button>
        )}
        {limit > 0 && (
          <button
            type="button"
            class={ships.length ? "button planned" : "button primary"}
            onClick={() => setShopping(true)}
          >
            Buy ships
          </button>
        )}
      </header>
      {limit > 0 ? verdict : <Problem text={refusal?.message ?? ""} />}
      <ul {...guard}>
        {ships.map(({ ship, name }, index) => {
          const card = cards.get(ship);
          const label = name || (card?.name ?? ship);
          return (
            <li key={index} class={refusal?.ship === index ? "at-fault" : ""}>
              <button
                type="button"
                class="button pick"
                aria-label={`Place ${label}`}
                aria-pressed={Boolean(zone?.coordinates.length) && fleet.selected.value === index}
                disabled={!zone?.coordinates.length}
                onClick={() => {
                  fleet.selected.value = index;
                }}
              >
                {card && <ShipBadge card={card} foe={false} />}
              </button>
              <div>
                {limit ? (
                  <input
                    aria-label={`Name of ship ${index + 1}`}
                    key={name}
                    maxLength={MOST_NAME_CHARACTERS}
                    defaultValue={name}
                    onChange={({ currentTarget }) =>
                      fleet.change(index, { name: currentTarget.value })
                    }
                  />
                ) : (
                  <strong class="clip">{name}</strong>
                )}
                <small class="dim kind">
                  <span class="clip">{card?.name}</span> · {card?.points} points
                </small>
              </div>
              {limit > 0 && (
                <IconButton
                  icon="cross"
                  label={`Sell ${label}`}
                  press={() => fleet.remove(index)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {shopping && (
        <Shipyard cards={session.catalogue.value?.ships ?? []} close={() => setShopping(false)}>
          {verdict}
        </Shipyard>
      )}
      {picking && (
        <SavedPicker
          link={session.link}
          ownDesigns={session.scene.value.table.settings?.ownDesigns ?? false}
          bought={ships.length}
          picked={(...brought) => fleet.bring(...brought)}
          close={() => setPicking(false)}
        />
      )}
    </section>
  );
}
