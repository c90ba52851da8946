import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Link } from "../net/link";
import type { Scene } from "./scene";

/** With fewer seconds left than this, the clock is a warning. */
export const URGENT_SECONDS = 10;
const TICK_MS = 200;
/** The count trails the server by up to a tick and a message's journey, so it is put this far on. */
const LAG_MS = 500;
/** The server is asked the time this often. */
const ASK_MS = 5000;
/** The device's two clocks part by more than this when it sleeps, or one of them is set. */
const DRIFT_MS = 1000;

/**
 * Counts down to the server's deadline. The time is the server's: the device only fills in the few
 * seconds between its reports, and nothing is sent or committed when the count runs out.
 */
export class Clock {
  /** Absent while the page cannot know it. */
  private readonly playTime = signal<number>();

  private readonly state = computed(() => {
    const { clock, result, mustering } = this.scene.value;
    return result || mustering ? undefined : clock;
  });
  readonly exists = computed(() => this.state.value !== undefined);
  readonly paused = computed(() => this.state.value?.pausedWith !== undefined);
  /** Absent without a clock, and while the server cannot be heard. */
  readonly seconds = computed(() => {
    const clock = this.state.value;
    const now = this.playTime.value;
    if (!clock || now === undefined) return undefined;
    const left = clock.pausedWith ?? Number(clock.deadline) - now - LAG_MS;
    return Math.max(Math.ceil(left / 1000), 0);
  });
  readonly urgent = computed(
    () => !this.paused.value && (this.seconds.value ?? URGENT_SECONDS) < URGENT_SECONDS,
  );

  constructor(
    private readonly scene: ReadonlySignal<Scene>,
    private readonly link: Pick<Link, "status" | "outage" | "playTime" | "probe">,
  ) {}

  /** Returns the function that stops it. */
  run(): () => void {
    let counted: object | undefined;
    return effect(() => {
      const report = this.link.playTime.value;
      const running = !this.link.outage.value;
      const fresh = report !== counted;
      const open = this.link.status.value === "open";
      counted = report;
      this.playTime.value = open && fresh ? report.ms : undefined;
      if (!open || !this.exists.value) return;
      // A report from before the clock began, or from an earlier connection, is of unknown age.
      if (!fresh) return untracked(() => this.link.probe());
      return running ? this.countFrom(report.ms) : undefined;
    });
  }

  /** Until the next report. Returns the function that stops it. */
  private countFrom(reported: number): () => void {
    const start = { steady: performance.now(), date: Date.now() };
    let asked = false;
    const timer = setInterval(() => {
      const elapsed = performance.now() - start.steady;
      const slept = Math.abs(Date.now() - start.date - elapsed) > DRIFT_MS;
      this.playTime.value = slept ? undefined : reported + elapsed;
      if (asked || !(slept || elapsed >= ASK_MS)) return;
      asked = true;
      this.link.probe();
    }, TICK_MS);
    return () => clearInterval(timer);
  }
}
