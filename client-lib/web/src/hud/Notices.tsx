import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import { useSession } from "../battle/live";
import { shipById } from "../battle/scene";
import { fleetOf } from "../battle/viewer";
import { Reason } from "../explain/RuleLink";
import type { Refusal } from "../gen/hexfleet/orders_pb";
import { PingNotices } from "../map/Pings";
import { crossesAhead } from "../map/trackPoints";
import type { Link } from "../net/link";
import { FogNotice } from "./FogNotice";
import { Goal } from "./Goal";
import { TableNotices } from "./TableNotices";

/** What the player should know now, along the top of the map. */
export function Notices() {
  const { scene, sheet, previews, selection, playback, viewer, gunnery } = useBattle();
  const { phase, result, setup } = scene.value;
  const planning = !playback.playing.value && !result;
  const refusal = sheet.refusal.value ?? previews.current.value?.refusal;
  const fleet = fleetOf(viewer.value, scene.value).map(({ id }) => previews.planOf(id));
  const hazard = [selection.plan.value, ...fleet].find((plan) => plan?.hazard)?.hazard;
  const course = planning && selection.commanded.value && selection.plan.value?.course?.points;
  const crossed = scene.value.ordnance.find(({ id }) => {
    const track = previews.current.value?.tracks.find(({ unit }) => unit === id);
    return course && track && crossesAhead(course, track.points);
  });
  const blame = ({ ship }: Refusal) => {
    const name = shipById(scene.value, ship)?.name;
    return name ? `${name}: ` : "";
  };
  return (
    <div class="notices" role="status" aria-atomic="false">
      <Connection />
      {!result && <TableNotices />}
      <Delay />
      {sheet.notice.value && <Warning>{sheet.notice.value}</Warning>}
      <FogNotice />
      {planning && refusal && (
        <Warning>
          {blame(refusal)}
          <Reason refusal={refusal} />
        </Warning>
      )}
      {planning && gunnery.warnings.value.map((text) => <Warning key={text}>{text}</Warning>)}
      {planning && hazard && <Warning>{hazard}</Warning>}
      {planning && !hazard && crossed && (
        <Warning>
          {selection.ship.value?.name}’s course crosses the track of a {crossed.kind}, ahead of it.
        </Warning>
      )}
      {planning && sheet.paused.value && (
        <p class="advice">
          <strong class="plan">Stopped</strong> {sheet.paused.value}
        </p>
      )}
      {planning && phase === 0 && selection.commanded.value && !sheet.committed.value && (
        <p class="advice">
          <span>
            <strong class="plan">Deployment.</strong> Set each ship’s speed, drag the yellow handle
            to turn, then commit.
          </span>
        </p>
      )}
      {planning && phase === 0 && setup.sides.some(({ goal }) => goal) && <Goal />}
      <PingNotices />
    </div>
  );
}

export function Connection() {
  const { link } = useSession();
  return (
    <>
      <Outage link={link} />
      {link.status.value !== "open" && <Warning>Connection lost. Reconnecting…</Warning>}
    </>
  );
}

/** Tells a spectator that the map is behind the players. */
export function Delay() {
  const { scene, seated } = useSession();
  const { table, result, ships } = scene.value;
  if (seated.value || result || !table.settings?.delayedView) return null;
  return (
    <p class="delay">
      <Icon name="eye" />
      <span>
        <strong>Two rounds late.</strong>{" "}
        {ships.length ? "You see every ship." : "The ships appear when the players reach round 3."}
      </span>
    </p>
  );
}

export function Warning({ children }: { children: ComponentChildren }) {
  return (
    <p class="fault">
      <Icon name="warning" /> <span>{children}</span>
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
