import { useState } from "preact/hooks";
import { useBattle } from "../battle/battle";
import { useLive } from "../battle/live";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";
import { useGuard } from "../ui/useGuard";
import { waitingText } from "../words/people";
import { BotMenu } from "./Seats";

/** The foot of the table: what holds the battle up, and what the visitor can do about it. */
export function ReadyPanel({ sit }: { sit: () => void }) {
  const { session, readiness, fleet } = useLive();
  const { scene } = useBattle();
  const { problem, run } = useAction();
  const [leaving, setLeaving] = useState(false);
  const { seats, table } = scene.value;
  const own = session.seated.value?.seat;
  const owning = own === table.owner;
  const open = seats.some(({ name }) => !name);
  const ready = readiness.confirmed.value;
  const says = own !== undefined && !readiness.automatic.value;
  const mustSay = says && !ready;
  // An edit that the server has yet to judge must not disable the click that ended it.
  const fit = !fleet.refusal.value && fleet.ships.value.length > 0;
  const guard = useGuard(own, says, ready, open);
  const withFleet = (then: () => unknown) => run(() => fleet.flush().then(then));
  const leave = () => session.act({ case: "leave", value: {} });
  const bought = Boolean(table.settings?.points) && fleet.ships.value.length > 0;
  const leaveWords = owning ? "Close the table" : "Leave";
  return (
    <section class="ready-panel" aria-label="Start">
      <p role="status">
        {mustSay && !fleet.ships.value.length
          ? "Buy a fleet, then say that you are ready."
          : waitingText(scene.value, own) ||
            (mustSay ? "The battle begins when you are ready." : "Getting ready…")}
      </p>
      <Problem text={problem || readiness.problem.value} />
      <div class="actions" {...guard}>
        {mustSay && (
          <button
            type="button"
            class="button primary"
            disabled={!fit}
            onClick={() => withFleet(() => readiness.declare())}
          >
            Ready
          </button>
        )}
        {says && ready && (
          <button type="button" class="button" onClick={() => run(() => readiness.withdraw())}>
            Not ready
          </button>
        )}
        {own === undefined && open && table.settings?.listed && (
          <button type="button" class="button primary" onClick={() => sit()}>
            Sit down
          </button>
        )}
        {owning && open && fit && !table.settings?.rated && (
          <BotMenu
            face="Start with bots"
            pick={(bot) => withFleet(() => readiness.startWith(bot))}
          />
        )}
        {own !== undefined && (
          <button
            type="button"
            class="button"
            onClick={() => (owning || bought ? setLeaving(true) : run(leave))}
          >
            {leaveWords}
          </button>
        )}
      </div>
      {leaving && (
        <Dialog
          title={owning ? "Close the table?" : "Leave the table?"}
          close={() => setLeaving(false)}
        >
          <p>
            {owning
              ? "Everyone at it is sent away, and its links stop working."
              : "You give up your seat."}
            {bought && " The fleet that you bought here is not kept."}
          </p>
          <Form action={leaveWords} tone="danger" submit={leave} cancel={() => setLeaving(false)} />
        </Dialog>
      )}
    </section>
  );
}
