import type { ComponentChildren } from "preact";
import { ShipBadge } from "../art/ShipArt";
import { useLive } from "../battle/live";
import { SystemCard_Control as Control, type ShipCard } from "../gen/hexfleet/card_pb";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";

interface ShipyardProps {
  cards: ShipCard[];
  close: () => void;
  /** What the fleet costs, and what the server makes of it. */
  children: ComponentChildren;
}

export function Shipyard({ cards, close, children }: ShipyardProps) {
  const { fleet } = useLive();
  const ids = fleet.ships.value.map(({ ship }) => ship);
  return (
    <Dialog title="Buy ships" class="shipyard" close={close}>
      <ul>
        {cards.map((card) => {
          const owned = ids.filter((id) => id === card.id).length;
          const weapons = card.systems.filter(({ control }) => control !== Control.NONE);
          return (
            <li key={card.id}>
              <ShipBadge card={card} foe={false} />
              <div>
                <strong>
                  {card.name} <span class="toned">{card.points}</span>
                </strong>
                <small class="dim">
                  {card.hp} HP · shields {card.shieldLevels} · speed {card.topSpeed} ·{" "}
                  {[...new Set(weapons.map(({ name }) => name))].join(", ") || "unarmed"}
                </small>
              </div>
              <IconButton
                icon="minus"
                label={`One ${card.name} fewer`}
                disabled={!owned}
                press={() => fleet.remove(ids.lastIndexOf(card.id))}
              />
              <b class={owned ? "" : "dim"}>{owned}</b>
              <IconButton icon="plus" label={`Buy ${card.name}`} press={() => fleet.add(card.id)} />
            </li>
          );
        })}
      </ul>
      <footer>
        <div>{children}</div>
        <button type="button" class="button primary" onClick={close}>
          Done
        </button>
      </footer>
    </Dialog>
  );
}
