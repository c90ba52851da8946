import { useEffect, useRef } from "preact/hooks";
import { ShipBadge } from "../art/ShipArt";
import { type Battle, useBattle } from "../battle/battle";
import { isSeen, type Ship } from "../battle/scene";
import { commands, toneClass, toneOf } from "../battle/viewer";
import { count } from "../words/format";

/** The ships in sight, the player's own first: the order of the tabs and of the number keys. */
export function tabbedShips({ scene, viewer }: Battle): Ship[] {
  const rank = (ship: Ship) =>
    commands(viewer.value, ship) ? -1 : toneOf(viewer.value, ship.side);
  return scene.value.ships.filter(isSeen).sort((a, b) => rank(a) - rank(b));
}

function Status({ ship }: { ship: Ship }) {
  const { previews, sheet } = useBattle();
  const plan = previews.planOf(ship.id);
  const { fire, standing } = sheet.of(ship);
  if (plan?.hazard || plan?.launches.some(({ warning }) => warning))
    return <small class="fault">hazard</small>;
  if (plan?.decisions.length) return <small class="plan">shot ready</small>;
  if (fire.length) return <small class="done">{count(fire.length, "order")}</small>;
  // A task is not firing, and gives no ship away (§10.6).
  if (plan?.atWill.some(({ task }) => !task)) return <small class="toned">firing</small>;
  return standing.turns.some(({ steps }) => steps) ? <small class="dim">turning</small> : null;
}

export function ShipTabs() {
  const battle = useBattle();
  const { selection, viewer } = battle;
  const ships = tabbedShips(battle);
  const tabs = useRef<HTMLElement>(null);
  useEffect(() => {
    tabs.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [selection.ship.value?.id]);
  return (
    <nav ref={tabs} class="ship-tabs" aria-label="Ships">
      {ships.map((ship, index) => {
        const own = commands(viewer.value, ship);
        const selected = ship === selection.ship.value;
        const named = own || selected || ships.length <= 6;
        return (
          <button
            key={ship.id}
            type="button"
            class={toneClass(viewer.value, ship.side)}
            aria-label={ship.name}
            aria-current={selected}
            title={`${ship.name}, ${ship.card.name}`}
            onClick={() => selection.select(ship.id)}
          >
            {own && index < 6 && <kbd>{index + 1}</kbd>}
            <ShipBadge card={ship.card} foe={toneOf(viewer.value, ship.side) > 0} />
            {named && <strong class={own || selected ? "" : "dim"}>{ship.name}</strong>}
            {own && <Status ship={ship} />}
          </button>
        );
      })}
    </nav>
  );
}
