import { create } from "@bufbuild/protobuf";
import { batch, computed, signal } from "@preact/signals";
import { forgetSeat, holdSeat } from "../app/heldSeats";
import { hashOf } from "../app/route";
import type { Refusal } from "../gen/hexfleet/orders_pb";
import type { Seated, StateDiff } from "../gen/hexfleet/session_pb";
import { type BattleState, BattleStateSchema } from "../gen/hexfleet/state_pb";
import { type Incoming, Link } from "../net/link";
import { applyDiff } from "./merge";
import { sceneOf } from "./scene";

export interface Ticket {
  battle: string;
  token?: string;
  invite?: string;
  name?: string;
}

/** The refusals that end a visit which had begun well. */
const DISMISSALS = ["seat-moved", "no-such-battle"];

/** Membership of one battle: it joins, rejoins, and keeps the state up to date. */
export class Session {
  readonly link: Link;
  /** Absent for a spectator. */
  readonly seated = signal<Seated>();
  /** Why the visitor was turned away. The link is then closed for good. */
  readonly barred = signal<Refusal>();
  readonly publicUrl = signal("");
  private readonly state = signal<BattleState>(create(BattleStateSchema));
  /** The newest state. The screen may be behind it, playing earlier phases. */
  readonly scene = computed(() => sceneOf(this.state.value));
  private joined = false;
  /** Of the last diff applied. Absent while a snapshot is awaited. */
  private number?: number;

  /** `heard` is told of each message that is in sequence, once the state has taken it in. */
  constructor(
    readonly ticket: Ticket,
    heard: (message: Incoming) => void,
  ) {
    this.link = new Link({
      opened: () => this.join(),
      received: (message) => batch(() => this.take(message) && heard(message)),
    });
  }

  private get token(): string | undefined {
    return this.seated.value?.token ?? this.ticket.token;
  }

  private join(): void {
    const { battle, invite, name } = this.ticket;
    const { token } = this;
    this.joined = false;
    this.link.send({ case: "join", value: token ? { battle, token } : { battle, invite, name } });
    this.link.send({ case: "catalogue", value: {} });
  }

  private take(message: Incoming): boolean {
    switch (message.case) {
      case "catalogue":
        this.publicUrl.value = message.value.publicUrl;
        return false;
      case "seated":
        this.seated.value = message.value;
        history.replaceState(null, "", hashOf({ battle: message.value.battle }));
        return true;
      case "snapshot":
        this.joined = true;
        this.number = message.value.number;
        this.state.value = message.value.state ?? this.state.value;
        this.rememberSeat();
        return true;
      case "diff":
        return this.advance(message.value);
      case "refusal":
        if (this.joined && !DISMISSALS.includes(message.value.code)) return true;
        this.bar(message.value);
        return false;
      default:
        return true;
    }
  }

  private advance(diff: StateDiff): boolean {
    if (this.number === undefined) return false;
    if (diff.number !== this.number + 1) {
      this.number = undefined;
      this.link.send({ case: "resync", value: {} });
      return false;
    }
    this.number = diff.number;
    this.state.value = applyDiff(this.state.value, diff);
    if (diff.changes?.round !== undefined || diff.changes?.result) this.rememberSeat();
    return true;
  }

  private bar(refusal: Refusal): void {
    this.link.close();
    this.barred.value = refusal;
    if (this.token && ["no-such-battle", "bad-token"].includes(refusal.code)) {
      forgetSeat(this.token);
    }
  }

  private rememberSeat(): void {
    if (!this.seated.value) return;
    const { battle, seat, side, token } = this.seated.value;
    const { setup, round, result } = this.scene.value;
    holdSeat({
      ...{ battle, seat, token, round },
      invite: this.ticket.invite,
      scenario: setup.name,
      side: setup.sides[side]?.name ?? "",
      over: result !== undefined,
    });
  }
}
