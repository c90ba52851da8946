import type { Signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { HOME, hashOf } from "../app/route";
import { useBattle } from "../battle/battle";
import { useLive } from "../battle/live";
import { Offer_Kind as Kind } from "../gen/hexfleet/table_pb";
import { canNotify, notifying } from "../sound/summons";
import { muted } from "../sound/synth";
import { Terms } from "../table/Terms";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Problem } from "../ui/Problem";
import { useGuard } from "../ui/useGuard";
import { useOffer } from "./offers";

export function BattleMenu({ close }: { close: () => void }) {
  const { scene, viewer, show } = useBattle();
  const { session, clock } = useLive();
  const [resigning, setResigning] = useState(false);
  const { setup, result, seats, table } = session.scene.value;
  const playing = viewer.value.seat !== undefined && !result;
  const guard = useGuard(clock.paused.value);

  if (playing && resigning) {
    const mates = seats.filter(({ side, conceded }) => side === viewer.value.side && !conceded);
    const resign = () => session.act({ case: "resign", value: {} }).then(close);
    return (
      <Dialog title="Resign?" close={close}>
        <p>
          {mates.length > 1
            ? "If a team-mate plays on, a bot takes your ships. Otherwise your side is out."
            : "Your side will be out of the battle."}{" "}
          You cannot take this back.
        </p>
        {table.settings?.rated && (
          <p class="aside dim">
            Before any shot or score, this aborts the battle and changes no rating, but from your
            third abort in a day it counts as a loss.
          </p>
        )}
        <Form action="Resign" tone="danger" submit={resign} cancel={() => setResigning(false)} />
      </Dialog>
    );
  }
  return (
    <Dialog title={setup.name} class="battle-menu" close={close}>
      <Terms />
      {playing && (
        <div class="actions" {...guard}>
          {scene.value.clock && !clock.paused.value && (
            <Offering kind={Kind.PAUSE} words="Ask for a pause" close={close} />
          )}
          <Offering kind={Kind.DRAW} words="Offer a draw" close={close} />
          <button type="button" class="button danger" onClick={() => setResigning(true)}>
            Resign
          </button>
        </div>
      )}
      <div>
        <Switch label="Mute the sound" on={muted} />
        {playing && canNotify && <NotifySwitch />}
      </div>
      <div class="actions">
        <button type="button" class="button" onClick={() => show("briefing")}>
          How to play
        </button>
        {!session.seated.value && (
          <a class="button" href={hashOf({ battle: session.ticket.battle, stream: true })}>
            Stream view
          </a>
        )}
        <a class="button" href={HOME}>
          Home
        </a>
      </div>
    </Dialog>
  );
}

/** The menu gives way to the offer's notice, or to the pause itself, once the server has it. */
function Offering({ kind, words, close }: { kind: Kind; words: string; close: () => void }) {
  const { made, problem, make } = useOffer(kind, close);
  return (
    <>
      <button type="button" class="button" disabled={made} onClick={make}>
        {words}
      </button>
      <Problem text={problem} />
    </>
  );
}

function Switch({ label, on }: { label: string; on: Signal<boolean> }) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={on.value}
        onChange={({ currentTarget }) => {
          on.value = currentTarget.checked;
        }}
      />
      {label}
    </label>
  );
}

function NotifySwitch() {
  const [blocked, setBlocked] = useState(false);
  useEffect(() => {
    if (!notifying.value) return;
    Notification.requestPermission().then((answer) => {
      notifying.value = answer === "granted";
      setBlocked(answer === "denied");
    });
  }, [notifying.value]);
  return (
    <>
      <Switch label="Notify me when it is my move" on={notifying} />
      <Problem text={blocked ? "This browser blocks notifications from this site." : ""} />
    </>
  );
}
