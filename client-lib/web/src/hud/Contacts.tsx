import { useBattle } from "../battle/battle";
import { isShip, type Ship, shipById, type Unit, unitsInSight } from "../battle/scene";
import { fleetOf, isEnemy, toneClass } from "../battle/viewer";
import { ChoiceButton } from "../dock/ChoiceButton";
import { HelmCard } from "../dock/HelmCard";
import { WeaponCard } from "../dock/WeaponCard";
import { ShipState_Presence as Presence } from "../gen/hexfleet/state_pb";
import { rangeBetween } from "../geometry/hex";
import { EnemyActions } from "../map/OddsCard";
import { choiceAgainst } from "../orders/gunnery";
import { Dialog } from "../ui/Dialog";
import { factsOf, foundText } from "../words/contacts";
import { unitName } from "../words/format";
import { chanceText } from "../words/odds";
import { ClockFace } from "./ClockFace";
import { Announcer, Narration } from "./Narration";
import { CommitButton, RunUntil } from "./OrderPanel";
import "./contacts.css";

/** The map as a list, from which every order can be given. */
export function Contacts({ close }: { close: () => void }) {
  const { scene, viewer, selection, gunnery, sheet } = useBattle();
  const from = selection.ship.value;
  const commanded = selection.commanded.value;
  const fleet = fleetOf(viewer.value, scene.value);
  const rank = (unit: Unit) => (from ? rangeBetween(from, unit) : 0);
  const lost = scene.value.ships.filter(({ presence }) => presence === Presence.LAST_SEEN);
  const units = unitsInSight(scene.value).sort((a, b) => rank(a) - rank(b));
  const hazard = selection.plan.value?.hazard;
  return (
    <Dialog title="Contacts" class="contacts" close={close}>
      {fleet.length > 0 && (
        <label class="target-picker dim">
          Orders for
          <select
            value={commanded?.id ?? ""}
            onChange={({ currentTarget }) => selection.select(Number(currentTarget.value))}
          >
            {fleet.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <ul aria-label={from ? `Nearest to ${from.name} first` : "In sight"}>
        {[...units, ...lost].map((unit) => (
          <Contact key={unit.id} unit={unit} from={from} />
        ))}
        {scene.value.located.map((found, index) => (
          <li key={`found ${index}`} class="tone-1 foe" aria-label="Unseen ship">
            <p>
              <strong class="marked">Unseen ship</strong>{" "}
              <span class="dim">{foundText(found, from)}</span>
            </p>
          </li>
        ))}
      </ul>
      {commanded && (
        <>
          <h2 class="capitals">Stations of {commanded.name}</h2>
          <div class="posts">
            {gunnery.weapons.value.map((weapon) => (
              <WeaponCard key={`${commanded.id}.${weapon.system}`} weapon={weapon} />
            ))}
            <HelmCard ship={commanded} />
          </div>
          <p class="fault" role="status">
            {hazard} {gunnery.warnings.value.join(" ")} {sheet.refusal.value?.message}
          </p>
          <div class="order-panel">
            <ClockFace />
            <RunUntil />
            <CommitButton />
          </div>
        </>
      )}
      {/* Those behind a dialog are not heard. */}
      <Announcer />
      <Narration />
    </Dialog>
  );
}

function Contact({ unit, from }: { unit: Unit; from?: Ship }) {
  const { scene, viewer, gunnery, previews, selection } = useBattle();
  const track = previews.current.value?.tracks.find((each) => each.unit === unit.id);
  const met = shipById(scene.value, track?.meets);
  const lost = isShip(unit) && unit.presence === Presence.LAST_SEEN;
  const hostile = selection.commanded.value && isEnemy(viewer.value, unit) && !lost;
  return (
    <li class={toneClass(viewer.value, unit.side)} aria-label={unitName(unit)}>
      <p>
        <strong class="marked">{unitName(unit)}</strong>{" "}
        <span class="dim">
          {lost && `last seen in round ${unit.lastSeen.round}: `}
          {factsOf(unit, from, viewer.value)}
        </span>
        {met && ` On course to meet ${met.name} in phase ${track?.points.at(-1)?.phase}.`}
      </p>
      {hostile && (
        <div class="actions">
          {gunnery.weapons.value.map((weapon) => {
            const choice = choiceAgainst(weapon, unit.id);
            if (!gunnery.canOrder(weapon, choice)) return null;
            const chance = choice.odds ? `, ${chanceText(weapon.card, choice.odds)}` : "";
            const words = weapon.card.name + chance + (choice.warning && `. ${choice.warning}`);
            return (
              <ChoiceButton
                key={weapon.system}
                {...{ weapon, choice }}
                name={`${words}: ${choice.label}`}
              >
                {words}
              </ChoiceButton>
            );
          })}
          {isShip(unit) && <EnemyActions ship={unit} />}
        </div>
      )}
    </li>
  );
}
