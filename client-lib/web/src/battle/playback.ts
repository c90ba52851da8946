import { create } from "@bufbuild/protobuf";
import { batch, computed, signal } from "@preact/signals";
import type { BattleEvent } from "../gen/hexfleet/events_pb";
import { BattleStateSchema } from "../gen/hexfleet/state_pb";
import { type Effect, effectsOf, HITS, MISSES } from "./effects";
import { type Scene, sameMoment, sceneOf } from "./scene";

/** The effects of one step of a phase. Those of movement wait for the ships to arrive. */
export interface Volley {
  id: number;
  effects: Effect[];
  /** The shots and strikes, for their dice. */
  throws: BattleEvent[];
  afterMoving: boolean;
}

interface Beat {
  scene: Scene;
  events: BattleEvent[];
  volley?: Volley;
  ms: number;
}

const SHOOTING_MS = 800;
/** map.css has a rule for each of these two. */
const MOVING_MS = 450;
const QUIET_MS = 250;
const REWIND_MS = 600;
/** A screen that falls further behind than this, such as a hidden tab's, jumps ahead. */
const MOST_BEATS = 24;
const MOST_EVENTS = 600;

/** What the screen shows: the battle's states, played one after another at a watchable pace. */
export class Playback {
  readonly started = signal(false);
  readonly scene = signal(sceneOf(create(BattleStateSchema)));
  /** The newest state handed in. Unlike the one on screen, it knows every ship that `events` names. */
  latest = this.scene.value;
  readonly events = signal<BattleEvent[]>([]);
  readonly volleys = signal<Volley[]>([]);
  readonly playing = signal(false);
  /** How long units take to reach their new places. */
  readonly glideMs = signal(0);
  /** The beats of the last phase that was resolved. */
  private readonly last = signal<Beat[]>([]);
  readonly canRepeat = computed(() => this.last.value.length > 0);
  private queue: Beat[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private volleyCount = 0;

  constructor(private readonly reducedMotion: () => boolean) {}

  restart(scene: Scene, log: BattleEvent[]): void {
    this.finish();
    this.clearEffects();
    this.last.value = [];
    this.latest = scene;
    this.scene.value = scene;
    this.events.value = log.slice(-MOST_EVENTS);
    this.started.value = true;
  }

  /** Queues one diff: the shooting of the phase that was due, then the next one's movement. */
  add(after: Scene, events: BattleEvent[]): void {
    this.latest = after;
    const before = this.queue.at(-1)?.scene ?? this.scene.value;
    const volleyOf = (some: BattleEvent[], afterMoving: boolean): Volley | undefined => {
      const effects = effectsOf(some, before, after);
      const throws = some.filter(({ kind }) => HITS.includes(kind) || MISSES.includes(kind));
      return effects.length ? { id: this.volleyCount++, effects, throws, afterMoving } : undefined;
    };
    const shooting = events.filter((event) => sameMoment(event, before));
    const moving = events.filter((event) => !sameMoment(event, before));
    const shots = volleyOf(shooting, false);
    const strikes = volleyOf(moving, true);
    const moveMs = sameMoment(before, after) ? 0 : shots || strikes ? MOVING_MS : QUIET_MS;
    const beats = [
      { scene: before, events: shooting, volley: shots, ms: shots ? SHOOTING_MS : 0 },
      {
        scene: after,
        events: moving,
        volley: strikes,
        ms: strikes ? moveMs + SHOOTING_MS : moveMs,
      },
    ];
    if (moveMs || shots) this.last.value = beats;
    this.play(beats);
  }

  /** Plays the last phase again. The log already has its events. */
  repeat(): void {
    this.skip();
    const [first] = this.last.value;
    if (!first) return;
    const again = this.last.value.map(({ volley, ...beat }) => ({
      ...beat,
      events: [],
      volley: volley && { ...volley, id: this.volleyCount++ },
    }));
    const now = this.scene.value;
    this.clearEffects();
    this.play([
      { scene: first.scene, events: [], ms: REWIND_MS },
      ...again,
      { scene: now, events: [], ms: 0 },
    ]);
  }

  /** Jumps to the newest state, if the screen is behind. */
  skip(): void {
    if (!this.playing.value) return;
    this.finish();
    this.clearEffects();
  }

  clearEffects(): void {
    this.volleys.value = [];
  }

  private play(beats: Beat[]): void {
    this.queue.push(...beats);
    if (this.reducedMotion() || this.queue.length > MOST_BEATS) this.finish();
    else if (!this.playing.value) this.playNext();
  }

  private finish(): void {
    clearTimeout(this.timer);
    batch(() => {
      for (const beat of this.queue.splice(0)) this.show(beat);
      this.glideMs.value = 0;
      this.playing.value = false;
    });
  }

  private playNext(): void {
    const beat = this.queue.shift();
    batch(() => {
      this.playing.value = beat !== undefined;
      if (!beat) return;
      this.show(beat);
      if (!beat.ms) return this.playNext();
      this.glideMs.value = Math.min(beat.ms, MOVING_MS);
      this.timer = setTimeout(() => this.playNext(), beat.ms);
    });
  }

  private show({ scene, events, volley }: Beat): void {
    this.scene.value = scene;
    if (events.length) this.events.value = [...this.events.value, ...events].slice(-MOST_EVENTS);
    // The one before is kept, so that its figures can finish fading.
    if (volley) this.volleys.value = [...this.volleys.value.slice(-1), volley];
  }
}
