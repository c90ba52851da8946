import { useBattle } from "../battle/battle";
import { useLive } from "../battle/live";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";
import { waitingText } from "../words/people";
import { BotMenu } from "./Seats";

/** The foot of the table: what holds the battle up, and what the visitor can do about it. */
export function ReadyPanel({ sit }: { sit: () => void }) {
  const { session, readiness, fleet } = useLive();
  const { scene, sheet } = useBattle();
  const { problem, run } = useAction();
  const { seats, table } = scene.value;
  const own = session.seated.value?.seat;
  const owning = own === table.owner;
  const open = seats.some(({ name }) => !name);
  const mustSay = own !== undefined && !readiness.confirmed.value && !readiness.automatic.value;
  const fit = fleet.accepted.value && fleet.ships.value.length > 0;
  const start = (bot: string) => {
    readiness.declare();
    run(() => session.act({ case: "start", value: bot }));
  };
  return (
    <section class="ready-panel" aria-label="Start">
      <p role="status">
        {mustSay && !fleet.ships.value.length
          ? "Buy a fleet, then say that you are ready."
          : waitingText(scene.value, own) ||
            (mustSay ? "The battle begins when you are ready." : "Getting ready…")}
      </p>
      <Problem text={problem || (sheet.refusal.value?.message ?? "")} />
      <div class="actions">
        {mustSay && (
          <button
            type="button"
            class="button primary"
            disabled={!fit}
            onClick={() => readiness.declare()}
          >
            Ready
          </button>
        )}
        {own === undefined && open && table.settings?.listed && (
          <button type="button" class="button primary" onClick={() => sit()}>
            Sit down
          </button>
        )}
        {owning && open && fit && !table.settings?.rated && (
          <BotMenu face="Start with bots" pick={start} />
        )}
        {own !== undefined && (
          <button
            type="button"
            class="button"
            onClick={() => run(() => session.act({ case: "leave", value: {} }))}
          >
            {owning ? "Close the table" : "Leave"}
          </button>
        )}
      </div>
    </section>
  );
}
