import { useEffect, useMemo, useState } from "preact/hooks";
import { BattleContext } from "../battle/battle";
import { joinBattle, LiveContext } from "../battle/live";
import type { Ticket } from "../battle/session";
import { BattleScreen } from "../hud/BattleScreen";
import { Outage } from "../hud/Notices";
import { StreamScreen } from "../hud/StreamScreen";
import { token } from "../net/identity";
import { TableScreen } from "../table/TableScreen";
import { Barred, Gate, JoinForm } from "./Gates";
import { heldSeats } from "./heldSeats";
import type { BattleRoute } from "./route";

const NAME_REFUSALS = ["bad-name", "name-taken"];

/** Gets the visitor into a battle: to their seat, to an open one, or as a spectator. */
export function BattlePage({ route }: { route: BattleRoute }) {
  const { battle, invite, sit, watch, stream } = route;
  const ticketWith = (more: Partial<Ticket>): Ticket => {
    const held = watch ? undefined : heldSeats().find((seat) => seat.battle === battle);
    return { battle, invite, sit, watch, seatToken: held?.token, ...more };
  };
  const [ticket, setTicket] = useState(() =>
    invite && !token.peek() ? undefined : ticketWith({}),
  );
  const enter = (more: Partial<Ticket>) => setTicket(ticketWith(more));
  if (!ticket) return <JoinForm join={(name) => enter({ name })} />;
  return <Visit ticket={ticket} stream={stream} enter={enter} />;
}

interface VisitProps {
  ticket: Ticket;
  stream?: boolean;
  enter: (ticket: Partial<Ticket>) => void;
}

function Visit({ ticket, stream, enter }: VisitProps) {
  const live = useMemo(() => joinBattle(ticket), [ticket]);
  useEffect(() => live.close, [live]);
  const { battle } = live;
  const { link } = live.session;
  const barred = live.session.barred.value;

  if (barred && NAME_REFUSALS.includes(barred.code)) {
    const join = (name: string) => enter({ name });
    return <JoinForm join={join} name={ticket.name} problem={barred.message} />;
  }
  if (barred) return <Barred refusal={barred} battle={ticket.battle} retry={() => enter(ticket)} />;
  if (!battle.playback.started.value) {
    const lost = link.status.value === "lost";
    return (
      <Gate title={lost ? "The server does not answer. Trying again…" : "Connecting…"}>
        <Outage link={link} />
      </Gate>
    );
  }
  return (
    <LiveContext.Provider value={live}>
      <BattleContext.Provider value={battle}>
        {stream ? (
          <StreamScreen />
        ) : battle.mustering.value ? (
          <TableScreen sit={(seat) => enter({ sit: true, watch: false, seat })} />
        ) : (
          <BattleScreen />
        )}
      </BattleContext.Provider>
    </LiveContext.Provider>
  );
}
