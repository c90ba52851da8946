import { computed, effect } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Incoming } from "../net/link";
import { stageBattle } from "./battle";
import { Session, type Ticket } from "./session";
import type { Viewer } from "./viewer";

/** Joins a battle, and feeds the screen from the server. */
export function joinBattle(ticket: Ticket) {
  const session = new Session(ticket, heard);
  const viewer = computed((): Viewer => session.seated.value ?? {});
  const battle = stageBattle(viewer, { newest: session.scene, send: session.link.send });
  const { playback, scene, sheet, previews, selection } = battle;

  function heard(message: Incoming): void {
    if (message.case === "snapshot") playback.restart(session.scene.value, message.value.log);
    if (message.case === "diff") playback.add(session.scene.value, message.value.events);
    sheet.hear(message);
    previews.hear(message);
  }

  const stops = [
    effect(() => {
      if (!playback.started.value || playback.playing.value || scene.value.mustering) return;
      previews.ask(sheet.ships.value, selection.ship.value?.id ?? 0);
    }),
    effect(() => {
      if (sheet.canUndo.value) playback.clearEffects();
    }),
    selection.follow(),
  ];

  function close(): void {
    for (const stop of stops) stop();
    playback.skip();
    session.close();
  }

  return { session, battle, close };
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("This component belongs inside a live battle.");
  return session;
}
