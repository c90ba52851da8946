import { create } from "@bufbuild/protobuf";
import type { Scene } from "../battle/scene";
import { RESOLUTE, SCENE } from "../battle/testBattle";
import {
  type OrderSheet,
  OrderSheetSchema,
  type StandingOrders,
  StandingOrdersSchema,
  Until,
} from "../gen/hexfleet/orders_pb";
import { ClientMessageSchema, ServerMessageSchema } from "../gen/hexfleet/session_pb";
import { BridgeSchema, SeatStateSchema } from "../gen/hexfleet/state_pb";
import type { Incoming, Outgoing } from "../net/link";

/** A message, and the state that a snapshot or a diff brings. */
export interface Told {
  message: Incoming;
  scene?: Scene;
}

type Init = NonNullable<Parameters<typeof create<typeof ServerMessageSchema>>[1]>["kind"];

export const ILLEGAL_SPEED = 99;

/**
 * The server's side of one seat, for tests that need thousands of interleavings. e2e/restart.spec.ts
 * runs the same page models against the real one.
 */
export class TestServer {
  /** Phases count up without end, in one round. */
  phase = 1;
  revision = 0;
  sheet?: OrderSheet;
  draft?: OrderSheet;
  standIn = false;
  standing: StandingOrders = create(StandingOrdersSchema, { speed: 4 });
  /** What each past phase was played with. */
  readonly played = new Map<number, OrderSheet | undefined>();
  /** Every sheet that committed the seat. */
  readonly commits: OrderSheet[] = [];
  /** What has been sent on the present connection, and not yet heard. */
  outbox: Told[] = [];
  private opponentCommitted = false;

  join(): void {
    const { revision, sheet, draft } = this;
    this.outbox = [];
    this.tell({ case: "seated", value: { battle: "b", revision, sheet, draft } });
    this.tellState("snapshot");
  }

  /** A session that is refused as busy asks for a snapshot, which is sent here at once. */
  receive(outgoing: Outgoing, busy?: "busy"): void {
    const { case: kind, value } = create(ClientMessageSchema, { kind: outgoing }).kind;
    if (kind !== "sheet" && kind !== "withdraw") return;
    const { revision } = value;
    const sheet = kind === "sheet" ? value : undefined;
    const code = busy ?? this.take(revision, sheet);
    this.tell(
      code
        ? { case: "refusal", value: { code, revision } }
        : { case: "accepted", value: { revision } },
    );
    if (busy) this.tellState("snapshot");
    if (!code && !sheet?.draft) this.proceed();
  }

  commitOpponent(): void {
    this.opponentCommitted = true;
    this.proceed();
  }

  timeOut(): void {
    this.sheet ??= { ...(this.draft ?? this.empty()), until: Until.NEXT_PHASE };
    this.commitOpponent();
  }

  /** The seat runs out of time once too often, which it cannot do with a sheet or a draft. */
  replaceWithBot(): void {
    if (this.sheet || this.draft) return;
    this.standIn = true;
    this.sheet = this.empty();
    this.proceed();
  }

  tellState(kind: "snapshot" | "diff"): void {
    const bridge = create(BridgeSchema, { standing: this.standing });
    this.tell(
      { case: kind, value: {} },
      {
        ...{ ...SCENE, phase: this.phase, ships: [{ ...RESOLUTE, bridge }] },
        seats: [create(SeatStateSchema, { standIn: this.standIn })],
        awaited: this.sheet ? 0 : 1,
      },
    );
  }

  /** Returns the code of the refusal, if any. */
  private take(revision: number, sheet?: OrderSheet): string {
    if (revision <= this.revision) return "stale-revision";
    if (!sheet) {
      if (!this.standIn) this.draft = this.sheet ?? this.draft;
      this.sheet = undefined;
    } else if (sheet.phase !== this.phase) return "wrong-phase";
    else if (sheet.ships[0]?.standing?.speed === ILLEGAL_SPEED) return "illegal";
    else if (sheet.draft && this.sheet) return "committed";
    else if (sheet.draft) this.draft = sheet;
    else {
      this.commits.push(sheet);
      this.sheet = sheet;
      this.draft = undefined;
    }
    if (!this.draft?.ships.length) this.draft = undefined;
    if (!sheet?.draft) this.standIn = false;
    this.revision = revision;
    return "";
  }

  private proceed(): void {
    if (this.sheet && this.opponentCommitted) {
      const { until, ships } = this.sheet;
      this.played.set(this.phase++, this.sheet);
      this.standing = ships[0]?.standing ?? this.standing;
      const runsOn = until !== Until.NEXT_PHASE && this.phase % 6 !== 1;
      this.sheet = runsOn || this.standIn ? { ...this.empty(), until } : undefined;
      this.draft = undefined;
      this.opponentCommitted = false;
    }
    this.tellState("diff");
  }

  private empty(): OrderSheet {
    return create(OrderSheetSchema, { round: SCENE.round, phase: this.phase });
  }

  private tell(kind: Init, scene?: Scene): void {
    this.outbox.push({ message: create(ServerMessageSchema, { kind }).kind, scene });
  }
}
