import { create } from "@bufbuild/protobuf";
import { batch, computed, signal } from "@preact/signals";
import type { Session } from "../battle/session";
import type { ShipCard } from "../gen/hexfleet/card_pb";
import type { Refusal } from "../gen/hexfleet/orders_pb";
import { type ShipChoice, ShipChoiceSchema } from "../gen/hexfleet/table_pb";
import type { Refused } from "../net/refused";
import { withoutRepeats } from "../shipyard/choices";
import { isReady } from "./readiness";

/** Edits that follow each other this closely are sent as one, to stay within the rate limit. */
const SETTLE_MS = 300;
const RETRY_MS = 1200;
const PASSING_REFUSALS = ["too-fast", "busy", "unanswered"];

/** The seat's fleet before the battle. An edit shows at once, and the server then judges it. */
export class FleetDraft {
  /** Absent while the server's fleet is the one on screen. */
  private readonly draft = signal<ShipChoice[]>();
  private timer?: number;

  readonly ships = computed(
    () => this.draft.value ?? this.session.seated.value?.fleet?.ships ?? [],
  );
  readonly accepted = computed(() => !this.draft.value);
  /** Why the server will not have the draft, which stays so that it can be put right. */
  readonly refusal = signal<Refusal>();
  /** The index of the ship that is being placed. */
  readonly selected = signal(0);
  /** Of the designs that were brought, for as long as the server has not accepted them. */
  readonly brought = signal<ShipCard[]>([]);

  constructor(private readonly session: Session) {}

  add(ship: string): void {
    this.selected.value = this.ships.value.length;
    this.replace([...this.ships.value, create(ShipChoiceSchema, { ship })]);
  }

  bring(ships: ShipChoice[], cards: ShipCard[], asWholeFleet: boolean): void {
    const kept = asWholeFleet ? [] : this.ships.value;
    this.brought.value = [...this.brought.value, ...cards];
    this.selected.value = kept.length;
    this.replace([...kept, ...ships]);
  }

  remove(index: number): void {
    this.selected.value = 0;
    this.replace(this.ships.value.toSpliced(index, 1));
  }

  change(index: number, change: Partial<Pick<ShipChoice, "name" | "hex" | "heading">>): void {
    const ship = this.ships.value[index];
    if (ship) this.replace(this.ships.value.with(index, { ...ship, ...change }));
  }

  replace(ships: ShipChoice[]): void {
    // The server may refuse this fleet, and must not start the battle with the last one.
    if (!this.draft.value) this.unready();
    this.draft.value = ships;
    this.sendAfter(SETTLE_MS, ships);
  }

  /** Resolves once the server has the fleet that is on screen. Fails with Refused. */
  async flush(): Promise<void> {
    while (this.draft.value) await this.send(this.draft.value);
  }

  /** A draft that the last seat's limit refused may suit the new one, but its places will not. */
  seatChanged(): void {
    const ships = this.draft.value;
    if (ships) this.replace(unplaced(ships));
  }

  /** Goes back to the fleet that the server has. */
  discard(): void {
    clearTimeout(this.timer);
    batch(() => {
      this.draft.value = undefined;
      this.refusal.value = undefined;
    });
  }

  private unready(): void {
    // If it fails, it is sent again with the fleet.
    if (isReady(this.session)) this.session.act({ case: "unready", value: {} }).catch(() => {});
  }

  private sendAfter(ms: number, ships: ShipChoice[]): void {
    clearTimeout(this.timer);
    // A refusal is shown through `refusal`.
    this.timer = window.setTimeout(() => this.send(ships).catch(() => {}), ms);
  }

  private async send(draft: ShipChoice[]): Promise<void> {
    clearTimeout(this.timer);
    this.unready();
    const placing = this.session.scene.value.table.settings?.freeDeployment;
    const ships = placing ? draft : unplaced(draft);
    try {
      await this.session.act({ case: "fleet", value: { ships: withoutRepeats(ships) } });
      if (this.draft.value === draft) this.discard();
    } catch (error) {
      const { refusal } = error as Refused;
      if (this.draft.value !== draft) return;
      if (PASSING_REFUSALS.includes(refusal.code)) this.sendAfter(RETRY_MS, draft);
      else this.refusal.value = refusal;
      throw error;
    }
  }
}

function unplaced(ships: ShipChoice[]): ShipChoice[] {
  return ships.map((ship) => ({ ...ship, hex: undefined, heading: undefined }));
}
