import { signal } from "@preact/signals";
import type { Ship } from "../battle/scene";
import { memoryStore, SCENE } from "../battle/testBattle";
import type { Outgoing } from "../net/link";
import { Sheet } from "./sheet";
import type { TestServer } from "./testServer";

/** A sheet and its connection to a TestServer. Nothing crosses until the test says so. */
export class TestPage {
  readonly scene = signal(SCENE);
  /** What has been sent on the present connection, and not yet received. */
  outbox: Outgoing[] = [];
  sheet: Sheet;
  connected = false;
  private joined = false;

  constructor(
    private readonly server: TestServer,
    private readonly store = memoryStore(),
  ) {
    this.sheet = this.load();
    this.settle();
  }

  get ship(): Ship {
    return this.scene.value.ships[0] as Ship;
  }

  connect(): void {
    this.disconnect();
    this.connected = true;
    this.server.join();
  }

  disconnect(): void {
    this.outbox = [];
    this.connected = false;
    this.joined = false;
  }

  /** The page is killed with no warning, and opened again. */
  reload(): void {
    this.sheet = this.load();
    this.connect();
    while (!this.joined) this.hearOne();
  }

  sendOne(): void {
    const message = this.outbox.shift();
    if (message) this.server.receive(message);
  }

  hearOne(): void {
    const told = this.connected && this.server.outbox.shift();
    if (!told) return;
    this.joined ||= told.message.case === "snapshot";
    if (told.scene) this.scene.value = told.scene;
    this.sheet.hear(told.message);
  }

  /** Connects if need be, and lets everything cross. */
  settle(): void {
    if (!this.connected) this.connect();
    while (this.outbox.length || this.server.outbox.length) {
      this.hearOne();
      this.sendOne();
    }
  }

  private load(): Sheet {
    // The timer of a page that has gone must not reach the server.
    const alive = () => this.sheet === sheet;
    const sheet: Sheet = new Sheet(
      this.scene,
      (message) => alive() && this.joined && this.outbox.push(message) > 0,
      this.store,
    );
    return sheet;
  }
}
