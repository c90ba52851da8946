import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import {
  ClientMessageSchema,
  type ServerMessage,
  ServerMessageSchema,
} from "../gen/hexfleet/session_pb";

export type Outgoing = NonNullable<MessageInitShape<typeof ClientMessageSchema>["kind"]>;
export type Incoming = ServerMessage["kind"];
export type Send = (message: Outgoing) => void;

interface Listener {
  opened(): void;
  received(message: Incoming): void;
}

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;

/** A socket to the server that reopens by itself until it is closed. */
export class Link {
  readonly status = signal<"connecting" | "open" | "lost">("connecting");
  private socket: WebSocket;
  private failures = 0;
  private retry?: number;

  constructor(private readonly listener: Listener) {
    this.socket = this.connect();
  }

  /** Dropped while the link is down: senders repeat what matters when it reopens. */
  readonly send: Send = (kind) => {
    if (this.socket.readyState !== WebSocket.OPEN) return;
    this.socket.send(toBinary(ClientMessageSchema, create(ClientMessageSchema, { kind })));
  };

  close(): void {
    clearTimeout(this.retry);
    this.socket.onclose = null;
    this.socket.onmessage = null;
    this.socket.close();
  }

  private connect(): WebSocket {
    const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.status.value = "open";
      this.listener.opened();
    };
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      this.failures = 0;
      this.listener.received(fromBinary(ServerMessageSchema, new Uint8Array(data)).kind);
    };
    socket.onclose = () => {
      this.status.value = "lost";
      // The jitter keeps a restarted server from meeting all its clients at once.
      const wait = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
      this.retry = window.setTimeout(
        () => {
          this.socket = this.connect();
        },
        wait * (0.5 + Math.random() / 2),
      );
    };
    return socket;
  }
}
