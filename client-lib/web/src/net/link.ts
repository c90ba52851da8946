import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import {
  ClientMessageSchema,
  type ServerMessage,
  ServerMessageSchema,
} from "../gen/hexfleet/session_pb";
import { Watchdog } from "./watchdog";

export type Outgoing = NonNullable<MessageInitShape<typeof ClientMessageSchema>["kind"]>;
export type Incoming = ServerMessage["kind"];
export type Send = (message: Outgoing) => void;

interface Listener {
  opened(): void;
  received(message: Incoming): void;
}

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;
/** A player who is waiting for others asks nothing, so a link this quiet is put to the test. */
const QUIET_MS = 30_000;

/** A socket to the server that reopens by itself, also if it freezes, until it is closed. */
export class Link {
  readonly status = signal<"connecting" | "open" | "lost">("connecting");
  /** The server's words, while it cannot store anything. */
  readonly outage = signal("");
  private readonly watchdog = new Watchdog(() => this.lose());
  private readonly listening = new AbortController();
  private socket?: WebSocket;
  private failures = 0;
  /** For the next retry while the link is down, and for the next probe while it is up. */
  private timer?: number;

  constructor(private readonly listener: Listener) {
    const { signal } = this.listening;
    addEventListener("online", () => this.wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    this.connect();
  }

  /** Dropped while the link is down: senders repeat what matters when it reopens. */
  readonly send: Send = (kind) => {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.watchdog.sent(kind);
    this.socket.send(toBinary(ClientMessageSchema, create(ClientMessageSchema, { kind })));
  };

  close(): void {
    this.listening.abort();
    this.drop();
  }

  private connect(): void {
    this.drop();
    const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    this.socket = socket;
    this.watchdog.expect("opening");
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.watchdog.got("opening");
      this.status.value = "open";
      this.listener.opened();
    };
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) =>
      this.receive(fromBinary(ServerMessageSchema, new Uint8Array(data)).kind);
    socket.onclose = () => this.lose();
  }

  private receive(message: Incoming): void {
    this.failures = 0;
    this.watchdog.hear(message);
    this.schedule(() => document.hidden || this.probe(), QUIET_MS);
    if (message.case === "outage") this.outage.value = message.value.message;
    this.listener.received(message);
  }

  /** The network may have changed while the page was offline or hidden. */
  private wake(): void {
    if (this.status.value === "open") this.probe();
    else this.connect();
  }

  /** A page cannot send a ping, and this request is answered at any time. */
  private probe(): void {
    this.send({ case: "catalogue", value: {} });
  }

  private lose(): void {
    this.drop();
    this.status.value = "lost";
    this.outage.value = "";
    // The jitter keeps a restarted server from meeting all its clients at once.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.schedule(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  /** A frozen socket can take minutes to report its close, so it is not waited for. */
  private drop(): void {
    clearTimeout(this.timer);
    this.watchdog.reset();
    if (!this.socket) return;
    this.socket.onopen = null;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
  }

  private schedule(task: () => void, ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(task, ms);
  }
}
