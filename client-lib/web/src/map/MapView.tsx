import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useBattle } from "../battle/battle";
import { Tray } from "../dice/Tray";
import { ORIGIN } from "../geometry/plane";
import { IconButton } from "../ui/IconButton";
import { phone } from "../ui/media";
import { Arc } from "./Arc";
import { Course } from "./Course";
import { ZOOM_STEP } from "./camera";
import { EdgeTabs } from "./EdgeTabs";
import { Effects } from "./Effects";
import { Ground } from "./Ground";
import { Labels } from "./Labels";
import { Located } from "./Located";
import { OddsCard } from "./OddsCard";
import { Pings } from "./Pings";
import { Ruler } from "./Ruler";
import { Threat } from "./Threat";
import { LinesOfFire, Tracks } from "./Tracks";
import { TurnHandle } from "./TurnHandle";
import { Units } from "./Units";
import { actionBox, glideMs, useFraming } from "./useFraming";
import { useGestures } from "./useGestures";
import "./map.css";
import "./plot.css";

export function MapView({ children }: { children: ComponentChildren }) {
  const map = useRef<HTMLDivElement>(null);
  useFraming(map);
  return (
    <div class="map" ref={map}>
      <Lens>
        <Ground />
        <WhilePlanning>
          <Threat />
          <Arc />
          <Tracks />
          <Course />
          <LinesOfFire />
        </WhilePlanning>
        <Located />
        <Units />
        <Labels />
        <WhilePlanning>
          <TurnHandle />
        </WhilePlanning>
        <Effects />
        <Ruler />
        <Pings />
      </Lens>
      <Tray />
      <EdgeTabs />
      <WhilePlanning>{!phone.value && <OddsCard />}</WhilePlanning>
      {children}
      <ZoomButtons />
    </div>
  );
}

/** The only part that is drawn again on a pan: its children are in map units. */
function Lens({ children }: { children: ComponentChildren }) {
  const { camera, playback, selection } = useBattle();
  const { x, y } = camera.toScreen(ORIGIN);
  const scale = camera.scale.value;
  return (
    <svg
      class={selection.hovered.value ? "chart pointing" : "chart"}
      role="img"
      aria-label="Battle map"
      style={{ "--pixel": 1 / scale }}
      data-glide={playback.glideMs.value}
      {...useGestures()}
    >
      <g transform={`translate(${x} ${y}) scale(${scale})`}>{children}</g>
    </svg>
  );
}

function WhilePlanning({ children }: { children: ComponentChildren }) {
  const { live, playback, scene } = useBattle();
  return !live || playback.playing.value || scene.value.result ? null : children;
}

function ZoomButtons() {
  const battle = useBattle();
  const { camera } = battle;
  // The first press returns to the fleets, and the next shows the whole map.
  const fit = () => {
    const box = camera.following.value ? camera.bounds : actionBox(battle);
    camera.following.value = !camera.following.value;
    if (box) camera.fit(box, glideMs());
  };
  const label = camera.following.value ? "Show the whole map" : "Follow the fleets";
  return (
    <div class="zoom">
      <IconButton icon="plus" label="Zoom in" press={() => camera.zoom(ZOOM_STEP)} />
      <IconButton icon="minus" label="Zoom out" press={() => camera.zoom(1 / ZOOM_STEP)} />
      <IconButton icon="fit" label={label} press={fit} />
    </div>
  );
}
