import { useEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import { useLive } from "../battle/live";
import { Dock } from "../dock/Dock";
import { Drawer } from "../dock/Drawer";
import { Coach } from "../learn/Coach";
import { isLesson } from "../learn/tutorial";
import { MapView } from "../map/MapView";
import { RulerBar } from "../map/Ruler";
import { IconButton } from "../ui/IconButton";
import { phone } from "../ui/media";
import { useTitle } from "../ui/useTitle";
import { Chat } from "./Chat";
import { ClockFace } from "./ClockFace";
import { Log, Ticker } from "./Log";
import { MapTools, SoundButton } from "./MapTools";
import { Announcer, Narration } from "./Narration";
import { Notices } from "./Notices";
import { OrderPanel } from "./OrderPanel";
import { Overlays } from "./Overlays";
import { useRematch } from "./Rematch";
import { TopBar } from "./TopBar";
import { useKeys } from "./useKeys";
import "./screen.css";

export function BattleScreen() {
  const { scene, playback, previews, viewer, show } = useBattle();
  const { due } = useLive();
  const { round, phase, result, setup, spectators, ships } = scene.value;
  const playing = playback.playing.value;
  const over = result !== undefined && !playing;
  const coached = isLesson(scene.value) && viewer.value.seat === 0 && !result;

  useKeys();
  useRematch();
  useEffect(() => show(over ? "victory" : undefined), [over]);
  useTitle(`${due.value ? "Your orders · " : ""}${setup.name}`);

  return (
    <main
      class={coached ? "battle coached" : "battle"}
      aria-busy={playing || (!result && viewer.value.seat !== undefined && !previews.fresh.value)}
      data-moment={`R${round} P${phase}`}
    >
      <h1 class="spoken">{setup.name}</h1>
      <TopBar clock={phone.value && <ClockFace />}>
        <button
          type="button"
          class="watchers dim"
          title="Links to this battle"
          onClick={() => show("share")}
        >
          <Icon name="eye" />
          <strong>{spectators}</strong> <span>watching</span>
        </button>
        {!phone.value && <SoundButton />}
        <IconButton icon="menu" label="Menu" press={() => show("menu")} />
      </TopBar>
      <MapView>
        <MapTools />
        <Notices />
        <RulerBar />
      </MapView>
      {phone.value ? (
        <>
          {coached ? <Coach /> : <Ticker />}
          <Drawer log={<Log />}>
            <OrderPanel />
          </Drawer>
        </>
      ) : (
        <>
          {ships.length > 0 && <Dock />}
          <aside class="rail">
            {coached && <Coach />}
            <Log />
            {!coached && <Chat />}
            <OrderPanel />
          </aside>
        </>
      )}
      <Announcer />
      <Narration />
      <Overlays />
    </main>
  );
}
