import { hashOf } from "../app/route";
import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import { useSession } from "../battle/live";
import { MapView } from "../map/MapView";
import { IconButton } from "../ui/IconButton";
import { useTitle } from "../ui/useTitle";
import { waitingText } from "../words/people";
import { ClockFace } from "./ClockFace";
import { Ticker } from "./Log";
import { SoundButton } from "./MapTools";
import { Connection, Delay } from "./Notices";
import { useRematch } from "./Rematch";
import { TopBar } from "./TopBar";
import { verdictOf } from "./Victory";
import "./screen.css";

/** A spectator's view with nothing but the battle. Its controls show only under the pointer. */
export function StreamScreen() {
  const { scene } = useBattle();
  const { battle } = useSession().ticket;
  const { round, phase, result, setup, mustering } = scene.value;
  useRematch({ stream: true });
  useTitle(setup.name);
  const fullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return (
    <main class="battle stream" data-moment={`R${round} P${phase}`}>
      <h1 class="spoken">{setup.name}</h1>
      <TopBar>
        <ClockFace />
      </TopBar>
      <MapView>
        <div class="map-tools">
          {document.fullscreenEnabled && (
            <IconButton icon="screen" label="Full screen" press={fullScreen} />
          )}
          <SoundButton />
          <a class="square" href={hashOf({ battle, watch: true })} aria-label="Leave this view">
            <Icon name="cross" />
          </a>
        </div>
        <div class="notices" role="status">
          <Connection />
          <Delay />
          {mustering && <p>{waitingText(scene.value)}</p>}
          {result && <p class="verdict">{verdictOf(scene.value, result)}</p>}
        </div>
      </MapView>
      <Ticker />
    </main>
  );
}
