import { computed, effect } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ShipOrders } from "../gen/hexfleet/orders_pb";
import type { Incoming } from "../net/link";
import { summonWhenDue } from "../sound/summons";
import { play } from "../sound/synth";
import { FleetDraft } from "../table/fleetDraft";
import { Readiness } from "../table/readiness";
import { stageBattle } from "./battle";
import { Clock } from "./clock";
import { eventsOf } from "./eventRows";
import { Session, type Ticket } from "./session";
import type { Viewer } from "./viewer";

const NO_ORDERS: ShipOrders[] = [];

export type Live = ReturnType<typeof joinBattle>;

/** Joins a battle, and feeds the screen from the server. */
export function joinBattle(ticket: Ticket) {
  const session = new Session(ticket, heard);
  const conceded = computed(() => session.seat.value?.conceded);
  const viewer = computed((): Viewer => {
    const { seat, side } = session.seated.value ?? {};
    return conceded.value ? { side } : { seat, side };
  });
  const battle = stageBattle(viewer, { newest: session.scene, send: session.trySend });
  const { playback, scene, sheet, previews, threats, selection, team } = battle;
  const clock = new Clock(session.scene, session.link);
  const readiness = new Readiness(session);
  const fleet = new FleetDraft(session);

  /** The moment for which the player's orders are awaited, or empty. */
  const due = computed(() => {
    const { round, phase, result, mustering } = session.scene.value;
    const idle = viewer.value.seat === undefined || result || mustering || sheet.committed.value;
    return idle || session.seat.value?.standIn ? "" : `Round ${round}, phase ${phase}`;
  });

  function heard(message: Incoming): void {
    if (message.case === "snapshot")
      playback.restart(session.scene.value, message.value.log.flatMap(eventsOf));
    if (message.case === "diff")
      playback.add(session.scene.value, eventsOf(message.value.eventRows));
    for (const part of [sheet, previews, threats, team, readiness]) part.hear(message);
  }

  const leaving = new AbortController();
  const saveDraft = () => sheet.saveDraft();
  addEventListener("pagehide", saveDraft, { signal: leaving.signal });
  document.addEventListener("visibilitychange", saveDraft, { signal: leaving.signal });

  const stops = [
    effect(() => {
      if (!playback.started.value || playback.playing.value || scene.value.mustering) return;
      previews.ask(sheet.ships.value, selection.ship.value?.id ?? 0);
      if (selection.threat.value) threats.ask(NO_ORDERS, selection.threat.value);
    }),
    effect(() => {
      if (sheet.canUndo.value) playback.clearEffects();
    }),
    clock.seconds.subscribe(() => clock.urgent.peek() && due.peek() && play("tick")),
    clock.urgent.subscribe((urgent) => sheet.hurry(urgent)),
    selection.follow(),
    team.share(sheet, previews),
    clock.run(),
    summonWhenDue(due, () => scene.peek().setup.name),
  ];

  function close(): void {
    for (const stop of stops) stop();
    leaving.abort();
    saveDraft();
    playback.skip();
    fleet.discard();
    session.close();
  }

  return { session, battle, clock, readiness, fleet, due, close };
}

export const LiveContext = createContext<Live | undefined>(undefined);

export function useLive(): Live {
  const live = useContext(LiveContext);
  if (!live) throw new Error("This component belongs inside a live battle.");
  return live;
}

export function useSession(): Session {
  return useLive().session;
}
