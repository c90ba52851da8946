import { useEffect, useRef } from "preact/hooks";
import { type BattleRoute, hashOf } from "../app/route";
import { useSession } from "../battle/live";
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
  const { scene, seated } = useSession();
  const { made, others, problem, make, withdraw } = useOffer(Kind.REMATCH);
  const { rematch } = scene.value.table;
  if (rematch) {
    return (
      <a class="button primary" href={hashOf({ battle: rematch })}>
        Go to the rematch
      </a>
    );
  }
  if (!seated.value) return null;
  const wanted = others.length > 0 && `${listed(others)} would like a rematch.`;
  return (
    <div class="rematch">
      <p role="status">
        {made ? "You have offered a rematch." : wanted || "A rematch swaps the sides."}
      </p>
      <button
        type="button"
        class={made ? "button" : "button primary"}
        onClick={made ? withdraw : make}
      >
        {made ? "Withdraw" : wanted ? "Accept the rematch" : "Rematch"}
      </button>
      <Problem text={problem} />
    </div>
  );
}
