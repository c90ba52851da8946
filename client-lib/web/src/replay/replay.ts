import { batch, computed, effect, signal } from "@preact/signals";
import { stageBattle } from "../battle/battle";
import type { Viewer } from "../battle/viewer";
import { clamp } from "../geometry/plane";
import { reducedMotion } from "../ui/media";
import { type Frame, fetchFrames, type View } from "./frames";

/** The rest between phases. Without animation it is all the time there is to see the shots. */
const REST_MS = 60;
const STILL_REST_MS = 700;

/** Plays a finished battle's frames on the battle screen's parts. */
export class Replay {
  readonly step = signal(0);
  readonly running = signal(false);
  /** The view last asked for. The one on screen follows when it has loaded. */
  readonly wanted = signal<View>("all");
  readonly problem = signal("");
  readonly shown = signal<View>("all");
  readonly battle = stageBattle(
    computed((): Viewer => {
      const view = this.shown.value;
      return typeof view === "number" ? { side: view } : { seesAll: view === "all" };
    }),
  );
  readonly last: number;
  private readonly loaded = new Map<View, Frame[]>();

  constructor(
    readonly id: string,
    readonly everything: Frame[],
  ) {
    this.last = everything.length - 1;
    this.loaded.set("all", everything);
    this.seek(0);
  }

  /** Steps on while it is running. Returns the function that stops this. */
  run(): () => void {
    return effect(() => {
      if (!this.running.value || this.battle.playback.playing.value) return;
      const rest = this.step.value > 0 && reducedMotion.value ? STILL_REST_MS : REST_MS;
      const timer = setTimeout(() => this.advance(), rest);
      return () => clearTimeout(timer);
    });
  }

  toggle(): void {
    const running = !this.running.value;
    if (running && this.step.value === this.last) this.seek(0);
    this.running.value = running;
  }

  forward(): void {
    this.running.value = false;
    this.advance();
  }

  back(): void {
    this.seek(this.step.value - 1);
  }

  seek(step: number): void {
    batch(() => {
      this.running.value = false;
      this.step.value = clamp(step, 0, this.last);
      this.redraw();
    });
  }

  async show(view: View): Promise<void> {
    this.wanted.value = view;
    this.problem.value = "";
    const frames = this.loaded.get(view) ?? (await fetchFrames(this.id, view).catch(() => null));
    if (frames) this.loaded.set(view, frames);
    if (this.wanted.value !== view) return;
    batch(() => {
      if (!frames) {
        this.wanted.value = this.shown.value;
        this.problem.value = "That view could not be loaded. Try again.";
        return;
      }
      this.shown.value = view;
      // Each view numbers the ships in its own way.
      this.battle.selection.select(undefined);
      this.redraw();
    });
  }

  private get frames(): Frame[] {
    return this.loaded.get(this.shown.value) ?? [];
  }

  private advance(): void {
    const { playback } = this.battle;
    const next = this.frames[this.step.value + 1];
    batch(() => {
      if (next) {
        playback.skip();
        if (reducedMotion.value) playback.clearEffects();
        playback.add(next.scene, next.events);
        this.step.value++;
      }
      if (!next || this.step.value === this.last) this.running.value = false;
    });
  }

  private redraw(): void {
    const past = this.frames.slice(0, this.step.value + 1);
    const now = past.at(-1);
    const log = past.flatMap(({ events }) => events);
    if (now) this.battle.playback.restart(now.scene, log);
  }
}
