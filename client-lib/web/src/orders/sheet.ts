import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Scene, Ship } from "../battle/scene";
import type { ShipOrders, StandingOrders, Until } from "../gen/hexfleet/orders_pb";
import type { Incoming } from "../net/link";
import { Delivery, type Store, type TrySend } from "./delivery";
import { type Orders, ordersOf, sendable, withOrders } from "./draft";

/** The server writes each draft to disk, so one is sent only once the plot has stood this long. */
const RESTING_MS = 1000;
/** When time is short, a change is sent within this long, even in the middle of a drag. */
const HURRIED_MS = 150;

/** The seat's order sheet, as the player edits it. `Delivery` gets it to the server. */
export class Sheet {
  private readonly delivery: Delivery;
  private readonly drafted = computed(() => this.delivery.wanted.value.ships);
  private readonly history = signal<ShipOrders[][]>([]);
  private saving?: ReturnType<typeof setTimeout>;
  private hurried = false;

  readonly ships = computed(() => sendable(this.drafted.value));
  readonly until = computed(() => this.delivery.wanted.value.until);
  readonly canUndo = computed(() => this.history.value.length > 0);
  readonly committed = computed(() => this.delivery.committed.value);
  readonly sending = computed(() => this.delivery.stage.value === "committing");
  readonly refusal = computed(() => this.delivery.refusal.value);
  readonly notice = computed(() => this.delivery.notice.value);
  /** Why a commit until contact has ended. */
  readonly paused = signal("");

  constructor(scene: ReadonlySignal<Scene>, send: TrySend, store: Store) {
    this.delivery = new Delivery(scene, send, store);
  }

  of(ship: Ship): Orders {
    return ordersOf(this.drafted.value, ship);
  }

  /** `amend` makes the change part of the one before it, so that a drag is undone whole. */
  order(ship: Ship, change: Partial<Orders>, amend = false): void {
    const history = amend ? this.history.value : [...this.history.value, this.drafted.value];
    this.edit(withOrders(this.drafted.value, ship, change), history);
  }

  stand(ship: Ship, change: Partial<StandingOrders>, amend = false): void {
    this.order(ship, { standing: { ...this.of(ship).standing, ...change } }, amend);
  }

  runUntil(until: Until): void {
    this.delivery.runUntil(until);
  }

  undo(): void {
    const ships = this.history.value.at(-1);
    if (ships) this.edit(ships, this.history.value.slice(0, -1));
  }

  commit(): void {
    this.paused.value = "";
    this.delivery.commit();
  }

  withdraw(): void {
    this.delivery.withdraw();
  }

  /** Sends the plot now as a draft, which the server plays if time runs out. */
  saveDraft(): void {
    clearTimeout(this.saving);
    this.saving = undefined;
    this.delivery.saveDraft();
  }

  hurry(timeIsShort: boolean): void {
    this.hurried = timeIsShort;
    if (timeIsShort) this.saveDraft();
  }

  hear(message: Incoming): void {
    const before = this.drafted.value;
    this.delivery.hear(message);
    if (this.drafted.value !== before) {
      // A new phase, or a plot from elsewhere, which Undo takes back whole.
      this.history.value = this.drafted.value.length ? [[]] : [];
      this.paused.value = "";
    }
    if (message.case === "paused") this.paused.value = message.value.reason;
  }

  private edit(ships: ShipOrders[], history: ShipOrders[][]): void {
    batch(() => {
      this.history.value = history;
      this.delivery.edit(ships);
    });
    if (this.hurried && this.saving) return;
    clearTimeout(this.saving);
    this.saving = setTimeout(() => this.saveDraft(), this.hurried ? HURRIED_MS : RESTING_MS);
  }
}
