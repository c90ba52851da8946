import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { computed, signal } from "@preact/signals";
import { forgetSeat } from "../app/heldSeats";
import { hashOf } from "../app/route";
import { ChatLog } from "../chat/chatLog";
import { Witness } from "../dice/witness";
import type { Refusal } from "../gen/hexfleet/orders_pb";
import type { Catalogue, Seated, StateDiff } from "../gen/hexfleet/session_pb";
import { type BattleState, BattleStateSchema } from "../gen/hexfleet/state_pb";
import type { TableActionSchema } from "../gen/hexfleet/table_pb";
import { token } from "../net/identity";
import { type Incoming, Link, type Outgoing } from "../net/link";
import { ENDINGS, type Refused, UNANSWERED } from "../net/refused";
import { applyDiff } from "./merge";
import { sceneOf } from "./scene";

/** The fields of JoinBattle, and the name for a visitor who has to become a guest first. */
export interface Ticket {
  battle: string;
  seatToken?: string;
  invite?: string;
  sit?: boolean;
  seat?: number;
  watch?: boolean;
  name?: string;
}

export type TableAction = NonNullable<MessageInitShape<typeof TableActionSchema>["kind"]>;

const BUSY_RETRY_MS = 1000;

/** Membership of one battle: it joins, rejoins, and keeps the state up to date. */
export class Session {
  readonly link: Link;
  readonly witness: Witness;
  readonly chat = new ChatLog();
  /** Absent for a spectator. */
  readonly seated = signal<Seated>();
  /** Why the visitor was turned away. The link is then closed for good. */
  readonly barred = signal<Refusal>();
  readonly catalogue = signal<Catalogue>();
  private readonly state = signal<BattleState>(create(BattleStateSchema));
  /** The newest state. The screen may be behind it, playing earlier phases. */
  readonly scene = computed(() => sceneOf(this.state.value));
  /** The visitor's own seat, as everyone sees it. */
  readonly seat = computed(() => this.scene.value.seats[this.seated.value?.seat ?? -1]);
  private joined = false;
  /** Whether this connection has been given a seat. One can be lost while the link is down. */
  private reseated = false;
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
      received: (message) => this.take(message) && heard(message),
    });
  }

  /** Sends only while the visitor is in the battle, and says whether it did. */
  readonly trySend = (message: Outgoing): boolean => {
    const joined = this.joined && this.link.status.peek() === "open" && !this.link.closed;
    if (joined) this.link.send(message);
    return joined;
  };

  /** Fails with Refused. */
  act(kind: TableAction): Promise<unknown> {
    return this.link.ask({ case: "table", value: { kind } });
  }

  close(): void {
    clearTimeout(this.retry);
    this.link.close();
  }

  private join(): void {
    const { name, ...request } = this.seated.value ? { battle: this.ticket.battle } : this.ticket;
    this.joined = false;
    this.reseated = false;
    this.putOff = false;
    if (!this.catalogue.value) this.link.send({ case: "catalogue", value: {} });
    if (token.value || !(request.invite || request.sit || request.seatToken)) {
      this.link.send({ case: "join", value: request });
      return;
    }
    this.link.identify(name).then(
      () => this.link.send({ case: "join", value: request }),
      ({ refusal }: Refused) => refusal === UNANSWERED || this.refused(refusal),
    );
  }

  private take(message: Incoming): boolean {
    this.chat.hear(message);
    switch (message.case) {
      case "catalogue":
        this.catalogue.value = message.value;
        return false;
      case "seated":
        this.seated.value = message.value;
        this.reseated = true;
        if (this.ticket.seatToken) forgetSeat(this.ticket.seatToken);
        history.replaceState(null, "", hashOf({ battle: message.value.battle }));
        return true;
      case "snapshot":
        if (!this.reseated) this.seated.value = undefined;
        this.joined = true;
        this.number = message.value.number;
        this.state.value = message.value.state ?? this.state.value;
        this.witness.keep(this.scene.value.dice);
        return true;
      case "diff":
        return this.advance(message.value);
      case "outage":
        this.repeat();
        return true;
      case "refusal":
        return this.refused(message.value);
      default:
        return true;
    }
  }

  /** True if the refusal is for some other part to explain. */
  private refused(refusal: Refusal): boolean {
    if (refusal.code === "busy") this.repeatLater();
    else if (this.joined && ![...ENDINGS, "no-such-battle"].includes(refusal.code)) return true;
    else this.bar(refusal);
    // The sheet must know which of its requests to send again.
    return refusal.revision > 0;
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
    return true;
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
    const { seatToken } = this.ticket;
    if (seatToken && ["no-such-battle", "bad-seat-token"].includes(refusal.code)) {
      forgetSeat(seatToken);
    }
  }
}
