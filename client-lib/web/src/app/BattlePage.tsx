import { useEffect, useMemo, useState } from "preact/hooks";
import { BattleContext } from "../battle/battle";
import { joinBattle, SessionContext } from "../battle/live";
import type { Ticket } from "../battle/session";
import { BattleScreen } from "../hud/BattleScreen";
import { Outage } from "../hud/Notices";
import { Barred, Gate, JoinForm } from "./Gates";
import { seatFor } from "./heldSeats";
import type { BattleRoute } from "./route";

/** Gets the visitor into a battle: by token, by invite or as a spectator. */
export function BattlePage({ route }: { route: BattleRoute }) {
  const ticketFor = (name?: string): Ticket => ({ ...route, ...seatFor(route), name });
  const [ticket, setTicket] = useState(() =>
    route.invite && !seatFor(route) ? undefined : ticketFor(),
  );
  const enter = (name?: string) => setTicket(ticketFor(name));
  return ticket ? <Visit ticket={ticket} enter={enter} /> : <JoinForm join={enter} />;
}

function Visit({ ticket, enter }: { ticket: Ticket; enter: (name?: string) => void }) {
  const { session, battle, close } = useMemo(() => joinBattle(ticket), [ticket]);
  useEffect(() => close, [close]);
  const { barred, link } = session;

  if (barred.value?.code === "bad-name") {
    return <JoinForm join={enter} problem={barred.value.message} />;
  }
  if (barred.value) {
    return (
      <Barred refusal={barred.value} battle={ticket.battle} retry={() => enter(ticket.name)} />
    );
  }
  if (!battle.playback.started.value) {
    const lost = link.status.value === "lost";
    return (
      <Gate title={lost ? "The server does not answer. Trying again…" : "Connecting…"}>
        <Outage link={link} />
      </Gate>
    );
  }
  return (
    <SessionContext.Provider value={session}>
      <BattleContext.Provider value={battle}>
        <BattleScreen />
      </BattleContext.Provider>
    </SessionContext.Provider>
  );
}
