import { create } from "@bufbuild/protobuf";
import { batch, computed, signal } from "@preact/signals";
import { forgetSeat, holdSeat } from "../app/heldSeats";
import { hashOf } from "../app/route";
import { Witness } from "../dice/witness";
import type { Refusal } from "../gen/hexfleet/orders_pb";
import type { Seated, StateDiff } from "../gen/hexfleet/session_pb";
import { type BattleState, BattleStateSchema } from "../gen/hexfleet/state_pb";
import { type Incoming, Link } from "../net/link";
import { applyDiff } from "./merge";
import { isAwaited, sceneOf } from "./scene";

export interface Ticket {
  battle: string;
  token?: string;
  invite?: string;
  name?: string;
}

/** The refusals that end a visit which had begun well. */
const DISMISSALS = ["seat-moved", "no-such-battle", "battle-damaged"];
const BUSY_RETRY_MS = 1000;

/** Membership of one battle: it joins, rejoins, and keeps the state up to date. */
export class Session {
  readonly link: Link;
  readonly witness: Witness;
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
  /** Whether a request was refused as "busy" and has yet to be repeated. */
  private putOff = false;
  private retry?: number;

  /** `heard` is told of each message that is in sequence, once the state has taken it in. */
  constructor(
    readonly ticket: Ticket,
    heard: (message: Incoming) => void,
  ) {
    this.witness = new Witness(ticket.battle, localStorage);
    this.link = new Link({
      opened: () => this.join(),
      received: (message) => batch(() => this.take(message) && heard(message)),
    });
  }

  close(): void {
    clearTimeout(this.retry);
    this.link.close();
  }

  private get token(): string | undefined {
    return this.seated.value?.token ?? this.ticket.token;
  }

  private join(): void {
    const { battle, invite, name } = this.ticket;
    const { token } = this;
    this.joined = false;
    this.putOff = false;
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
        this.muster();
        return true;
      case "diff":
        return this.advance(message.value);
      case "outage":
        this.repeat();
        return false;
      case "refusal":
        if (message.value.code === "busy") {
          this.repeatLater();
          return false;
        }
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

  /** The hash is kept before our value is sent, or the server could pick a secret to suit it. */
  private muster(): void {
    const scene = this.scene.value;
    const seat = this.seated.value?.seat;
    this.witness.keep(scene.dice);
    if (!scene.mustering || seat === undefined || !isAwaited(scene, seat)) return;
    this.link.send({ case: "ready", value: { diceValue: this.witness.valueFor(seat) } });
  }

  private repeatLater(): void {
    this.putOff = true;
    clearTimeout(this.retry);
    this.retry = window.setTimeout(() => this.repeat(), BUSY_RETRY_MS);
  }

  /** On a snapshot every part sends again what is unanswered: Ready, the sheet, the preview. */
  private repeat(): void {
    if (!this.putOff || this.link.outage.value) return;
    this.putOff = false;
    if (this.joined) this.link.send({ case: "resync", value: {} });
    else this.join();
  }

  private bar(refusal: Refusal): void {
    this.close();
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
