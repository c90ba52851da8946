import { useBattle } from "../battle/battle";
import { toneClass } from "../battle/viewer";
import { IconButton } from "../ui/IconButton";
import { HelmCard } from "./HelmCard";
import { ExplainShip, Innards, ShipName, TargetPicker, Vitals } from "./ShipPanel";
import { ShipTabs } from "./ShipTabs";
import { WeaponCard, WeaponChip } from "./WeaponCard";
import "./dock.css";

/** With more weapons than this, only the selected one has a card and the rest are chips. */
const MOST_CARDS = 3;

/** The selected ship, along the foot of a wide screen. */
export function Dock() {
  const { selection, gunnery, viewer, sheet } = useBattle();
  const ship = selection.ship.value;
  const commanded = selection.commanded.value;
  const weapons = gunnery.weapons.value;
  const selected = gunnery.weapon.value;
  const allCards = commanded && weapons.length <= MOST_CARDS;
  const cards = allCards ? weapons : weapons.filter((weapon) => commanded && weapon === selected);
  return (
    <section
      class={viewer.value.seat === undefined ? "dock spectating" : "dock"}
      aria-label="Selected ship"
    >
      <header>
        <ShipTabs />
        <TargetPicker />
        {commanded && (
          <IconButton
            icon="undo"
            label="Undo (Z)"
            disabled={!sheet.canUndo.value}
            press={() => sheet.undo()}
          />
        )}
      </header>
      {ship && (
        <div class={`stations ${toneClass(viewer.value, ship.side)}`}>
          <div class="ship-panel">
            <header>
              <ShipName ship={ship} />
              <ExplainShip />
            </header>
            <Innards ship={ship} />
            <Vitals ship={ship} />
          </div>
          {!allCards && (
            <div class={commanded ? "chips" : "chips inspected"}>
              {weapons.map((weapon) => (
                <WeaponChip key={weapon.system} weapon={weapon} />
              ))}
            </div>
          )}
          {cards.map((weapon) => (
            <WeaponCard key={`${ship.id}.${weapon.system}`} weapon={weapon} />
          ))}
          {commanded && <HelmCard ship={commanded} />}
        </div>
      )}
    </section>
  );
}
