import { hashOf } from "../app/route";
import { type GameEntry, type Listing, Listing_Stage as Stage } from "../gen/hexfleet/lobby_pb";
import { type BattleResult, BattleResult_Reason as Reason } from "../gen/hexfleet/state_pb";
import { isDue, progressOf, seatsOf } from "../home/listings";
import { isVoid } from "../hud/results";
import { dayText } from "../ui/dates";
import { PlayerName } from "./PlayerName";
import "./people.css";

const REASONS: Record<Reason, string> = {
  [Reason.LAST_FLEET]: "fought to the end",
  [Reason.GOAL]: "goal reached",
  [Reason.ROUND_LIMIT]: "round limit",
  [Reason.RESIGNATION]: "resignation",
  [Reason.FORFEIT]: "forfeit",
  [Reason.AGREEMENT]: "agreed",
  [Reason.ABANDONED]: "abandoned",
  [Reason.CLOSED_BY_HOST]: "closed by the host",
  [Reason.ABORTED]: "aborted",
};

/** A battle from the point of view of one of its players, who may be the visitor. */
export function GameRow({ entry, own }: { entry: GameEntry; own: boolean }) {
  const { listing, seat, time, ratingChange } = entry;
  if (!listing) return null;
  const { battle, result, stage } = listing;
  const side = seatsOf(listing)[seat]?.side;
  const foes = seatsOf(listing).filter((each) => each.side !== side && each.name);
  const due = own && isDue(entry);
  const facts = [
    listing.name,
    listing.settings?.rated && !(result && isVoid(result)) && "rated",
    ...(result
      ? [REASONS[result.reason], dayText(time)]
      : [progressOf(listing), score(listing, side)]),
  ];
  return (
    <li class="game-row">
      {result && <Outcome result={result} side={side} />}
      <div class="words">
        <div class="foes">
          {foes.length ? <span class="dim">v</span> : <strong>No opponent yet</strong>}
          {foes.map((foe, index) => (
            <PlayerName key={index} who={foe} />
          ))}
        </div>
        <small class="dim">{facts.filter(Boolean).join(" · ")}</small>
        {due && <small class="plan">Your orders are due</small>}
      </div>
      {ratingChange !== undefined && (
        <b class={`rating-change ${ratingChange < 0 ? "fault" : "done"}`}>
          <span class="spoken">Rating </span>
          {ratingChange < 0 ? "−" : "+"}
          {Math.abs(ratingChange)}
        </b>
      )}
      {stage !== Stage.CLOSED && (
        <a
          class={due ? "button planned" : "button"}
          href={hashOf({ battle, replay: Boolean(result), watch: !own })}
        >
          {result ? "Replay" : own ? "Resume" : "Watch"}
        </a>
      )}
    </li>
  );
}

function Outcome({ result, side }: { result: BattleResult; side?: number }) {
  const { winner } = result;
  if (isVoid(result)) return <b class="outcome dim">No result</b>;
  if (winner === undefined) return <b class="outcome dim">Draw</b>;
  return winner === side ? <b class="outcome done">Won</b> : <b class="outcome fault">Lost</b>;
}

/** The player's side comes first. */
function score({ stage, fleets }: Listing, side = 0): string {
  const hps = fleets?.sides.map(({ hp }) => hp) ?? [];
  if (stage !== Stage.IN_PLAY || !hps.length) return "";
  return `${[hps[side], ...hps.toSpliced(side, 1)].join(" v ")} HP`;
}
