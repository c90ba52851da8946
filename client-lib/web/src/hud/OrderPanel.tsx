import { useBattle } from "../battle/battle";
import { useSession } from "../battle/live";
import { fleetOf } from "../battle/viewer";
import { Until } from "../gen/hexfleet/orders_pb";
import { after } from "../orders/selection";
import { phone } from "../ui/media";
import { type Option, Segmented } from "../ui/Segmented";
import { count } from "../words/format";
import { waitingText } from "../words/people";
import { ClockFace } from "./ClockFace";
import { Goal } from "./Goal";
import { absenceOf } from "./TableNotices";
import { verdictOf } from "./Victory";
import "./order-panel.css";

export const UNTILS: Option<Until>[] = [
  { value: Until.NEXT_PHASE, label: "Next phase", hint: "Ask me again in the next phase" },
  { value: Until.CONTACT, label: "Contact", hint: "Run on until something new happens" },
  { value: Until.ROUND_END, label: "Round end", hint: "Run on to the end of the round" },
];

/** The foot of the screen: Commit for a player, and who is awaited for everyone. */
export function OrderPanel() {
  const { scene, viewer, show } = useBattle();
  const own = useSession().seat.value;
  const { result, seats } = scene.value;
  const playing = fleetOf(viewer.value, scene.value).length > 0;
  if (result) {
    return (
      <section class="order-panel" aria-label="Result">
        <p class="summary">{verdictOf(scene.value, result)}</p>
        <button type="button" class="button planned" onClick={() => show("victory")}>
          Show the result
        </button>
      </section>
    );
  }
  const onlooker = own && !own.conceded ? "You have no ship left" : "You are watching";
  const absences = seats.filter((_, seat) => seat !== viewer.value.seat).map(absenceOf);
  return (
    <section class="order-panel" aria-label="Orders">
      {!phone.value && <Goal />}
      <div class="standing">
        <h2 class="capitals">{playing ? "Your order sheet" : onlooker}</h2>
        <p class="summary">
          <Summary playing={playing} />
        </p>
        {!phone.value && <ClockFace />}
      </div>
      {absences.some(Boolean) && (
        <p class="absences dim" role="status">
          {absences.join(" ")}
        </p>
      )}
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
    return <span class="dim">{waitingText(scene.value, viewer.value.seat) || "Resolving…"}</span>;
  }
  const fleet = fleetOf(viewer.value, scene.value);
  const ordered = fleet.flatMap((ship) => sheet.of(ship).fire);
  const turns = fleet
    .flatMap((ship) => sheet.of(ship).standing.turns)
    .filter(({ steps }) => steps).length;
  const atWill = fleet.flatMap(({ id }) => previews.planOf(id)?.atWill ?? []);
  const shots = ordered.filter(({ task }) => !task).length;
  const firing = atWill.filter(({ task }) => !task).length;
  const tasks = [...ordered, ...atWill].filter(({ task }) => task).length;
  const waiting = selection.decisions.value.length;
  const parts = [
    shots && `${count(shots, "shot")} ordered`,
    firing && `${firing} firing at will`,
    tasks && count(tasks, "hyperdrive task"),
    turns && `${count(turns, "turn")} plotted`,
  ].filter(Boolean);
  return (
    <>
      <span class={parts.length ? "" : "dim"}>{parts.join(" · ") || "Holding course"}</span>
      {waiting > 0 && (
        <button type="button" class="plan decide" onClick={() => gunnery.nextDecision()}>
          {count(waiting, "shot")} ready <kbd>N</kbd>
        </button>
      )}
    </>
  );
}

export function RunUntil() {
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

const LABELS = { skip: "Skip", withdraw: "Change orders", commit: "Commit" };

export function CommitButton() {
  const { mainAction, mainGuard, proceed } = useBattle();
  const action = mainAction.value;
  if (!action) return null;
  return (
    <button
      type="button"
      class={action === "commit" ? "button commit primary" : "button commit"}
      aria-label={LABELS[action]}
      aria-disabled={action !== "skip" && mainGuard.closed.value}
      onClick={proceed}
    >
      {LABELS[action]} <kbd>Space</kbd>
    </button>
  );
}
