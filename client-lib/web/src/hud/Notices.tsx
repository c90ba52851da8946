import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import { useSession } from "../battle/live";
import { shipById } from "../battle/scene";
import { fleetOf } from "../battle/viewer";
import type { Refusal } from "../gen/hexfleet/orders_pb";
import type { Link } from "../net/link";
import { refusalText } from "../words/format";
import { Goal } from "./Briefing";

/** What the player should know now, along the top of the map. */
export function Notices() {
  const { scene, sheet, previews, selection, playback, viewer } = useBattle();
  const { link } = useSession();
  const { phase, result, setup, mustering } = scene.value;
  const planning = !playback.playing.value && !result;
  const refusal = sheet.refusal.value ?? previews.current.value?.refusal;
  const fleet = fleetOf(viewer.value, scene.value).map(({ id }) => previews.planOf(id));
  const hazard = [selection.plan.value, ...fleet].find((plan) => plan?.hazard)?.hazard;
  const blame = ({ ship }: Refusal) => {
    const name = shipById(scene.value, ship)?.name;
    return name ? `${name}: ` : "";
  };
  return (
    <div class="notices" role="status">
      <Outage link={link} />
      {link.status.value !== "open" && <Warning>Connection lost. Reconnecting…</Warning>}
      {planning && refusal && <Warning>{blame(refusal) + refusalText(refusal)}</Warning>}
      {planning && hazard && <Warning>{hazard}</Warning>}
      {mustering && <p>The fleets deploy once every player is here.</p>}
      {planning && sheet.paused.value && (
        <p>
          <strong class="plan">Paused</strong> {sheet.paused.value}
        </p>
      )}
      {planning && phase === 0 && selection.commanded.value && !sheet.committed.value && (
        <p>
          <span>
            <strong class="plan">Deployment.</strong> Set each ship’s speed, drag the yellow handle
            to turn, then commit.
          </span>
        </p>
      )}
      {planning && phase === 0 && setup.sides.some(({ goal }) => goal) && <Goal />}
    </div>
  );
}

export function Warning({ children }: { children: ComponentChildren }) {
  return (
    <p class="fault">
      <Icon name="warning" /> {children}
    </p>
  );
}

export function Outage({ link }: { link: Link }) {
  if (!link.outage.value) return null;
  return (
    <div class="outage" role="alert">
      <strong>The server has paused play</strong>
      <span>{link.outage.value}</span>
    </div>
  );
}
