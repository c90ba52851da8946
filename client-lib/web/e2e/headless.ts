import { EventEmitter, once } from "node:events";
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { computed, signal } from "@preact/signals";
import { WebSocket } from "ws";
import { applyDiff } from "../src/battle/merge";
import { type Ship, sceneOf } from "../src/battle/scene";
import { memoryStore } from "../src/battle/testBattle";
import {
  ClientMessageSchema,
  type Seated,
  ServerMessageSchema,
} from "../src/gen/hexfleet/session_pb";
import { BattleStateSchema } from "../src/gen/hexfleet/state_pb";
import type { Answer, Incoming, Outgoing, ValueOf } from "../src/net/link";
import { Sheet } from "../src/orders/sheet";

/** A player with the page's order models and no browser, who connects only when the test says so. */
export class HeadlessPlayer {
  private readonly state = signal(create(BattleStateSchema));
  private readonly store = memoryStore();
  private readonly heard = new EventEmitter();
  private socket?: WebSocket;
  private token = "";
  private joined = false;
  /** Whether the sheet has sent anything since `settle` last looked. */
  private sent = false;

  readonly scene = computed(() => sceneOf(this.state.value));
  seated?: Seated;
  sheet = this.loadSheet();

  constructor(private readonly server: string) {}

  get ship(): Ship {
    return this.scene.value.ships.find(({ seat }) => seat === this.seated?.seat) as Ship;
  }

  /** Signs in, and creates or joins a battle. By default, goes back to its own. */
  async connect(entry: Outgoing = { case: "join", value: { battle: this.seated?.battle } }) {
    this.close();
    this.socket = new WebSocket(new URL("ws", this.server));
    // The server is killed on purpose, and a wait that this breaks fails by itself.
    this.socket.on("error", () => {});
    this.socket.on("message", (data: Buffer) =>
      this.take(fromBinary(ServerMessageSchema, data).kind),
    );
    await once(this.socket, "open");
    const kind = this.token
      ? ({ case: "token", value: this.token } as const)
      : ({ case: "newGuest", value: {} } as const);
    const { token } = await this.ask({ case: "account", value: { kind } }, "welcome");
    this.token ||= token;
    await this.ask(entry, "snapshot");
  }

  /** Only what the page has stored is kept. */
  reload(): void {
    this.sheet = this.loadSheet();
  }

  /** Waits until the sheet has no more to say. A preview is answered after all that went before. */
  async settle(): Promise<void> {
    let diffMayFollow: boolean;
    do {
      diffMayFollow = this.sent;
      this.sent = false;
      await this.ask({ case: "preview", value: {} }, "preview");
    } while (diffMayFollow || this.sent);
  }

  send(kind: Outgoing): void {
    this.socket?.send(toBinary(ClientMessageSchema, create(ClientMessageSchema, { kind })));
  }

  close(): void {
    this.joined = false;
    this.socket?.removeAllListeners("message").terminate();
  }

  private async ask<Kind extends Answer>(request: Outgoing, kind: Kind): Promise<ValueOf<Kind>> {
    const answer = once(this.heard, kind);
    this.send(request);
    return (await answer)[0];
  }

  private take(message: Incoming): void {
    const { case: kind, value } = message;
    if (kind === "seated") this.seated = value;
    if (kind === "snapshot" && value.state) this.state.value = value.state;
    if (kind === "diff") this.state.value = applyDiff(this.state.value, value);
    this.joined ||= kind === "snapshot";
    this.sheet.hear(message);
    if (kind === "refusal" && !value.revision) this.heard.emit("error", new Error(value.message));
    else if (kind) this.heard.emit(kind, value);
  }

  private loadSheet(): Sheet {
    const sheet: Sheet = new Sheet(
      this.scene,
      (message) => {
        if (!this.joined || this.sheet !== sheet) return false;
        this.sent = true;
        this.send(message);
        return true;
      },
      this.store,
    );
    return sheet;
  }
}
