import { useSession } from "../battle/live";
import { hasBit } from "../battle/scene";
import { Offer_Kind as Kind } from "../gen/hexfleet/table_pb";
import { useAction } from "../ui/useAction";
import { namesIn } from "../words/people";

/** Where an offer stands, and the means to make or withdraw it. To accept is to make it too. */
export function useOffer(kind: Kind, done?: () => void) {
  const session = useSession();
  const { problem, run } = useAction();
  const scene = session.scene.value;
  const own = session.seated.value?.seat;
  const bits = {
    [Kind.PAUSE]: scene.table.pauseOffers,
    [Kind.DRAW]: scene.table.drawOffers,
    [Kind.REMATCH]: scene.table.rematchOffers,
  }[kind];
  const send = (withdrawn: boolean) =>
    run(() => session.act({ case: "offer", value: { kind, withdrawn } }).then(done));
  return {
    made: own !== undefined && hasBit(bits, own),
    others: namesIn(scene, bits, own),
    problem,
    make: () => send(false),
    withdraw: () => send(true),
  };
}
