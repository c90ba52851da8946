import { useEffect, useState } from "preact/hooks";
import { Gate, WaysOut } from "../app/Gates";
import { hashOf } from "../app/route";
import { Link } from "../net/link";
import { useAction } from "../ui/useAction";
import { TUTORIAL } from "./tutorial";

/** Opens the guided battle against the gentlest bot, and goes to it. */
export function LearnPage() {
  const { problem, run } = useAction();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const link = new Link({ opened() {}, received() {} });
    run(async () => {
      const { bots } = await link.ask({ case: "catalogue", value: {} }, "catalogue");
      await link.identify();
      const value = { scenario: TUTORIAL, botSeats: [1], bot: bots[0] };
      const { battle } = await link.ask({ case: "create", value }, "seated");
      link.close();
      // Going back should not open yet another.
      location.replace(hashOf({ battle }));
    });
    return () => link.close();
  }, [attempt]);
  if (!problem) return <Gate title="Your first command is on its way…" />;
  return (
    <Gate title="The lesson could not begin">
      <p class="dim">{problem}</p>
      <WaysOut battle="" retry="Try again" onRetry={() => setAttempt(attempt + 1)} />
    </Gate>
  );
}
