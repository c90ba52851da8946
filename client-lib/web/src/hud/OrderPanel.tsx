import { useBattle } from "../battle/battle";
import { isAwaited } from "../battle/scene";
import { fleetOf } from "../battle/viewer";
import { Until } from "../gen/hexfleet/orders_pb";
import { after } from "../orders/selection";
import { phone } from "../ui/media";
import { type Option, Segmented } from "../ui/Segmented";
import { count } from "../words/format";
import type { Overlay } from "./BattleScreen";
import { Goal } from "./Briefing";
import { useOpenInvites } from "./InviteDialog";
import { verdictOf } from "./Victory";
import "./order-panel.css";

export const UNTILS: Option<Until>[] = [
  { value: Until.NEXT_PHASE, label: "Next phase", hint: "Ask me again in the next phase" },
  { value: Until.CONTACT, label: "Contact", hint: "Run on until something new happens" },
  { value: Until.ROUND_END, label: "Round end", hint: "Run on to the end of the round" },
];

/** The foot of the screen: Commit for a player, and who is awaited for everyone. */
export function OrderPanel({ open }: { open: (overlay: Overlay) => void }) {
  const { scene, viewer } = useBattle();
  const { result, mustering } = scene.value;
  const playing = fleetOf(viewer.value, scene.value).length > 0;
  const inviting = useOpenInvites().length > 0;
  if (result) {
    return (
      <section class="order-panel" aria-label="Result">
        <p class="summary">{verdictOf(scene.value, result)}</p>
        <button type="button" class="button planned" onClick={() => open("victory")}>
          Show the result
        </button>
      </section>
    );
  }
  const onlooker = viewer.value.seat === undefined ? "You are watching" : "You have no ship left";
  return (
    <section class="order-panel" aria-label="Orders">
      {!phone.value && <Goal />}
      <h2 class="capitals">{mustering ? "Mustering" : playing ? "Your order sheet" : onlooker}</h2>
      <p class="summary">
        <Summary playing={playing} />
        {inviting && (
          <button type="button" class="invite plan" onClick={() => open("invite")}>
            Invite
          </button>
        )}
      </p>
      {playing && <RunUntil />}
      {playing && <CommitButton />}
    </section>
  );
}

function Summary({ playing }: { playing: boolean }) {
  const { scene, viewer, sheet, previews, selection, gunnery } = useBattle();
  if (playing && sheet.committed.value && sheet.sending.value) {
    return <span class="dim">Sending your orders…</span>;
  }
  if (!playing || sheet.committed.value) {
    const awaited = scene.value.seats.filter(
      (_, seat) => seat !== viewer.value.seat && isAwaited(scene.value, seat),
    );
    const open = awaited.filter(({ name }) => !name).length;
    const names = awaited.flatMap(({ name }) => name || []);
    if (open) names.push(open > 1 ? `${open} players to join` : "a player to join");
    const idle = scene.value.mustering ? "Getting ready…" : "Resolving…";
    return <span class="dim">{names.length ? `Waiting for ${names.join(", ")}` : idle}</span>;
  }
  const fleet = fleetOf(viewer.value, scene.value);
  const shots = fleet.flatMap((ship) => sheet.of(ship).fire).length;
  const turns = fleet
    .flatMap((ship) => sheet.of(ship).standing.turns)
    .filter(({ steps }) => steps).length;
  const atWill = fleet.flatMap(({ id }) => previews.planOf(id)?.atWill ?? []).length;
  const waiting = selection.decisions.value.length;
  const parts = [
    shots && `${count(shots, "shot")} ordered`,
    atWill && `${atWill} firing at will`,
    turns && `${count(turns, "turn")} plotted`,
  ].filter(Boolean);
  return (
    <>
      <span class={parts.length ? "" : "dim"}>{parts.join(" · ") || "Holding course"}</span>
      {waiting > 0 && (
        <button type="button" class="plan" onClick={() => gunnery.nextDecision()}>
          {count(waiting, "shot")} ready <kbd>N</kbd>
        </button>
      )}
    </>
  );
}

function RunUntil() {
  const { sheet } = useBattle();
  const current = UNTILS.find(({ value }) => value === sheet.until.value);
  if (phone.value) {
    const next = after(UNTILS, current)?.value ?? Until.CONTACT;
    return (
      <button type="button" class="button run-until" onClick={() => sheet.runUntil(next)}>
        <small class="dim">Run until</small> {current?.label}
      </button>
    );
  }
  return (
    <div class="run-until">
      <span class="dim">Run until</span>
      <Segmented
        label="Run until"
        options={UNTILS}
        value={current?.value}
        change={(until) => sheet.runUntil(until)}
      />
    </div>
  );
}

function CommitButton() {
  const { sheet, playback, proceed } = useBattle();
  const label = playback.playing.value
    ? "Skip"
    : sheet.committed.value
      ? "Change orders"
      : "Commit";
  return (
    <button
      type="button"
      class={label === "Commit" ? "button commit primary" : "button commit"}
      aria-label={label}
      // The second click of a double click would otherwise act on the next phase.
      onClick={({ detail }) => detail !== 2 && proceed()}
    >
      {label} <kbd>Space</kbd>
    </button>
  );
}
