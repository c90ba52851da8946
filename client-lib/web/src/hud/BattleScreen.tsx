import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import { Dock } from "../dock/Dock";
import { Drawer } from "../dock/Drawer";
import { MapView } from "../map/MapView";
import { IconButton } from "../ui/IconButton";
import { phone } from "../ui/media";
import { useTitle } from "../ui/useTitle";
import { Briefing } from "./Briefing";
import { InviteDialog, useOpenInvites } from "./InviteDialog";
import { Announcer, Log, Ticker } from "./Log";
import { Notices } from "./Notices";
import { OrderPanel } from "./OrderPanel";
import { TopBar } from "./TopBar";
import { useKeys } from "./useKeys";
import { Victory } from "./Victory";
import "./screen.css";

export type Overlay = "invite" | "briefing" | "victory";

export function BattleScreen() {
  const { scene, playback, previews, sheet, viewer } = useBattle();
  const [overlay, setOverlay] = useState<Overlay>();
  const { round, phase, result, setup, mustering, spectators } = scene.value;
  const playing = playback.playing.value;
  const over = result !== undefined && !playing;
  const inviting = useOpenInvites().length > 0;
  const due = viewer.value.seat !== undefined && !result && !mustering && !sheet.committed.value;
  const close = () => setOverlay(undefined);

  useKeys(() => setOverlay("briefing"));
  useEffect(() => setOverlay(over ? "victory" : inviting ? "invite" : undefined), [over, inviting]);
  useTitle(`${due ? "Your orders · " : ""}${setup.name}`);

  const orders = <OrderPanel open={setOverlay} />;
  return (
    <main
      class="battle"
      aria-busy={playing || (!result && !mustering && !previews.fresh.value)}
      data-moment={mustering ? "mustering" : `R${round} P${phase}`}
    >
      <TopBar>
        <button
          type="button"
          class="watchers dim"
          title="Links to this battle"
          onClick={() => setOverlay("invite")}
        >
          <Icon name="eye" />
          <strong>{spectators}</strong> <span>watching</span>
        </button>
        <IconButton icon="menu" label="Briefing and help" press={() => setOverlay("briefing")} />
      </TopBar>
      <MapView>
        <Notices />
      </MapView>
      {phone.value ? (
        <>
          <Ticker />
          <Drawer log={<Log />}>{orders}</Drawer>
        </>
      ) : (
        <>
          {!mustering && <Dock />}
          <aside class="rail">
            <Log />
            {orders}
          </aside>
        </>
      )}
      <Announcer />
      {overlay === "invite" && <InviteDialog close={close} />}
      {overlay === "briefing" && <Briefing close={close} />}
      {overlay === "victory" && result && <Victory result={result} close={close} />}
    </main>
  );
}
