import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useBattle } from "../battle/battle";
import { fleetOf, toneClass } from "../battle/viewer";
import { clamp } from "../geometry/plane";
import { OddsCard } from "../map/OddsCard";
import { after } from "../orders/selection";
import { IconButton } from "../ui/IconButton";
import { useGuard } from "../ui/useGuard";
import { HelmCard, HelmChip } from "./HelmCard";
import { ExplainShip, Innards, ShipName, TargetPicker, Vitals } from "./ShipPanel";
import { tabbedShips } from "./ShipTabs";
import { WeaponCard, WeaponChip } from "./WeaponCard";
import "./drawer.css";

const [LOW, MIDDLE, HIGH] = [0, 1, 2];
/** In pixels: a press on the grip that moves further is a swipe. */
const SWIPE = 20;

/** The phone's bottom sheet. Raised, it shows the deck plan and `log`; lowered, only `children`. */
export function Drawer({ log, children }: { log: ComponentChildren; children: ComponentChildren }) {
  const { selection, viewer } = useBattle();
  const [level, setLevel] = useState<number>(MIDDLE);
  const grip = useRef({ from: 0, swiped: false });
  const ship = selection.ship.value;
  return (
    <section class={level === HIGH ? "drawer raised" : "drawer"} aria-label="Selected ship">
      <button
        type="button"
        class="drawer-grip"
        aria-label="Deck plan and log"
        aria-expanded={level === HIGH}
        onPointerDown={({ currentTarget, pointerId, clientY }) => {
          currentTarget.setPointerCapture(pointerId);
          grip.current = { from: clientY, swiped: false };
        }}
        onPointerUp={({ clientY }) => {
          const rise = grip.current.from - clientY;
          grip.current.swiped = Math.abs(rise) > SWIPE;
          if (grip.current.swiped) setLevel(clamp(level + Math.sign(rise), LOW, HIGH));
        }}
        onClick={() => grip.current.swiped || setLevel(level === MIDDLE ? HIGH : MIDDLE)}
      />
      {ship && level > LOW && (
        <div class={`drawer-ship ${toneClass(viewer.value, ship.side)}`}>
          <ShipHeader />
          {level === HIGH ? (
            <>
              <Innards ship={ship} />
              <div class="drawer-tools">
                <TargetPicker />
                <ExplainShip />
              </div>
            </>
          ) : (
            <Stations />
          )}
        </div>
      )}
      {level === HIGH && log}
      {children}
    </section>
  );
}

function ShipHeader() {
  const battle = useBattle();
  const { selection, viewer, scene, sheet } = battle;
  const ship = selection.ship.value;
  const fleet = fleetOf(viewer.value, scene.value);
  const ships = fleet.length ? fleet : tabbedShips(battle);
  const guard = useGuard(sheet.canUndo.value);
  const step = (by: number) => selection.select(after(ships, ship, by)?.id);
  if (!ship) return null;
  return (
    <header>
      <div>
        <ShipName ship={ship} />
        <Vitals ship={ship} />
      </div>
      <span style="display: contents" {...guard}>
        {sheet.canUndo.value ? (
          <IconButton icon="undo" label="Undo" press={() => sheet.undo()} />
        ) : (
          <IconButton icon="left" label="Previous ship" press={() => step(-1)} />
        )}
      </span>
      <IconButton icon="right" label="Next ship" press={() => step(1)} />
    </header>
  );
}

function Stations() {
  const { selection, gunnery } = useBattle();
  const ship = selection.commanded.value;
  const weapon = selection.atHelm.value ? undefined : gunnery.weapon.value;
  return (
    <>
      <div class="chip-row">
        {ship && <HelmChip />}
        <div class="chips">
          {gunnery.weapons.value.map((each) => (
            <WeaponChip key={each.system} weapon={each} />
          ))}
        </div>
      </div>
      {ship && (
        <div class="drawer-station">
          {weapon ? (
            <WeaponCard key={`${ship.id}.${weapon.system}`} weapon={weapon} />
          ) : (
            <HelmCard ship={ship} />
          )}
          <OddsCard />
        </div>
      )}
    </>
  );
}
