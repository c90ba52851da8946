import { useBattle } from "../battle/battle";
import { centreOf, type Hex, rowOf } from "../geometry/hex";
import { Pin } from "./Pin";
import { glideMs } from "./useFraming";

export function Pings() {
  const { team, scene } = useBattle();
  return (
    <>
      {team.pings.value.map(({ id, seat, at }) => (
        <Pin key={id} at={centreOf(at)} class="ping caption">
          <circle r="30" />
          <circle r="4" />
          <text class="title" y="-37">
            {scene.value.seats[seat]?.name}
          </text>
        </Pin>
      ))}
    </>
  );
}

/** A ping may be off the screen, or the player may not see the map at all. */
export function PingNotices() {
  const { team, scene, viewer, camera } = useBattle();
  const show = (at: Hex) => {
    camera.following.value = false;
    camera.centreOn(centreOf(at), glideMs());
  };
  return (
    <>
      {team.pings.value
        .filter(({ seat }) => seat !== viewer.value.seat)
        .map(({ id, seat, at }) => (
          <p key={id} class="question">
            {scene.value.seats[seat]?.name} points at column {at.q}, row {rowOf(at)}.
            <button type="button" class="button" onClick={() => show(at)}>
              Show
            </button>
          </p>
        ))}
    </>
  );
}
