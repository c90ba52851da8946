import { computed, type ReadonlySignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Camera } from "../map/camera";
import { layOutLabels } from "../map/labelLayout";
import { spotsOf } from "../map/spots";
import type { Send } from "../net/link";
import { Gunnery } from "../orders/gunnery";
import { Helm } from "../orders/helm";
import { Previews } from "../orders/previews";
import { Selection } from "../orders/selection";
import { Sheet } from "../orders/sheet";
import { reducedMotion } from "../ui/media";
import { Playback } from "./playback";
import type { Scene } from "./scene";
import { fleetOf, type Viewer } from "./viewer";

export type Battle = ReturnType<typeof stageBattle>;

interface Server {
  newest: ReadonlySignal<Scene>;
  send: Send;
}

/** Wires together the parts that the screen draws from. A replay has no server. */
export function stageBattle(viewer: ReadonlySignal<Viewer>, server?: Server) {
  const playback = new Playback(() => reducedMotion.value);
  const { scene } = playback;
  const send: Send = (message) => server?.send(message);
  const sheet = new Sheet(server?.newest ?? scene, send, sessionStorage);
  const previews = new Previews(scene, send);
  const selection = new Selection(scene, viewer, previews);
  const gunnery = new Gunnery(selection, sheet, previews);
  const helm = new Helm(selection, sheet);
  const camera = new Camera();
  const spots = computed(() => spotsOf(scene.value, camera.scale.value));
  const layout = computed(() =>
    layOutLabels(spots.value, camera.scale.value, camera.restingScreen.value),
  );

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

  return {
    live: server !== undefined,
    ...{ viewer, playback, scene, camera, spots, layout, proceed },
    ...{ sheet, previews, selection, gunnery, helm },
  };
}

export const BattleContext = createContext<Battle | undefined>(undefined);

export function useBattle(): Battle {
  const battle = useContext(BattleContext);
  if (!battle) throw new Error("This component belongs inside a battle.");
  return battle;
}
