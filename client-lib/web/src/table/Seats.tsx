import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import { useLive, useSession } from "../battle/live";
import { isAwaited } from "../battle/scene";
import type { TableAction } from "../battle/session";
import { toneClass, toneOf } from "../battle/viewer";
import type { SeatState } from "../gen/hexfleet/state_pb";
import { Lineup } from "../home/ScenarioCard";
import { PlayerName } from "../people/PlayerName";
import { IconButton } from "../ui/IconButton";
import { Menu } from "../ui/Menu";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";
import { useGuard } from "../ui/useGuard";
import { capital } from "../words/format";
import { RemoveDialog } from "./RemoveDialog";

/** The seats, grouped by side. */
export function Seats({ sit }: { sit: (seat: number) => void }) {
  const { scene, viewer } = useBattle();
  const { setup, seats, table } = scene.value;
  const offer = useSession().catalogue.value?.scenarios.find(
    (each) => each.setup?.scenario === setup.scenario,
  );
  return (
    <>
      {setup.sides.map(({ name }, side) => (
        <section key={side} class={`panel team ${toneClass(viewer.value, side)}`} aria-label={name}>
          <header>
            <h2 class="marked clip">{name}</h2>
            {offer && !table.settings?.points && (
              <Lineup
                seats={offer.seats.filter((seat) => seat.side === side)}
                tone={toneOf(viewer.value, side)}
              />
            )}
          </header>
          <ul>
            {seats.map(
              (seat, index) =>
                seat.side === side && <Seat key={index} seat={seat} index={index} sit={sit} />,
            )}
          </ul>
        </section>
      ))}
    </>
  );
}

function Seat(props: { seat: SeatState; index: number; sit: (seat: number) => void }) {
  const { seat, index } = props;
  const { session, fleet } = useLive();
  const [removing, setRemoving] = useState<SeatState>();
  const guard = useGuard(seat.player, seat.name);
  const { table } = session.scene.value;
  const { problem, run } = useAction();
  const act = (action: TableAction) => run(() => session.act(action));
  const own = session.seated.value?.seat;
  const owning = own === table.owner;
  const roles = [index === own && "you", index === table.owner && "owner"].filter(Boolean);
  const move = async () => {
    // The server moves the fleet that it has. One that it refuses follows as a draft.
    await Promise.allSettled([fleet.flush()]);
    await session.act({ case: "moveTo", value: index });
  };
  const sit = () => (own === undefined ? props.sit(index) : run(move));
  const remove = () => (seat.player ? setRemoving(seat) : act({ case: "clearSeat", value: index }));
  return (
    <li aria-label={`Seat ${index + 1}`}>
      <div class={seat.name ? "place" : "place open"} {...guard}>
        {seat.name ? (
          <>
            <PlayerName who={seat} link="tab" />
            <small class="dim">{roles.join(", ")}</small>
            <Status seat={seat} ready={!isAwaited(session.scene.value, index)} />
            {owning && index !== own && (
              <IconButton icon="cross" label={`Remove ${seat.name}`} press={remove} />
            )}
          </>
        ) : (
          <>
            <span class="dim vacancy">Open seat</span>
            {(own !== undefined || table.settings?.listed) && (
              <button type="button" class="button" onClick={sit}>
                {own === undefined ? "Sit here" : "Move here"}
              </button>
            )}
            {owning && !table.settings?.rated && (
              <BotMenu
                face="Add a bot"
                pick={(bot) => act({ case: "seatBot", value: { seat: index, bot } })}
              />
            )}
          </>
        )}
      </div>
      <Problem text={problem} />
      {removing && <RemoveDialog who={removing} close={() => setRemoving(undefined)} />}
    </li>
  );
}

function Status({ seat, ready }: { seat: SeatState; ready: boolean }) {
  const away = !seat.connected && seat.player !== "";
  if (!ready) return <small class={away ? "fault" : "plan"}>{away ? "Away" : "Not ready"}</small>;
  return (
    <small class="done">
      <Icon name="tick" /> {away ? "Ready, away" : "Ready"}
    </small>
  );
}

/** A button that picks one of the server's bots, and asks which only if there are several. */
export function BotMenu({ face, pick }: { face: string; pick: (bot: string) => void }) {
  const bots = useSession().catalogue.value?.bots ?? [];
  const choice = (bot: string, label: string, look?: string) => (
    <button key={bot} type="button" class={look} onClick={() => pick(bot)}>
      {label}
    </button>
  );
  if (bots.length < 2) return bots[0] ? choice(bots[0], face, "button") : null;
  return (
    <Menu class="button" face={face}>
      {bots.map((bot) => choice(bot, capital(bot)))}
    </Menu>
  );
}
