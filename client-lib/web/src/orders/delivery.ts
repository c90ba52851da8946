import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { isAwaited, type Moment, type Scene, sameMoment } from "../battle/scene";
import { type Refusal, type ShipOrders, Until } from "../gen/hexfleet/orders_pb";
import type { Seated } from "../gen/hexfleet/session_pb";
import type { Incoming, Outgoing } from "../net/link";
import { type Change, carryOver, changesBetween, standingOrdersOf } from "./changes";
import { sendable } from "./draft";
import { lateText, NOTICES, playedText } from "./notices";
import { ordersKey } from "./storedOrders";

export type Store = Pick<Storage, "getItem" | "setItem" | "removeItem">;
/** False if the message was not sent, since the page is not in its seat just now. */
export type TrySend = (message: Outgoing) => boolean;

type Stage = "open" | "committing" | "committed" | "withdrawing";

export interface Plot {
  ships: ShipOrders[];
  until: Until;
}

interface Request extends Moment, Plot {
  kind: "draft" | "commit" | "withdraw";
  revision: number;
}

/** It is stored after each step, so that a reload is only another way to reconnect. */
interface State extends Moment {
  /** What the screen shows. */
  wanted: Plot;
  /** What the server would play if the phase ended now. */
  held: Plot & { committed: boolean };
  /** The standing orders of the seat's ships in this phase. */
  base: ShipOrders[];
  /** What the player has asked for and the server has not answered. It has a revision once sent. */
  pending?: { kind: "commit" | "withdraw"; revision?: number };
  unanswered: Request[];
  lastSent: number;
  lastAccepted: number;
  notice: string;
}

const FIRST: State = {
  ...{ round: 0, phase: 0, base: [], unanswered: [], lastSent: 0, lastAccepted: 0, notice: "" },
  wanted: { ships: [], until: Until.CONTACT },
  held: { ships: [], until: Until.CONTACT, committed: false },
};

/** These mean that the page is behind. The state that follows settles the sheet, and tells the player. */
const OUT_OF_DATE = ["wrong-phase", "battle-over", "committed"];

/**
 * Gets the orders on the screen to the server. Only the player moves a sheet towards committed:
 *
 *     open --commit--> committing --accepted--> committed --withdraw or edit--> withdrawing
 *       ^------refused-----'                                                        |
 *       '---------------------------------accepted----------------------------------'
 *
 * Orders that the server does not hold can leave it in three ways, and each tells the player: the
 * phase ends (`endPhase`), another window has given orders (`rejoin`), or they are refused.
 */
export class Delivery {
  private readonly state = signal(FIRST);
  private seated?: Seated;
  /** From a Seated until the state that follows it. */
  private rejoining = false;

  readonly wanted = computed(() => this.state.value.wanted);
  /** What became of orders that were not simply committed and played. */
  readonly notice = computed(() => this.state.value.notice);
  readonly refusal = signal<Refusal>();
  readonly stage = computed((): Stage => {
    const { pending, held } = this.state.value;
    if (pending) return pending.kind === "commit" ? "committing" : "withdrawing";
    return held.committed ? "committed" : "open";
  });
  readonly committed = computed(() => ["committing", "committed"].includes(this.stage.value));

  constructor(
    private readonly scene: ReadonlySignal<Scene>,
    private readonly send: TrySend,
    private readonly store: Store,
  ) {}

  edit(ships: ShipOrders[]): void {
    this.refusal.value = undefined;
    this.update({ wanted: { ...this.now.wanted, ships } });
    if (!this.committed.value) return;
    // Otherwise the screen would show orders that the server is not going to carry out.
    this.request("withdraw");
    this.update({ notice: NOTICES.withdrawn });
  }

  /** A committed sheet stays committed. */
  runUntil(until: Until): void {
    if (until === this.now.wanted.until) return;
    this.update({ wanted: { ...this.now.wanted, until } });
    if (this.committed.value) this.request("commit");
  }

  commit(): void {
    this.refusal.value = undefined;
    this.update({ notice: "" });
    this.request("commit");
  }

  withdraw(): void {
    this.refusal.value = undefined;
    this.request("withdraw");
  }

  /** Gives the server the plot as a draft, unless it has it or is about to. */
  saveDraft(): void {
    const { wanted, held, base, pending, unanswered } = this.now;
    // The server takes no draft beside a sheet, and a stand-in would not play one.
    if (this.committed.value || (pending && !pending.revision) || this.seat?.standIn) return;
    const ships = sendable(wanted.ships);
    const offered = unanswered.findLast(
      (request) => request.kind !== "withdraw" && sameMoment(request, this.now),
    );
    if (changesBetween((offered ?? held).ships, ships, base).length) this.post("draft", ships);
  }

  hear({ case: kind, value }: Incoming): void {
    if (kind === "seated") this.takeSeat(value);
    if (kind === "accepted") this.accepted(value.revision);
    if (kind === "refusal") this.refused(value);
    const answer = kind === "accepted" || (kind === "refusal" && value.code !== "busy");
    if (answer && this.sendPending()) this.saveDraft();
    if ((kind === "snapshot" || kind === "diff") && this.seated) this.follow(this.seated);
  }

  private takeSeat(seated: Seated): void {
    const known = seated.battle === this.seated?.battle && seated.seat === this.seated.seat;
    this.seated = seated;
    this.rejoining = true;
    if (!known) this.state.value = JSON.parse(this.store.getItem(this.key) ?? "null") ?? FIRST;
    this.accepted(seated.revision);
    const { pending, lastSent } = this.now;
    this.update({
      ...{ unanswered: [], lastSent: Math.max(lastSent, seated.revision) },
      pending: pending && { kind: pending.kind },
    });
  }

  private follow(seated: Seated): void {
    const scene = this.scene.value;
    if (this.rejoining) this.rejoin(seated);
    if (scene.result || this.seat?.conceded) this.endBattle();
    // A stand-in's sheet is not the player's, who takes the ships back by committing one.
    const committed = !this.seat?.standIn && !isAwaited(scene, seated.seat);
    if (!sameMoment(this.now, scene)) this.endPhase(committed);
    this.update({
      held: { ...this.now.held, committed },
      base: standingOrdersOf(scene, seated.seat),
    });
    this.sendPending();
    this.saveDraft();
  }

  /** If another window has given orders since this one did, those stand. */
  private rejoin({ revision, sheet, draft }: Seated): void {
    this.rejoining = false;
    const scene = this.scene.value;
    const own = this.seat?.standIn ? undefined : sheet;
    const plot = { ships: (own ?? draft)?.ships ?? [], until: own?.until ?? this.now.wanted.until };
    const { held, base, lastAccepted, pending } = this.now;
    const replaced =
      sameMoment(this.now, scene) && changesBetween(held.ships, plot.ships, base).length > 0;
    if (revision === lastAccepted && !replaced) return;
    const overruled = pending || this.changes().length > 0 || (replaced && held.ships.length > 0);
    this.update({
      ...{ round: scene.round, phase: scene.phase },
      ...{ wanted: plot, held: { ...plot, committed: own !== undefined }, pending: undefined },
      ...{ lastAccepted: revision, notice: overruled ? NOTICES.otherWindow : "" },
    });
  }

  /** What the server never got is plotted again, and any Run until is stopped to ask the player. */
  private endPhase(runsOn: boolean): void {
    const scene = this.scene.value;
    const ended = this.now;
    const changes = this.changes();
    const carried = carryOver(changes, scene);
    const late = changes.length > 0 || ended.pending?.kind === "commit";
    const uncommitted = !this.committed.value && ended.held.ships.length > 0;
    // A withdrawal also takes the ships back from a stand-in, as the late sheet was meant to.
    const stop = ended.pending ? runsOn || this.seat?.standIn : runsOn && late;
    const played = uncommitted && playedText(ended, ended.pending !== undefined);
    const earlier = ended.notice === NOTICES.withdrawn ? "" : ended.notice;
    this.refusal.value = undefined;
    this.update({
      ...{ round: scene.round, phase: scene.phase },
      wanted: { ...ended.wanted, ships: carried },
      held: { ...ended.held, ships: [] },
      pending: stop ? { kind: "withdraw" } : undefined,
      notice: late ? lateText(ended, changes, carried) : played || earlier,
    });
  }

  private endBattle(): void {
    const { wanted, held, pending, notice } = this.now;
    const late = pending?.kind === "commit" || notice === NOTICES.battleOver;
    this.update({
      ...{ wanted: { ...wanted, ships: [] }, held: { ...held, ships: [] }, pending: undefined },
      notice: late ? NOTICES.battleOver : "",
    });
  }

  private accepted(revision: number): void {
    const request = this.answered(revision);
    if (!request) return;
    const { held, pending } = this.now;
    const { kind, ships, until } = request;
    // A withdrawn sheet stays on the server as the draft.
    const plot = kind !== "withdraw" && sameMoment(request, this.now) ? { ships, until } : held;
    this.update({
      lastAccepted: revision,
      held: { ...plot, committed: kind === "commit" },
      pending: pending?.revision === revision ? undefined : pending,
    });
  }

  private refused(refusal: Refusal): void {
    const request = this.answered(refusal.revision);
    if (OUT_OF_DATE.includes(refusal.code)) return;
    const { held, pending, lastSent } = this.now;
    const decisive = request && pending?.revision === request.revision;
    if (refusal.code === "busy") {
      // The session asks for a snapshot once the server has time, and it is sent again then.
      if (decisive) this.update({ pending: { kind: pending.kind } });
      return;
    }
    if (decisive || !refusal.revision || (refusal.revision === lastSent && !this.committed.value)) {
      this.refusal.value = refusal;
    }
    if (decisive) {
      this.update({ pending: undefined });
      if (held.committed) this.update({ wanted: held, notice: NOTICES.earlierSheetStands });
    }
    // An outdated draft must not be played.
    if (refusal.code === "too-many-drafts" && held.ships.length) this.post("draft", []);
  }

  private answered(revision: number): Request | undefined {
    const { unanswered } = this.now;
    const request = unanswered.find((each) => each.revision === revision);
    this.update({ unanswered: unanswered.filter((each) => each !== request) });
    return request;
  }

  private request(kind: "commit" | "withdraw"): void {
    this.update({ pending: { kind } });
    this.sendPending();
  }

  /** Says whether it sent anything. */
  private sendPending(): boolean {
    const { pending, unanswered, wanted } = this.now;
    if (!pending || pending.revision) return false;
    // After a lost connection the server names only the last request that it took. If that could be
    // a withdrawal, the page would not know whether the sheet before it had been played.
    if (pending.kind === "withdraw" && unanswered.some(({ kind }) => kind !== "withdraw")) {
      return false;
    }
    const revision = this.post(pending.kind, sendable(wanted.ships));
    this.update({ pending: { ...pending, revision } });
    return revision !== undefined;
  }

  /** Returns the revision, if it was sent. */
  private post(kind: Request["kind"], ships: ShipOrders[]): number | undefined {
    const { round, phase, wanted, lastSent, unanswered } = this.now;
    const request = { kind, round, phase, ships, until: wanted.until, revision: lastSent + 1 };
    if (!this.send(messageOf(request))) return undefined;
    this.update({ lastSent: request.revision, unanswered: [...unanswered, request] });
    return request.revision;
  }

  private changes(): Change[] {
    const { held, wanted, base } = this.now;
    return changesBetween(held.ships, sendable(wanted.ships), base);
  }

  private update(change: Partial<State>): void {
    this.state.value = { ...this.now, ...change };
    if (!this.seated) return;
    if (this.scene.peek().result) this.store.removeItem(this.key);
    else this.store.setItem(this.key, JSON.stringify(this.now));
  }

  private get now(): State {
    return this.state.peek();
  }

  private get seat() {
    return this.scene.peek().seats[this.seated?.seat ?? -1];
  }

  private get key(): string {
    return ordersKey(this.seated?.battle, this.seated?.seat);
  }
}

function messageOf({ kind, ...sheet }: Request): Outgoing {
  return kind === "withdraw"
    ? { case: "withdraw", value: { revision: sheet.revision } }
    : { case: "sheet", value: { ...sheet, draft: kind === "draft" } };
}
