import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { batch, signal } from "@preact/signals";
import type { Refusal } from "../gen/hexfleet/orders_pb";
import {
  ClientMessageSchema,
  type ServerMessage,
  ServerMessageSchema,
} from "../gen/hexfleet/session_pb";
import { adopt, expulsion, forget, formerToken, token } from "./identity";
import { ENDINGS, EXPULSIONS, Refused, SIGN_OUTS, TOO_LARGE, UNANSWERED } from "./refused";
import { ANSWERS, Watchdog } from "./watchdog";

export type Outgoing = NonNullable<MessageInitShape<typeof ClientMessageSchema>["kind"]>;
export type Incoming = ServerMessage["kind"];
export type Send = (message: Outgoing) => void;

export type Answer = NonNullable<Incoming["case"]>;
export type ValueOf<Kind extends Answer> = Values[Kind];
type Values = { [Kind in Answer]: Extract<Incoming, { case: Kind }>["value"] };

interface Listener {
  /** The stored token, if there is one, has just been sent. */
  opened(): void;
  /** Every message but the refusals of `ask`. One that ends the link always comes here. */
  received(message: Incoming): void;
}

interface Question {
  message: Outgoing;
  answer: Answer;
  resolve(value: unknown): void;
  reject(refused: Refused): void;
}

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;
/** A player who is waiting for others asks nothing, so the link is put to the test this often. */
const PROBE_MS = 30_000;
/** The server closes a connection that sends more, less room for the request's number. */
const MOST_BYTES = 64 * 1024 - 8;

/**
 * The server's date at the last probe, in milliseconds since 1970, or 0 before the first. Judge
 * ages and expiries by it: the device's clock may be wrong by any amount.
 */
export const serverDate = signal(0);

/**
 * A socket to the server that reopens by itself until it is closed: when it is lost or freezes, and
 * when the visitor becomes someone else.
 */
export class Link {
  readonly status = signal<"connecting" | "open" | "lost">("connecting");
  /** The server's words, while it cannot store anything. */
  readonly outage = signal("");
  /** The play time that the server last gave. Each report is a new object, even of the same time. */
  readonly playTime = signal({ ms: 0 });
  private readonly watchdog = new Watchdog(() => this.lose());
  private readonly listening = new AbortController();
  private socket?: WebSocket;
  private failures = 0;
  /** For the next retry while the link is down, and for the next probe while it is up. */
  private timer?: number;

  private readonly questions = new Map<number, Question>();
  private asked = 0;
  /** The token that this connection goes by. */
  private identity = "";
  private newGuest?: Promise<unknown>;

  /** A `nameless` link sends no token, so that it can sign in as someone else. */
  constructor(
    private readonly listener: Listener,
    private readonly nameless = false,
  ) {
    const { signal } = this.listening;
    addEventListener("online", () => this.wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    this.connect();
    if (!nameless) signal.onabort = token.subscribe((secret) => this.follow(secret));
  }

  /** Dropped while the link is down: senders repeat what matters when it reopens. */
  readonly send: Send = (message) => this.write(message, 0);

  /** Gives the answer of the kind named, or fails with Refused. It is never sent twice. */
  ask<Kind extends Answer = "done">(message: Outgoing, answer?: Kind): Promise<ValueOf<Kind>> {
    if (this.status.peek() === "lost" || this.closed) {
      return Promise.reject(new Refused(UNANSWERED));
    }
    if (encode(message, 0).length > MOST_BYTES) return Promise.reject(new Refused(TOO_LARGE));
    return new Promise((resolve, reject) => {
      this.questions.set(++this.asked, { message, answer: answer ?? "done", resolve, reject });
      this.write(message, this.asked);
    });
  }

  /** Makes the visitor a guest, unless they are someone already. With no name, the server picks. */
  async identify(name = ""): Promise<void> {
    if (token.peek()) return;
    this.newGuest ??= this.ask(
      {
        case: "account",
        value: { kind: { case: "newGuest", value: { name } }, formerToken: formerToken() },
      },
      "welcome",
    ).finally(() => {
      this.newGuest = undefined;
    });
    await this.newGuest;
  }

  /** Tests the link, and asks the time. A failure is the watchdog's to act on. */
  probe(): void {
    this.ask({ case: "ping", value: {} }).catch(() => {});
  }

  get closed(): boolean {
    return this.listening.signal.aborted;
  }

  close(): void {
    this.listening.abort();
    this.drop();
  }

  private write(kind: Outgoing, request: number): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.watchdog.sent(kind, request);
    this.socket.send(encode(kind, request));
  }

  private connect(): void {
    this.drop();
    const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    this.socket = socket;
    this.watchdog.expect("opening");
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.open();
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) =>
      batch(() => this.receive(fromBinary(ServerMessageSchema, new Uint8Array(data))));
    socket.onclose = () => this.lose();
  }

  private open(): void {
    const early = [...this.questions];
    this.watchdog.got("opening");
    this.identity = this.nameless ? "" : token.peek();
    batch(() => {
      this.status.value = "open";
      if (this.identity) this.greet();
      this.listener.opened();
      for (const [request, { message }] of early) this.write(message, request);
    });
    this.keepProbing();
  }

  private keepProbing(): void {
    if (!document.hidden) this.probe();
    this.schedule(() => this.keepProbing(), PROBE_MS);
  }

  /** A server that is too busy to take the token must not be left thinking that we are nobody. */
  private greet(): void {
    const { socket } = this;
    this.ask(
      { case: "account", value: { kind: { case: "token", value: this.identity } } },
      "welcome",
    ).catch(() => this.socket === socket && this.lose());
  }

  /** A connection says who it is only once. */
  private follow(secret: string): void {
    if (this.status.peek() !== "open" || secret === this.identity) return;
    this.status.value = "connecting";
    this.connect();
  }

  private receive({ kind: message, request, playTime, time }: ServerMessage): void {
    this.watchdog.hear(message, request);
    // A server that answers pings may still be turning everything else away.
    if (message.case !== "refusal" && time === undefined) this.failures = 0;
    if (time !== undefined) serverDate.value = Number(time);
    const timed = message.case === "snapshot" || message.case === "outage";
    const ms = timed ? message.value.playTime : playTime;
    if (ms !== undefined) this.playTime.value = { ms: Number(ms) };
    if (message.case === "outage") this.outage.value = message.value.message;
    if (message.case === "welcome") {
      this.identity = message.value.token || this.identity;
      adopt(message.value);
    }
    if (message.case !== "refusal") this.answer(message, request);
    else if (ENDINGS.includes(message.value.code)) this.end(message.value);
    else if (this.questions.has(request)) {
      this.questions.get(request)?.reject(new Refused(message.value));
      this.questions.delete(request);
      return;
    }
    this.listener.received(message);
  }

  private answer(message: Incoming, request: number): void {
    for (const [number, question] of this.questions) {
      const numbered = !ANSWERS[question.message.case ?? "ping"];
      if (question.answer !== message.case || (numbered && number !== request)) continue;
      this.questions.delete(number);
      question.resolve(message.value);
    }
  }

  private end(refusal: Refusal): void {
    this.abandon(refusal);
    this.close();
    if (this.nameless) return;
    if (SIGN_OUTS.includes(refusal.code)) forget(this.identity);
    if (EXPULSIONS.includes(refusal.code)) expulsion.value = refusal;
  }

  private abandon(refusal: Refusal): void {
    for (const { reject } of this.questions.values()) reject(new Refused(refusal));
    this.questions.clear();
  }

  /** The network may have changed while the page was offline or hidden. */
  private wake(): void {
    if (this.status.value === "open") this.probe();
    else this.connect();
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
    this.abandon(UNANSWERED);
    if (!this.socket) return;
    this.socket.onopen = null;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private schedule(task: () => void, ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(task, ms);
  }
}

function encode(kind: Outgoing, request: number) {
  return toBinary(ClientMessageSchema, create(ClientMessageSchema, { kind, request }));
}
