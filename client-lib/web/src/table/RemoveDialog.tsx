import { useState } from "preact/hooks";
import { useSession } from "../battle/live";
import type { SeatState } from "../gen/hexfleet/state_pb";
import { Check } from "../ui/Check";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";

/** Asks the owner before a player loses their seat. It names the account, since seats change hands. */
export function RemoveDialog({ who, close }: { who: SeatState; close: () => void }) {
  const session = useSession();
  const [barred, setBarred] = useState(false);
  const remove = () =>
    session.act({ case: "removePlayer", value: { player: who.player, barred } }).then(close);
  return (
    <Dialog title={`Remove ${who.name}?`} close={close}>
      <p>They lose their seat, and any fleet that they have bought.</p>
      <Form action="Remove" tone="danger" submit={remove} cancel={close}>
        <Check label="Do not let them sit here again" checked={barred} change={setBarred} />
      </Form>
    </Dialog>
  );
}
