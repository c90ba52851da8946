import { computed, effect } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Camera } from "../map/camera";
import { layOutLabels } from "../map/labelLayout";
import { spotsOf } from "../map/spots";
import type { Incoming } from "../net/link";
import { Gunnery } from "../orders/gunnery";
import { Helm } from "../orders/helm";
import { Previews } from "../orders/previews";
import { Selection } from "../orders/selection";
import { Sheet } from "../orders/sheet";
import { reducedMotion } from "../ui/media";
import { Playback } from "./playback";
import { Session, type Ticket } from "./session";
import { fleetOf, type Viewer } from "./viewer";

export type Battle = ReturnType<typeof openBattle>;

/** Joins a battle and wires together the parts that the screen draws from. */
export function openBattle(ticket: Ticket) {
  const session = new Session(ticket, heard);
  const viewer = computed((): Viewer => session.seated.value ?? {});
  const playback = new Playback(() => reducedMotion.value);
  const { scene } = playback;
  const sheet = new Sheet(session.scene, session.link.send, sessionStorage);
  const previews = new Previews(scene, session.link.send);
  const selection = new Selection(scene, viewer, previews);
  const gunnery = new Gunnery(selection, sheet, previews);
  const helm = new Helm(selection, sheet);
  const camera = new Camera();
  const spots = computed(() => spotsOf(scene.value, camera.scale.value));
  const layout = computed(() =>
    layOutLabels(spots.value, camera.scale.value, camera.restingScreen.value),
  );

  function heard(message: Incoming): void {
    if (message.case === "snapshot") playback.restart(session.scene.value, message.value.log);
    if (message.case === "diff") playback.add(session.scene.value, message.value.events);
    sheet.hear(message);
    previews.hear(message);
  }

  /** The one big button. It never commits a phase that the player has not yet seen. */
  function proceed(): void {
    const inPlay = !scene.value.result && fleetOf(viewer.value, scene.value).length > 0;
    if (playback.playing.value) playback.skip();
    else if (inPlay && sheet.committed.value) sheet.withdraw();
    else if (inPlay) {
      playback.clearEffects();
      sheet.commit();
    }
  }

  const stops = [
    effect(() => {
      if (!playback.started.value || playback.playing.value) return;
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
    session.link.close();
  }

  return {
    ...{ session, viewer, playback, scene, camera, spots, layout, proceed, close },
    ...{ sheet, previews, selection, gunnery, helm },
  };
}

export const BattleContext = createContext<Battle | undefined>(undefined);

export function useBattle(): Battle {
  const battle = useContext(BattleContext);
  if (!battle) throw new Error("This component belongs inside a battle.");
  return battle;
}
