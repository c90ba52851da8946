import { create, fromJsonString, toJsonString } from "@bufbuild/protobuf";
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { isAwaited, type Scene, type Ship, sameMoment } from "../battle/scene";
import {
  type OrderSheet,
  OrderSheetSchema,
  type Refusal,
  type ShipOrders,
  type StandingOrders,
  Until,
} from "../gen/hexfleet/orders_pb";
import type { Seated } from "../gen/hexfleet/session_pb";
import type { Incoming, Outgoing, Send } from "../net/link";
import { type Orders, ordersOf, sendable, withOrders } from "./draft";

type Store = Pick<Storage, "getItem" | "setItem">;

/** The seat's order sheet: drafted, kept across reloads, and sent until it is acknowledged. */
export class Sheet {
  private readonly draft = signal(create(OrderSheetSchema, { until: Until.CONTACT }));
  private readonly drafted = computed(() => this.draft.value.ships);
  private readonly history = signal<ShipOrders[][]>([]);
  private readonly seated = signal<Seated>();
  /** Whether we have committed, from sending until a diff can be trusted to say so. */
  private readonly claim = signal<boolean>();
  private readonly unacknowledged = signal<Outgoing>();
  private revision = 0;

  readonly ships = computed(() => sendable(this.drafted.value));
  readonly until = computed(() => this.draft.value.until);
  readonly canUndo = computed(() => this.history.value.length > 0);
  readonly sending = computed(() => this.unacknowledged.value !== undefined);
  readonly refusal = signal<Refusal>();
  /** Why a commit until contact has ended. */
  readonly paused = signal("");
  readonly committed = computed(() => {
    const seat = this.seated.value?.seat;
    if (seat === undefined) return false;
    // A stand-in's sheet is not the player's, who takes the ships back by committing one.
    const standIn = this.scene.value.seats[seat]?.standIn;
    return this.claim.value ?? !(standIn || isAwaited(this.scene.value, seat));
  });

  constructor(
    private readonly scene: ReadonlySignal<Scene>,
    private readonly send: Send,
    private readonly store: Store,
  ) {}

  of(ship: Ship): Orders {
    return ordersOf(this.drafted.value, ship);
  }

  /** `amend` makes the change part of the one before it, so that a drag is undone whole. */
  order(ship: Ship, change: Partial<Orders>, amend = false): void {
    batch(() => {
      if (!amend) this.history.value = [...this.history.value, this.drafted.value];
      this.edit({ ships: withOrders(this.drafted.value, ship, change) });
    });
  }

  stand(ship: Ship, change: Partial<StandingOrders>, amend = false): void {
    this.order(ship, { standing: { ...this.of(ship).standing, ...change } }, amend);
  }

  runUntil(until: Until): void {
    this.edit({ until });
  }

  undo(): void {
    const ships = this.history.value.at(-1);
    if (!ships) return;
    this.history.value = this.history.value.slice(0, -1);
    this.edit({ ships });
  }

  commit(): void {
    const value = { ...this.draft.value, ships: this.ships.value, revision: ++this.revision };
    this.paused.value = "";
    this.post({ case: "sheet", value });
  }

  withdraw(): void {
    this.post({ case: "withdraw", value: { revision: ++this.revision } });
  }

  hear({ case: kind, value }: Incoming): void {
    if (kind === "seated") this.takeSeat(value);
    if (kind === "paused") this.paused.value = value.reason;
    if (kind === "accepted" && value.revision === this.revision)
      this.unacknowledged.value = undefined;
    if (kind === "refusal") {
      this.refusal.value = value;
      if (value.revision === this.revision) this.settle();
    }
    if (kind === "snapshot" || kind === "diff") {
      if (!sameMoment(this.draft.value, this.scene.value)) this.startPhase();
      if (!this.unacknowledged.value) this.settle();
      else if (kind === "snapshot") this.send(this.unacknowledged.value);
    }
  }

  private takeSeat(seated: Seated): void {
    this.seated.value = seated;
    if (seated.revision >= this.revision) {
      this.revision = seated.revision;
      this.settle();
    }
    if (this.unacknowledged.value) return;
    const saved = this.store.getItem(this.key);
    this.draft.value =
      seated.sheet ?? (saved ? fromJsonString(OrderSheetSchema, saved) : this.draft.value);
  }

  private startPhase(): void {
    const { round, phase } = this.scene.value;
    this.draft.value = create(OrderSheetSchema, { round, phase, until: this.until.value });
    this.history.value = [];
    this.refusal.value = undefined;
    this.paused.value = "";
    // A sheet is for one phase only, so one that was never acknowledged is not sent again.
    this.settle();
  }

  private edit(change: Partial<Pick<OrderSheet, "ships" | "until">>): void {
    // Otherwise the screen would show orders that the server is not going to carry out.
    if (this.committed.value) this.withdraw();
    this.refusal.value = undefined;
    this.draft.value = { ...this.draft.value, ...change };
    this.store.setItem(this.key, toJsonString(OrderSheetSchema, this.draft.value));
  }

  private post(message: Outgoing): void {
    this.unacknowledged.value = message;
    this.refusal.value = undefined;
    this.claim.value = message.case === "sheet";
    this.send(message);
  }

  private settle(): void {
    this.unacknowledged.value = undefined;
    this.claim.value = undefined;
  }

  private get key(): string {
    return `hexfleet.draft.${this.seated.value?.battle}.${this.seated.value?.seat}`;
  }
}
