import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Incoming } from "../net/link";
import type { Scene } from "./scene";

/** With fewer seconds left than this, the clock is a warning. */
export const URGENT_SECONDS = 10;
const TICK_MS = 200;

/** Counts down to the server's deadline. Play time stands still while the server does. */
export class Clock {
  private readonly playTime = signal(0);
  private told = { playTime: 0, at: 0, running: false };

  private readonly state = computed(() => {
    const { clock, result, mustering } = this.scene.value;
    return result || mustering ? undefined : clock;
  });
  readonly paused = computed(() => this.state.value?.pausedWith !== undefined);
  /** Absent without a clock. */
  readonly seconds = computed(() => {
    const clock = this.state.value;
    if (!clock) return undefined;
    const left = clock.pausedWith ?? Number(clock.deadline) - this.playTime.value;
    return Math.max(Math.ceil(left / 1000), 0);
  });
  readonly urgent = computed(
    () => !this.paused.value && (this.seconds.value ?? URGENT_SECONDS) < URGENT_SECONDS,
  );

  constructor(private readonly scene: ReadonlySignal<Scene>) {}

  hear({ case: kind, value }: Incoming): void {
    if (kind !== "snapshot" && kind !== "outage") return;
    const running = kind === "snapshot" || !value.message;
    this.told = { playTime: Number(value.playTime), at: performance.now(), running };
    this.tick();
  }

  /** Returns the function that stops it. */
  run(): () => void {
    return effect(() => {
      if (!this.state.value) return;
      this.tick();
      const timer = setInterval(() => this.tick(), TICK_MS);
      return () => clearInterval(timer);
    });
  }

  private tick(): void {
    const { playTime, at, running } = this.told;
    this.playTime.value = playTime + (running ? performance.now() - at : 0);
  }
}
