import { HOME, hashOf, playAgain } from "../app/route";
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
import { TUTORIAL } from "../learn/tutorial";
import { ReplayLinks } from "../replay/ReplayLinks";
import { Dialog } from "../ui/Dialog";
import { captainsOf } from "../words/people";
import { RatingChange } from "./RatingChange";
import { Rematch } from "./Rematch";

const HOW: Partial<Record<Reason, string>> = {
  [Reason.LAST_FLEET]: "as the last fleet left",
  [Reason.GOAL]: "with the goal achieved",
  [Reason.ROUND_LIMIT]: "on points at the round limit",
  [Reason.RESIGNATION]: "by resignation",
  [Reason.FORFEIT]: "by forfeit",
};
const UNDECIDED: Partial<Record<Reason, string>> = {
  [Reason.AGREEMENT]: "is drawn by agreement",
  [Reason.ABANDONED]: "was abandoned by its players",
  [Reason.CLOSED_BY_HOST]: "was closed by the host",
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
  const lesson = setup.scenario === TUTORIAL && seated.value;
  const stopped = [Reason.ABANDONED, Reason.CLOSED_BY_HOST].includes(result.reason);
  const { winner } = result;
  const own = viewer.value.side;
  const outcome = own === undefined ? "Battle over" : winner === own ? "Victory" : "Defeat";
  return (
    <Dialog
      title={stopped ? "No result" : winner === undefined ? "Draw" : outcome}
      class={`victory tone-${toneOf(viewer.value, winner ?? own ?? 0)}`}
      close={close}
    >
      <p class="verdict">{verdictOf(scene.value, result)}</p>
      {table.settings?.rated && seated.value && <RatingChange />}
      {lesson && (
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
              {result.reason === Reason.ROUND_LIMIT &&
                ` · loss ${result.lossShares[side]?.toFixed(0)}%`}
            </span>
          </header>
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
        {lesson ? (
          <a class="button primary" href={HOME}>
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
