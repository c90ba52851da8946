import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Moment, type Scene, sameMoment } from "../battle/scene";
import type { Region } from "../gen/hexfleet/map_pb";
import type { ShipOrders } from "../gen/hexfleet/orders_pb";
import type { Preview, ShipPlan } from "../gen/hexfleet/preview_pb";
import type { Incoming, Send } from "../net/link";

/** The rest between an answer and the next request, which keeps a drag under the rate limit. */
const REST_MS = 20;

/** Asks the server what the draft would do, one request at a time, and keeps the answer. */
export class Previews {
  private readonly answer = signal<Preview>();
  /** The latest answer for the phase on screen. It stays up while a newer one is on its way. */
  readonly current = computed(() =>
    sameMoment(this.answer.value, this.scene.value) ? this.answer.value : undefined,
  );
  /** Whether `current` answers the latest question. */
  readonly fresh = signal(false);
  readonly unseen = signal<Region>();
  private wanted?: { request: number; ships: ShipOrders[]; focus: number };
  private wantedAt?: Moment;
  private fogAt?: Moment;
  private sent?: { request: number; fog: boolean };
  private busy = false;

  /** Several can share a link, if each numbers its requests from a `series` of its own. */
  constructor(
    private readonly scene: ReadonlySignal<Scene>,
    private readonly send: Send,
    private readonly series = 0,
  ) {}

  planOf(ship: number | undefined): ShipPlan | undefined {
    return this.current.value?.plans.find((plan) => plan.ship === ship);
  }

  ask(ships: ShipOrders[], focus: number): void {
    const scene = this.scene.value;
    const { wanted } = this;
    if (wanted?.ships === ships && wanted.focus === focus && sameMoment(this.wantedAt, scene))
      return;
    this.wanted = { request: (wanted?.request ?? this.series) + 1, ships, focus };
    this.wantedAt = scene;
    this.fresh.value = false;
    this.pump();
  }

  hear({ case: kind, value }: Incoming): void {
    if (kind === "preview" && value.request === this.sent?.request) this.take(value);
    if (kind === "snapshot") {
      // A request that was in flight may have been lost with the link.
      this.sent = undefined;
      this.rest();
    }
  }

  private take(preview: Preview): void {
    if (preview.request === this.wanted?.request && sameMoment(this.wantedAt, preview)) {
      this.answer.value = preview;
      this.fresh.value = true;
      if (this.sent?.fog) {
        this.fogAt = preview;
        this.unseen.value = preview.unseen;
      }
    }
    this.rest();
  }

  private rest(): void {
    this.busy = true;
    setTimeout(() => {
      this.busy = false;
      this.pump();
    }, REST_MS);
  }

  private pump(): void {
    if (this.busy || !this.wanted || this.wanted.request === this.sent?.request) return;
    const scene = this.scene.peek();
    const fog = scene.setup.fog && !sameMoment(this.fogAt, scene);
    this.busy = true;
    this.sent = { request: this.wanted.request, fog };
    this.send({ case: "preview", value: { ...this.wanted, fog } });
  }
}
