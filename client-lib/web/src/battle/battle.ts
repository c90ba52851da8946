import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { hexAt } from "../geometry/hex";
import { Camera } from "../map/camera";
import { layOutLabels } from "../map/labelLayout";
import { Measure } from "../map/measure";
import { spotsOf } from "../map/spots";
import type { TrySend } from "../orders/delivery";
import { Gunnery } from "../orders/gunnery";
import { Helm } from "../orders/helm";
import { Previews } from "../orders/previews";
import { Selection } from "../orders/selection";
import { Sheet } from "../orders/sheet";
import { Team } from "../orders/team";
import { Guard } from "../ui/guard";
import { reducedMotion } from "../ui/media";
import { Playback } from "./playback";
import type { Scene } from "./scene";
import { fleetOf, type Viewer } from "./viewer";

export type Battle = ReturnType<typeof stageBattle>;

export type Overlay =
  "briefing" | "menu" | "share" | "victory" | "chat" | "contacts" | "ship" | "weapon";

interface Server {
  newest: ReadonlySignal<Scene>;
  send: TrySend;
}

/** Wires together the parts that the screen draws from. A replay has no server. */
export function stageBattle(viewer: ReadonlySignal<Viewer>, server?: Server) {
  const playback = new Playback(() => reducedMotion.value);
  const { scene } = playback;
  const send: TrySend = (message) => server?.send(message) ?? false;
  const sheet = new Sheet(server?.newest ?? scene, send, localStorage);
  const previews = new Previews(scene, send);
  const threats = new Previews(scene, send, 2 ** 31);
  const selection = new Selection(scene, viewer, previews);
  const gunnery = new Gunnery(selection, sheet, previews);
  const helm = new Helm(selection, sheet);
  const camera = new Camera();
  const spots = computed(() => spotsOf(scene.value, camera.scale.value));
  const layout = computed(() =>
    layOutLabels(spots.value, viewer.value, camera.scale.value, camera.restingScreen.value),
  );

  const ruler = new Measure(() => selection.ship.value ?? hexAt(camera.view.value));
  const team = new Team(scene, viewer, send);
  const mustering = computed(() => scene.value.mustering);
  /** The dialog that is open. */
  const overlay = signal<Overlay>();

  function show(dialog: Overlay | undefined): void {
    overlay.value = dialog;
  }

  /** What the one big button does now. */
  const mainAction = computed(() => {
    if (playback.playing.value) return "skip";
    if (scene.value.result || !fleetOf(viewer.value, scene.value).length) return undefined;
    return sheet.committed.value ? "withdraw" : "commit";
  });
  const mainGuard = new Guard();
  // Commit for another phase is another action, and a dialog that closes uncovers the button.
  computed(() =>
    [mainAction.value, scene.value.round, scene.value.phase, overlay.value].join(),
  ).subscribe(() => mainGuard.restart());

  /** A press of the big button or its key. It never commits a phase that the player has not seen. */
  function proceed(press: Event): void {
    const action = mainAction.value;
    if (action === "skip") playback.skip();
    else if (!action || !mainGuard.admits(press)) return;
    else if (action === "withdraw") sheet.withdraw();
    else {
      playback.clearEffects();
      sheet.commit();
    }
  }

  return {
    live: server !== undefined,
    ...{ viewer, playback, scene, camera, spots, layout },
    ...{ mainAction, mainGuard, proceed },
    ...{ sheet, previews, threats, selection, gunnery, helm },
    ...{ ruler, team, mustering, overlay, show },
  };
}

export const BattleContext = createContext<Battle | undefined>(undefined);

export function useBattle(): Battle {
  const battle = useContext(BattleContext);
  if (!battle) throw new Error("This component belongs inside a battle.");
  return battle;
}
