import { useSession } from "../battle/live";
import { hasBit } from "../battle/scene";
import { Offer_Kind as Kind } from "../gen/hexfleet/table_pb";
import { mutedIds } from "../net/identity";
import { useAction } from "../ui/useAction";
import { useGuard } from "../ui/useGuard";
import { namesIn } from "../words/people";

/** Where an offer stands, and the means to make or withdraw it. To accept is to make it too. */
export function useOffer(kind: Kind, done?: () => void) {
  const session = useSession();
  const { problem, run } = useAction();
  const scene = session.scene.value;
  const { table, seats } = scene;
  const own = session.seated.value?.seat;
  const { offered, declined } = {
    [Kind.PAUSE]: { offered: table.pauseOffers, declined: table.pauseDeclined },
    [Kind.DRAW]: { offered: table.drawOffers, declined: table.drawDeclined },
    [Kind.REMATCH]: { offered: table.rematchOffers, declined: table.rematchDeclined },
  }[kind];
  const send = (withdrawn: boolean) =>
    run(() => session.act({ case: "offer", value: { kind, withdrawn } }).then(done));
  const heard = seats.some(
    ({ player }, seat) => hasBit(offered, seat) && !mutedIds.value.has(player),
  );
  return {
    made: own !== undefined && hasBit(offered, own),
    /** Empty while only players whom the visitor has muted make the offer. */
    others: heard ? namesIn(scene, offered, own) : [],
    /** Another player, who declined the last offer. */
    decliner: namesIn(scene, declined, own)[0],
    problem,
    /** For the offer's buttons, whose meaning changes with it. */
    guard: useGuard(offered),
    make: () => send(false),
    withdraw: () => send(true),
  };
}
