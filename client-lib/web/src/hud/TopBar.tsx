import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import { isAwaited, isGone } from "../battle/scene";
import { toneClass, toneOf } from "../battle/viewer";
import type { FleetHp } from "../gen/hexfleet/state_pb";
import { Brand } from "../ui/Brand";
import { phone } from "../ui/media";
import { Pips } from "../ui/Pips";
import { isUnderFog } from "../words/fog";
import { captainsOf } from "../words/people";
import "./top-bar.css";

const PHASES = [1, 2, 3, 4, 5, 6];

/** A fleet with more HP than this has a plain bar, since its boxes could not be told apart. */
const MOST_BOXES = 48;

interface TopBarProps {
  clock?: ComponentChildren;
  /** The buttons at its far end. */
  children: ComponentChildren;
}

export function TopBar({ clock, children }: TopBarProps) {
  const { scene, viewer } = useBattle();
  const { fleets, round, phase, setup, mustering } = scene.value;
  const boxes = fleets
    .map((fleet, side) => ({ fleet, side }))
    .sort((a, b) => toneOf(viewer.value, a.side) - toneOf(viewer.value, b.side))
    .map(({ fleet, side }) => <Fleet key={side} fleet={fleet} side={side} />);
  const half = Math.floor(boxes.length / 2);
  return (
    <header class={boxes.length > 2 ? "top-bar crowded" : "top-bar"}>
      <Brand />
      <div class="fleets near">{boxes.slice(0, half)}</div>
      {clock}
      <div class="clockwork">
        <p class="capitals">
          <b>{phase ? `Round ${round}` : mustering ? "Mustering" : "Deployment"}</b>
          {phase > 0 && (
            <span>
              {" "}
              of {setup.roundLimit} · <b>Phase {phase}</b>
            </span>
          )}
        </p>
        <ol aria-hidden="true">
          {PHASES.map((each) => (
            <li key={each} class={each < phase ? "past" : each === phase ? "now" : ""}>
              {each}
            </li>
          ))}
        </ol>
      </div>
      <div class="fleets far">{boxes.slice(half)}</div>
      <div class="tools">{children}</div>
    </header>
  );
}

function Fleet({ fleet, side }: { fleet: FleetHp; side: number }) {
  const { scene, viewer } = useBattle();
  const { setup, ships, mustering } = scene.value;
  const names = captainsOf(scene.value, side);
  const known = ships.filter((ship) => ship.side === side);
  // With closed lists, another side's figures cover only the ships that have been seen (§4.7).
  const partial =
    isUnderFog(scene.value, viewer.value) && !setup.openLists && side !== viewer.value.side;
  const [seat, ...mates] = scene.value.seats.filter((each) => each.side === side);
  const own = side === viewer.value.side && viewer.value.seat !== undefined;
  const sideName = setup.sides[side]?.name;
  return (
    <section class={`fleet ${toneClass(viewer.value, side)}`} aria-label={sideName}>
      <p class="who">
        <strong class="marked clip" title={`${names}: ${sideName}`}>
          <bdi>{phone.value && own ? (mates.length ? "Team" : "You") : names}</bdi>
        </strong>
        {!mates.length && Boolean(seat?.rating) && (
          <small class="dim you">
            {seat?.rating}
            {seat?.provisional && "?"}
          </small>
        )}
        {own && <small class="dim you">{mates.length ? "your side" : "you"}</small>}
        <FleetStatus fleet={fleet} side={side} />
      </p>
      <p class="boxes">
        {fleet.fullHp > MOST_BOXES ? (
          <span class="hp-bar" style={{ "--left": `${(100 * fleet.hp) / fleet.fullHp}%` }} />
        ) : (
          known.map((ship) => (
            <Pips key={ship.id} left={isGone(ship) ? 0 : ship.hp} full={ship.card.hp} />
          ))
        )}
        {!known.length && <small class="dim clip">{mustering ? sideName : "not yet seen"}</small>}
      </p>
      {(ships.length > 0 || fleet.fullHp > 0) && !mustering && (
        <p
          class="total"
          title={partial ? "Only the ships seen so far, as they were last seen" : ""}
        >
          <b>{partial && !fleet.fullHp ? "?" : fleet.hp}</b>
          <span>{partial ? (fleet.fullHp ? `/${fleet.fullHp}+` : "") : `/${fleet.fullHp}`} HP</span>
        </p>
      )}
    </section>
  );
}

function FleetStatus({ fleet, side }: { fleet: FleetHp; side: number }) {
  const {
    live,
    scene: { value: scene },
  } = useBattle();
  const seats = scene.seats
    .map((seat, index) => ({ ...seat, index }))
    .filter((seat) => seat.side === side);
  const awaited = seats.filter(({ index }) => isAwaited(scene, index));
  const status = (look: string, icon: string, text: string) => (
    <small class={`status ${look}`} title={text}>
      {icon && <Icon name={icon} />}
      <span class={icon && "wordy"}>{text}</span>
    </small>
  );
  if (scene.result) return scene.result.winner === side ? status("done", "", "Winner") : null;
  if (fleet.out && scene.ships.length) return status("dim", "", "Out");
  if (!live) return null;
  if (scene.mustering) return null;
  if (seats.every(({ standIn }) => standIn)) return status("dim", "bot", "Stand-in");
  if (awaited.some(({ connected, bot }) => !connected && !bot)) return status("fault", "", "Away");
  return awaited.length ? status("plan", "helm", "Plotting") : status("done", "tick", "Committed");
}
