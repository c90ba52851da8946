import { preference } from "./preference";

export const muted = preference("muted");
let audio: AudioContext | undefined;

/**
 * Safari starts sound only within a gesture, and stops it again after a call or a locked screen.
 * The first sound is often a chime, long after the last gesture, so every gesture starts it.
 */
export function startAudioOnGestures(): void {
  const start = () => {
    if (muted.peek() || !navigator.userActivation.isActive) return;
    audio ??= new AudioContext();
    // A browser with no speakers refuses, and stays silent.
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const gesture of ["click", "pointerup", "keydown"]) addEventListener(gesture, start, true);
}

/** A stopped context would keep its sounds, and play them all at once when it starts. */
export function runningAudio(): AudioContext | undefined {
  return !muted.peek() && audio?.state === "running" ? audio : undefined;
}
