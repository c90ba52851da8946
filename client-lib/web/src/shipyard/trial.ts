import { hashOf } from "../app/route";
import { Witness } from "../dice/witness";
import type { TableCheck } from "../gen/hexfleet/shipyard_pb";
import type { DiceCommitment } from "../gen/hexfleet/state_pb";
import { Link } from "../net/link";

/** Starts a battle against a bot, on the terms that the server checked, and goes to it. */
export async function startTrial(
  { scenario, points, ships }: TableCheck,
  bot: string,
  testOf: string,
): Promise<void> {
  let dice: DiceCommitment | undefined;
  // A connection belongs to one battle for good, and the page's own is needed if this one fails.
  const link = new Link({
    opened() {},
    received({ case: kind, value }) {
      if (kind === "snapshot") dice = value.state?.dice;
    },
  });
  try {
    await link.identify();
    const settings = { points, ownDesigns: true, testOf };
    const value = { scenario, botSeats: [1], bot, settings };
    const { battle, seat } = await link.ask({ case: "create", value }, "seated");
    try {
      await link.ask({ case: "table", value: { kind: { case: "fleet", value: { ships } } } });
    } catch (refused) {
      const leave = link.ask({ case: "table", value: { kind: { case: "leave", value: {} } } });
      await Promise.allSettled([leave]);
      throw refused;
    }
    const witness = new Witness(battle, localStorage);
    if (dice) witness.keep(dice);
    link.send({ case: "ready", value: { diceValue: witness.valueFor(seat) } });
    // Messages are taken in order, so this shows that Ready has been.
    await link.ask({ case: "ping", value: {} });
    location.hash = hashOf({ battle });
  } finally {
    link.close();
  }
}
