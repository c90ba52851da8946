import { URGENT_SECONDS } from "../battle/clock";
import { useLive } from "../battle/live";

/** The time left for this sheet. It speaks only once, when time is short. */
export function ClockFace() {
  const { clock, due } = useLive();
  const seconds = clock.seconds.value;
  if (!clock.exists.value) return null;
  const look = clock.paused.value ? "dim" : clock.urgent.value ? "fault urgent" : "";
  return (
    <p class={`clock-face ${look}`}>
      <span role="timer" aria-label={clock.paused.value ? "Clock, paused" : "Clock"}>
        {seconds === undefined
          ? "–:––"
          : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
      </span>
      <span class="spoken" aria-live="assertive">
        {clock.urgent.value && due.value && `Under ${URGENT_SECONDS} seconds left.`}
      </span>
    </p>
  );
}
