import { useEffect, useRef } from "preact/hooks";
import { type BattleRoute, hashOf } from "../app/route";
import { useLive, useSession } from "../battle/live";
import type { Scene } from "../battle/scene";
import { Offer_Kind as Kind } from "../gen/hexfleet/table_pb";
import { Problem } from "../ui/Problem";
import { listed } from "../words/people";
import { useOffer } from "./offers";

/** Takes a player or a stream on to a rematch that is agreed while they look. */
export function useRematch(view?: Partial<BattleRoute>): void {
  const { scene, seated } = useSession();
  const { rematch } = scene.value.table;
  const agreedEarlier = useRef(rematch !== "");
  useEffect(() => {
    if (!rematch || agreedEarlier.current || !(view || seated.value)) return;
    location.hash = hashOf({ ...view, battle: rematch });
  }, [rematch]);
}

export function Rematch() {
  const { session, readiness } = useLive();
  const { made, others, decliner, problem, guard, make, withdraw } = useOffer(Kind.REMATCH);
  const scene = session.scene.value;
  const { rematch } = scene.table;
  if (rematch) {
    return (
      <a class="button primary" href={hashOf({ battle: rematch })} {...guard}>
        Go to the rematch
      </a>
    );
  }
  if (!session.seated.value) return null;
  const players = scene.seats.filter((seat) => seat.player && seat !== session.seat.value);
  const gone = players.filter(({ connected }) => !connected).map(({ name }) => name);
  const alone = gone.length > 0 && gone.length === players.length;
  const wanted = others.length > 0 && `${listed(others)} would like a rematch.`;
  const declined = decliner && `${decliner} has declined a rematch.`;
  const news = [
    made ? "You have offered a rematch." : wanted || declined || (!alone && termsOf(scene)),
    gone.length > 0 && `${listed(gone)} ${gone.length > 1 ? "have" : "has"} left.`,
  ];
  return (
    <div class="rematch">
      <p role="status">{news.filter(Boolean).join(" ")}</p>
      <button
        type="button"
        class={made ? "button" : "button primary"}
        disabled={alone}
        onClick={made ? withdraw : make}
        {...guard}
      >
        {made ? "Withdraw" : wanted ? "Accept the rematch" : "Rematch"}
      </button>
      <Problem text={problem || readiness.problem.value} />
    </div>
  );
}

function termsOf({ setup, seats }: Scene): string {
  const teams = setup.sides.map((_, side) => seats.filter((seat) => seat.side === side).length);
  if (new Set(teams).size > 1) return "A rematch keeps the sides, since the teams are uneven.";
  return teams.length > 2 ? "A rematch moves everyone on a side." : "A rematch swaps the sides.";
}
