import { hashOf, playAgain } from "../app/route";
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
import { ReplayLinks } from "../replay/ReplayLinks";
import { Dialog } from "../ui/Dialog";
import { captainsOf } from "../words/format";

const HOW: Record<Reason, string> = {
  [Reason.LAST_FLEET]: "as the last fleet left",
  [Reason.GOAL]: "with the goal achieved",
  [Reason.ROUND_LIMIT]: "on points at the round limit",
};

/** The same sentence for every player and spectator. */
export function verdictOf({ setup, round }: Scene, { winner, reason }: BattleResult): string {
  if (winner === undefined) return `The battle is drawn in round ${round}.`;
  return `Won by ${setup.sides[winner]?.name} in round ${round}, ${HOW[reason]}.`;
}

export function Victory({ result, close }: { result: BattleResult; close: () => void }) {
  const { scene, viewer } = useBattle();
  const { setup, fleets, ships } = scene.value;
  const { ticket, publicUrl } = useSession();
  const { winner } = result;
  const own = viewer.value.side;
  const outcome = own === undefined ? "Battle over" : winner === own ? "Victory" : "Defeat";
  return (
    <Dialog
      title={winner === undefined ? "Draw" : outcome}
      class={`victory tone-${toneOf(viewer.value, winner ?? own ?? 0)}`}
      close={close}
    >
      <p class="verdict">{verdictOf(scene.value, result)}</p>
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
      <DiceCheck />
      <ReplayLinks battle={ticket.battle} publicUrl={publicUrl.value} />
      <div class="actions">
        <a class="button primary" href={playAgain(setup.scenario)}>
          {own === undefined ? "Play this scenario" : "Play again"}
        </a>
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
