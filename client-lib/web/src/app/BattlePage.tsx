import { useEffect, useMemo, useState } from "preact/hooks";
import { BattleContext, openBattle } from "../battle/battle";
import type { Ticket } from "../battle/session";
import { BattleScreen } from "../hud/BattleScreen";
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
  const battle = useMemo(() => openBattle(ticket), [ticket]);
  useEffect(() => battle.close, [battle]);
  const { barred, link } = battle.session;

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
    return <Gate title={lost ? "The server does not answer. Trying again…" : "Connecting…"} />;
  }
  return (
    <BattleContext.Provider value={battle}>
      <BattleScreen />
    </BattleContext.Provider>
  );
}
