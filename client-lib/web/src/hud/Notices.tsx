import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import { shipById } from "../battle/scene";
import { fleetOf } from "../battle/viewer";
import type { Refusal } from "../gen/hexfleet/orders_pb";
import { refusalText } from "../words/format";
import { Goal } from "./Briefing";

/** What the player should know now, along the top of the map. */
export function Notices() {
  const { session, scene, sheet, previews, selection, playback, viewer } = useBattle();
  const { phase, result, setup } = scene.value;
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
      {session.link.status.value !== "open" && (
        <p class="fault">
          <Icon name="warning" /> Connection lost. Reconnecting…
        </p>
      )}
      {planning && refusal && (
        <p class="fault">
          <Icon name="warning" /> {blame(refusal) + refusalText(refusal)}
        </p>
      )}
      {planning && hazard && (
        <p class="fault">
          <Icon name="warning" /> {hazard}
        </p>
      )}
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
