import { useState } from "preact/hooks";
import { useBattle } from "../battle/battle";
import { useLive, useSession } from "../battle/live";
import type { SeatState } from "../gen/hexfleet/state_pb";
import { Offer_Kind as Kind } from "../gen/hexfleet/table_pb";
import { useAction } from "../ui/useAction";
import { useGuard } from "../ui/useGuard";
import { count } from "../words/format";
import { listed } from "../words/people";
import { Warning } from "./Notices";
import { useOffer } from "./offers";

/** What the people at the table are doing: a pause, offers, and the player's own absence. */
export function TableNotices() {
  const { session, clock } = useLive();
  const own = session.seat.value;
  const { result, table } = session.scene.value;
  const { overlay } = useBattle();
  if (result) {
    // The result's own dialog has the rematch too.
    const shown = !table.rematch && overlay.value !== "victory";
    return shown ? <OfferNotice kind={Kind.REMATCH} what="a rematch" /> : null;
  }
  return (
    <>
      {clock.paused.value ? <Pause /> : <OfferNotice kind={Kind.PAUSE} what="a pause" />}
      <OfferNotice kind={Kind.DRAW} what="a draw" />
      {own && !own.conceded && own.standIn && (
        <Warning>A bot has your ships. Commit a sheet to take them back.</Warning>
      )}
      {own && !own.conceded && !own.standIn && own.missed > 0 && (
        <Warning>
          You ran out of time for {count(own.missed, "sheet")}. Three running count as absence.
        </Warning>
      )}
    </>
  );
}

/** How things stand with a seat that is not simply playing. Empty if it is. */
export function absenceOf({ name, conceded, standIn, missed, trouble }: SeatState): string {
  const state = conceded
    ? `${name} has left the battle${standIn ? ", and a bot stands in" : ""}.`
    : standIn
      ? `A bot stands in for ${name}.`
      : missed > 0 && `${name} has missed ${count(missed, "sheet")}.`;
  return [state, trouble && `${name}: ${trouble}`].filter(Boolean).join(" ");
}

function Pause() {
  const { session } = useLive();
  const { problem, run } = useAction();
  const guard = useGuard();
  const playing = useBattle().viewer.value.seat !== undefined;
  const { clock, seats } = session.scene.value;
  const resume = () => run(() => session.act({ case: "resume", value: {} }));
  if (clock?.resuming) {
    const away = seats.filter((seat) => !seat.connected && !seat.conceded && !seat.standIn);
    const left = Number(clock.deadline) - session.link.playTime.value.ms;
    return (
      <p class="question">
        Waiting for {listed(away.map(({ name }) => name))} to come back. The clock runs again in{" "}
        {roughly(left)}, if not before.
      </p>
    );
  }
  return (
    <p class="question">
      <span>{problem || "The clock is paused by agreement."}</span>
      {playing && (
        <button type="button" class="button planned" onClick={resume} {...guard}>
          Resume
        </button>
      )}
    </p>
  );
}

function Declined({ text }: { text: string }) {
  const [read, setRead] = useState(false);
  if (read) return null;
  return (
    <p class="question">
      <span>{text}</span>
      <button type="button" class="button" onClick={() => setRead(true)}>
        OK
      </button>
    </p>
  );
}

function roughly(ms: number): string {
  const minutes = Math.max(1, Math.round(ms / 60_000));
  return minutes > 90 ? count(Math.round(minutes / 60), "hour") : count(minutes, "minute");
}

function OfferNotice({ kind, what }: { kind: Kind; what: string }) {
  const { made, others, decliner, problem, guard, make, withdraw } = useOffer(kind);
  const { seated } = useSession();
  const { viewer } = useBattle();
  const playing = (kind === Kind.REMATCH ? seated : viewer).value?.seat !== undefined;
  if (!made && !others.length) {
    return decliner ? <Declined text={`${decliner} has declined ${what}.`} /> : null;
  }
  const offer = made
    ? `You have offered ${what}.`
    : `${listed(others)} ${others.length > 1 ? "offer" : "offers"} ${what}.`;
  return (
    <p class="question" {...guard}>
      <span>{problem || offer}</span>
      {playing && (
        <span class="answers">
          {!made && (
            <button
              type="button"
              class="button planned"
              aria-label={`Accept ${what}`}
              onClick={make}
            >
              Accept
            </button>
          )}
          <button type="button" class="button" onClick={withdraw}>
            {made ? "Withdraw" : "Decline"}
          </button>
        </span>
      )}
    </p>
  );
}
