import { useBattle } from "../battle/battle";
import { useLive } from "../battle/live";
import type { SeatState } from "../gen/hexfleet/state_pb";
import { Offer_Kind as Kind } from "../gen/hexfleet/table_pb";
import { useAction } from "../ui/useAction";
import { count } from "../words/format";
import { listed } from "../words/people";
import { Warning } from "./Notices";
import { useOffer } from "./offers";

/** What the people at the table are doing: a pause, offers, and the player's own absence. */
export function TableNotices() {
  const { session, clock } = useLive();
  const own = session.seat.value;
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
  const resume = () => run(() => session.act({ case: "resume", value: {} }));
  return (
    <p class="question">
      <span>{problem || "The clock is paused by agreement."}</span>
      {useBattle().viewer.value.seat !== undefined && (
        <button type="button" class="button planned" onClick={resume}>
          Resume
        </button>
      )}
    </p>
  );
}

function OfferNotice({ kind, what }: { kind: Kind; what: string }) {
  const { made, others, problem, make, withdraw } = useOffer(kind);
  const playing = useBattle().viewer.value.seat !== undefined;
  if (!made && !others.length) return null;
  const offer = made
    ? `You have offered ${what}.`
    : `${listed(others)} ${others.length > 1 ? "offer" : "offers"} ${what}.`;
  return (
    <p class="question">
      <span>{problem || offer}</span>
      {playing && !made && (
        <button type="button" class="button planned" aria-label={`Accept ${what}`} onClick={make}>
          Accept
        </button>
      )}
      {playing && (
        <button type="button" class="button" onClick={withdraw}>
          {made ? "Withdraw" : "Decline"}
        </button>
      )}
    </p>
  );
}
