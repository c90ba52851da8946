import { useEffect, useState } from "preact/hooks";
import { HOME } from "../app/route";
import { DiceHash } from "../dice/DiceHash";
import { FogNotice } from "../hud/FogNotice";
import { Log, Ticker } from "../hud/Log";
import { SoundButton } from "../hud/MapTools";
import { Announcer } from "../hud/Narration";
import { Warning } from "../hud/Notices";
import { TopBar } from "../hud/TopBar";
import { verdictOf } from "../hud/Victory";
import { MapView } from "../map/MapView";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { phone } from "../ui/media";
import { Segmented } from "../ui/Segmented";
import { useTitle } from "../ui/useTitle";
import { Charts } from "./Charts";
import { ReplayLinks } from "./ReplayLinks";
import type { Replay } from "./replay";
import { Transport, ViewPicker } from "./Transport";
import "../hud/dialogs.css";
import "../hud/screen.css";
import "./replay.css";

const PANES = ["Map", "Chart", "Log"].map((value) => ({ value, label: value }));

export function ReplayScreen({ replay }: { replay: Replay }) {
  const [sharing, setSharing] = useState(false);
  const [pane, setPane] = useState("Map");
  const { scene, playback } = replay.battle;
  const { round, phase, result, setup } = scene.value;
  useEffect(() => replay.run(), [replay]);
  useTitle(`Replay · ${setup.name}`);
  return (
    <main
      class="battle replay"
      aria-busy={playback.playing.value || replay.wanted.value !== replay.shown.value}
      data-moment={`R${round} P${phase}`}
    >
      <h1 class="spoken">Replay of {setup.name}</h1>
      <TopBar>
        <SoundButton />
        <IconButton icon="link" label="Share or download" press={() => setSharing(true)} />
      </TopBar>
      <MapView>
        <div class="notices" role="status">
          {replay.problem.value && <Warning>{replay.problem.value}</Warning>}
          <p>{result ? verdictOf(scene.value, result) : `Replay · ${setup.name}`}</p>
          <FogNotice />
        </div>
      </MapView>
      {phone.value ? (
        <>
          {pane === "Map" && <Ticker />}
          <section class="deck" aria-label="Replay">
            {pane === "Chart" && <Charts replay={replay} />}
            {pane === "Log" && <Log />}
            <Transport replay={replay} />
            <div class="choices">
              <ViewPicker replay={replay} />
              <Segmented label="Panel" options={PANES} value={pane} change={setPane} />
            </div>
          </section>
        </>
      ) : (
        <>
          <section class="deck" aria-label="Replay">
            <Transport replay={replay}>
              <ViewPicker replay={replay} />
            </Transport>
            <Charts replay={replay} />
          </section>
          <aside class="rail">
            <Log />
            <DiceHash dice={scene.value.dice} />
          </aside>
        </>
      )}
      <Announcer />
      {sharing && (
        <Dialog title="Share this replay" close={() => setSharing(false)}>
          <ReplayLinks battle={replay.id} />
          <DiceHash dice={scene.value.dice} />
          <a class="button" href={HOME}>
            Home
          </a>
        </Dialog>
      )}
    </main>
  );
}
