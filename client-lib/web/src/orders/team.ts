import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Scene, sameMoment } from "../battle/scene";
import { fleetOf, type Viewer } from "../battle/viewer";
import type { Signal } from "../gen/hexfleet/preview_pb";
import type { Hex } from "../geometry/hex";
import type { Incoming, Send } from "../net/link";
import { play } from "../sound/synth";
import type { Previews } from "./previews";
import type { Sheet } from "./sheet";

export interface Ping {
  id: number;
  seat: number;
  at: Hex;
}

const PING_MS = 5000;
/** A plot is shared once it has stood this long. */
const SHARE_MS = 600;

/** What team-mates show each other: the orders that they are drafting, and pings on the map. */
export class Team {
  /** Each seat's latest. */
  readonly pings = signal<Ping[]>([]);
  private readonly drafts = signal<Signal[]>([]);
  private pingCount = 0;

  readonly plots = computed(() =>
    this.drafts.value.filter((plot) => sameMoment(plot, this.scene.value)),
  );
  /** How many team-mates are there to see. */
  private readonly present = computed(() => {
    const { seat, side } = this.viewer.value;
    const mates = this.scene.value.seats.filter(
      (mate, index) => index !== seat && mate.side === side && mate.player && mate.connected,
    );
    return seat === undefined ? 0 : mates.length;
  });
  readonly exists = computed(() => this.present.value > 0);

  constructor(
    private readonly scene: ReadonlySignal<Scene>,
    private readonly viewer: ReadonlySignal<Viewer>,
    private readonly send: Send,
  ) {}

  ping({ q, r }: Hex): void {
    if (!this.exists.value) return;
    this.send({ case: "signal", value: { ping: { q, r } } });
    this.mark(this.viewer.value.seat ?? 0, { q, r });
  }

  hear({ case: kind, value }: Incoming): void {
    if (kind !== "signal") return;
    if (value.ping) this.mark(value.seat, value.ping);
    else
      this.drafts.value = [...this.drafts.value.filter(({ seat }) => seat !== value.seat), value];
  }

  /** Shares the draft as it changes, and with a mate who arrives. Returns the function that stops this. */
  share(sheet: Sheet, previews: Previews): () => void {
    return effect(() => {
      const preview = previews.current.value;
      if (!this.present.value || !preview) return;
      const timer = setTimeout(() => {
        const courses = fleetOf(this.viewer.value, this.scene.value).flatMap(
          ({ id }) => previews.planOf(id)?.course ?? [],
        );
        const { round, phase } = preview;
        this.send({ case: "signal", value: { round, phase, courses, ships: sheet.ships.value } });
      }, SHARE_MS);
      return () => clearTimeout(timer);
    });
  }

  private mark(seat: number, at: Hex): void {
    const ping = { id: this.pingCount++, seat, at };
    this.pings.value = [...this.pings.value.filter((other) => other.seat !== seat), ping];
    play("ping");
    setTimeout(() => {
      this.pings.value = this.pings.value.filter((other) => other !== ping);
    }, PING_MS);
  }
}
