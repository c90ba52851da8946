import { HOME, hashOf, pageHash, playAgain } from "../app/route";
import { ShipBadge } from "../art/ShipArt";
import { useBattle } from "../battle/battle";
import { useSession } from "../battle/live";
import { isGone, type Scene } from "../battle/scene";
import { toneClass, toneOf } from "../battle/viewer";
import { DiceCheck } from "../dice/DiceCheck";
import {
  type BattleResult,
  ShipState_Presence as Presence,
  BattleResult_Reason as Reason,
} from "../gen/hexfleet/state_pb";
import { isLesson } from "../learn/tutorial";
import { ReplayLinks } from "../replay/ReplayLinks";
import { Dialog } from "../ui/Dialog";
import { captainsOf } from "../words/people";
import { RatingChange } from "./RatingChange";
import { Rematch } from "./Rematch";
import { isVoid, scoreText } from "./results";

const HOW: Partial<Record<Reason, string>> = {
  [Reason.LAST_FLEET]: "with the only fleet still in the battle",
  [Reason.GOAL]: "with the goal achieved",
  [Reason.ROUND_LIMIT]: "on points at the round limit",
  [Reason.RESIGNATION]: "by resignation",
  [Reason.FORFEIT]: "by forfeit",
};
const UNDECIDED: Partial<Record<Reason, string>> = {
  [Reason.AGREEMENT]: "is drawn by agreement",
  [Reason.ABANDONED]: "was abandoned by its players",
  [Reason.CLOSED_BY_HOST]: "was closed by the host",
  [Reason.ABORTED]: "was aborted before any shot",
};

/** The same sentence for every player and spectator. */
export function verdictOf({ setup, round }: Scene, { winner, reason }: BattleResult): string {
  if (winner === undefined)
    return `The battle ${UNDECIDED[reason] ?? "is drawn"} in round ${round}.`;
  return `Won by ${setup.sides[winner]?.name} in round ${round}, ${HOW[reason]}.`;
}

export function Victory({ close }: { close: () => void }) {
  const { scene, viewer } = useBattle();
  const { setup, fleets, ships, result, table } = scene.value;
  const { ticket, catalogue, seated } = useSession();
  if (!result) return null;
  const lesson = isLesson(scene.value) && seated.value;
  const { winner } = result;
  const own = viewer.value.side;
  const passed = lesson && winner === own;
  const onPoints = result.reason === Reason.ROUND_LIMIT;
  const outcome = own === undefined ? "Battle over" : winner === own ? "Victory" : "Defeat";
  return (
    <Dialog
      title={isVoid(result) ? "No result" : winner === undefined ? "Draw" : outcome}
      class={`victory tone-${toneOf(viewer.value, winner ?? own ?? 0)}`}
      close={close}
    >
      <p class="verdict">{verdictOf(scene.value, result)}</p>
      {table.settings?.rated && seated.value && <RatingChange />}
      {onPoints && (
        <p class="aside dim">
          The lowest score wins. It is the share of a side’s points that it has lost, less a bonus
          for each round in which it alone held the centre.
        </p>
      )}
      {passed && (
        <p class="aside">
          That is the heart of it: steer, bring an arc to bear, strip the shields, and send
          torpedoes where the enemy is going to be. In a real battle most weapons start At will, and
          fire by themselves.
        </p>
      )}
      {fleets.map(({ hp, fullHp }, side) => (
        <section key={side} class={toneClass(viewer.value, side)}>
          <header>
            <strong class="marked clip">
              {captainsOf(scene.value, side)} <span class="dim">{setup.sides[side]?.name}</span>
            </strong>
            <span class="dim">
              <b class="toned">{hp}</b>/{fullHp} HP
            </span>
          </header>
          {onPoints && <small class="dim">{scoreText(result, side)}</small>}
          <ul>
            {ships
              .filter((ship) => ship.side === side)
              .map((ship) => (
                <li key={ship.id} class={isGone(ship) ? "gone" : ""}>
                  <ShipBadge card={ship.card} foe={toneOf(viewer.value, side) > 0} />
                  {ship.name}
                  <small class="dim">
                    {isGone(ship)
                      ? Presence[ship.presence].toLowerCase()
                      : `${ship.hp}/${ship.card.hp}`}
                  </small>
                </li>
              ))}
          </ul>
        </section>
      ))}
      {!lesson && <Rematch />}
      <DiceCheck />
      <ReplayLinks battle={ticket.battle} publicUrl={catalogue.value?.publicUrl} />
      <div class="actions">
        {lesson && !passed && (
          <a class="button primary" href={pageHash("learn")}>
            Try again
          </a>
        )}
        {lesson ? (
          <a class={passed ? "button primary" : "button"} href={HOME}>
            Find a real battle
          </a>
        ) : (
          <a class="button" href={playAgain(setup.scenario)}>
            New table
          </a>
        )}
        <a class="button" href={hashOf({ battle: ticket.battle, replay: true })}>
          Watch the replay
        </a>
        <button type="button" class="button" onClick={close}>
          Look at the map
        </button>
      </div>
    </Dialog>
  );
}
