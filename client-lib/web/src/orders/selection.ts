import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { isGone, isSeen, type Moment, type Scene, sameMoment, shipById } from "../battle/scene";
import { commands, fleetOf, type Viewer } from "../battle/viewer";
import type { Previews } from "./previews";

/** The item after `current`, going round. The first, if `current` is not among them. */
export function after<Item>(items: Item[], current: Item | undefined, step = 1): Item | undefined {
  const index = items.indexOf(current as Item);
  return index < 0 ? items[0] : items.at((index + step) % items.length);
}

/** What the player is looking at: a ship, one of its weapons or its helm, and a target. */
export class Selection {
  private readonly shipId = signal<number>();
  /** An index into the ship's systems, or its helm. Until one is picked, one is suggested. */
  readonly station = signal<number | "helm">();
  /** An index into the ship's plotted turns. */
  readonly turn = signal(0);
  readonly hovered = signal<number>();
  /** The unit whose odds stay up, after a tap or a key. */
  readonly pinned = signal<number>();
  /** The enemy whose arcs stay on the map. */
  readonly threat = signal<number>();
  private seeking = false;

  readonly ship = computed(() => {
    const scene = this.scene.value;
    const picked = shipById(scene, this.shipId.value);
    if (picked && !isGone(picked)) return picked;
    return fleetOf(this.viewer.value, scene)[0] ?? scene.ships.find(isSeen);
  });
  /** The selected ship, if it is the player's to order. */
  readonly commanded = computed(() => {
    const ship = this.ship.value;
    return ship && !this.scene.value.result && commands(this.viewer.value, ship) ? ship : undefined;
  });
  readonly atHelm = computed(() => this.commanded.value && this.station.value === "helm");
  readonly plan = computed(() => this.previews.planOf(this.ship.value?.id));
  /** Every held weapon in the player's fleet that has a shot worth taking. */
  readonly decisions = computed(() =>
    fleetOf(this.viewer.value, this.scene.value).flatMap(({ id }) =>
      (this.previews.planOf(id)?.decisions ?? []).map((system) => ({ ship: id, system })),
    ),
  );

  constructor(
    readonly scene: ReadonlySignal<Scene>,
    readonly viewer: ReadonlySignal<Viewer>,
    private readonly previews: Previews,
  ) {}

  select(ship: number | undefined, station?: number): void {
    this.seeking = false;
    batch(() => {
      if (ship !== this.ship.value?.id) this.turn.value = 0;
      this.shipId.value = ship;
      this.station.value = station ?? (this.scene.value.phase === 0 ? "helm" : undefined);
      this.pinned.value = undefined;
    });
  }

  attend(station: number | "helm"): void {
    this.station.value = station;
    this.pinned.value = undefined;
  }

  toggleThreat(ship: number | undefined): void {
    this.threat.value = this.threat.value === ship ? undefined : ship;
  }

  /** Once the next preview is in, moves to a ship that has a decision to make. */
  seekDecision(): void {
    this.seeking = true;
    this.station.value = undefined;
    this.pinned.value = undefined;
  }

  /** Seeks a decision at the start of each phase. Returns the function that stops this. */
  follow(): () => void {
    let moment: Moment | undefined;
    return effect(() => {
      const scene = this.scene.value;
      const answered = this.previews.fresh.value && this.previews.current.value;
      untracked(() => {
        if (!sameMoment(moment, scene)) {
          moment = scene;
          this.turn.value = 0;
          if (this.viewer.value.seat !== undefined) this.seekDecision();
          if (scene.phase === 0) this.select(undefined);
        }
        if (!this.seeking || !answered) return;
        this.seeking = false;
        const [first] = this.decisions.value;
        const busyHere = this.station.value !== undefined || this.plan.value?.decisions.length;
        if (first && !busyHere) this.select(first.ship);
      });
    });
  }
}
