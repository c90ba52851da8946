import { create } from "@bufbuild/protobuf";
import { bytesToHex } from "@noble/hashes/utils.js";
import { RefusalSchema } from "../gen/hexfleet/orders_pb";
import { FileKind, type ShipyardRequest, ShipyardRequestSchema } from "../gen/hexfleet/shipyard_pb";
import { Refused } from "../net/refused";
import { Bench, type Tab } from "./bench";
import { DRAFT_PREFIX, Drafts, NOBODY, type Visitor } from "./drafts";

export interface StoredFile {
  owner: string;
  revision: number;
  text: string;
  /** The piece of work that last saved it. */
  savedBy: number;
}

/** For tests: the server's rules for saved files. */
export class TestFiles {
  readonly files = new Map<string, StoredFile>();
  readonly saves: { before?: StoredFile; after: StoredFile }[] = [];

  answer({ kind }: ShipyardRequest, account: string, work: number) {
    if (kind.case === "open") return this.open(kind.value, account);
    if (kind.case !== "save") throw new Error(`The bench asked for ${kind.case}.`);
    const { key, revision, content } = kind.value;
    const id = kind.value.id || bytesToHex(key);
    const before = this.files.get(id);
    if (before ? before.owner !== account : kind.value.id) throw refused("no-such-file");
    if (before && key.length) return this.open(id, account);
    if (before && before.revision !== revision) throw refused("changed-elsewhere");
    const text = new TextDecoder().decode(content);
    const after = { owner: account, revision: revision + 1, text, savedBy: work };
    this.files.set(id, after);
    this.saves.push({ before, after });
    return { ...this.open(id, account), content: key.length ? content : new Uint8Array() };
  }

  private open(id: string, account: string) {
    const file = this.files.get(id);
    if (!file) throw refused("no-such-file");
    const content = new TextEncoder().encode(file.text);
    return { id, revision: file.revision, yours: file.owner === account, content };
  }
}

/** For tests: a browser's storage and visitor, which its tabs share. */
export class TestBrowser {
  readonly items = new Map<string, string>();
  readonly tabs: TestTab[] = [];
  visitor = NOBODY;
  /** Keys whose storage events are still to be delivered. */
  private written: string[] = [];
  private guests = 0;
  readonly drafts = new Drafts(this.storage());

  constructor(readonly server: TestFiles) {}

  deliverEvents(): void {
    for (let key = this.written.shift(); key; key = this.written.shift()) {
      for (const { bench } of this.tabs) bench?.draftWritten(key.slice(DRAFT_PREFIX.length));
    }
  }

  identify(): void {
    if (!this.visitor.id) this.become({ id: `guest ${++this.guests}`, registered: false });
  }

  signIn(id: string): void {
    for (const file of this.server.files.values()) {
      if (file.owner === this.visitor.id && !this.visitor.registered) file.owner = id;
    }
    this.become({ id, registered: true });
  }

  signOut(): void {
    this.drafts.assignTo(this.visitor.id);
    this.become(NOBODY);
  }

  private become(visitor: Visitor): void {
    this.visitor = visitor;
    this.drafts.follow(visitor);
    for (const { bench } of this.tabs) bench?.follow(visitor);
  }

  private storage(): Storage {
    const { items } = this;
    return {
      get length() {
        return items.size;
      },
      key: (index) => [...items.keys()][index] ?? null,
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => {
        items.set(key, value);
        this.written.push(key);
      },
      removeItem: (key) => void items.delete(key),
      clear: () => items.clear(),
    };
  }
}

let works = 0;

/** For tests: a tab, on a network that may lose a save or its answer. */
export class TestTab {
  bench?: Bench;
  /** Numbers the piece of work in the tab. It stays the same across reloads. */
  work = 0;
  loses?: "save" | "answer";
  /** Runs while a save is on its way. */
  meanwhile?: () => void;

  constructor(private readonly browser: TestBrowser) {
    browser.tabs.push(this);
  }

  open(id: string): Promise<Bench> {
    this.work = ++works;
    return this.load(id);
  }

  reload(): Promise<Bench> {
    return this.load(this.bench?.address.value ?? "");
  }

  private async load(id: string): Promise<Bench> {
    const { browser } = this;
    const link = { ask: this.ask, identify: async () => browser.identify() } as Tab["link"];
    const tab = { link, drafts: browser.drafts, visitor: browser.visitor };
    this.bench = undefined;
    this.bench = await Bench.open(tab, FileKind.SHIP, id);
    return this.bench;
  }

  private readonly ask = async ({ value }: { value: object }): Promise<unknown> => {
    const request = create(ShipyardRequestSchema, value);
    const { server, visitor } = this.browser;
    const saving = request.kind.case === "save";
    if (saving) this.meanwhile?.();
    if (saving && this.loses === "save") throw refused("unanswered");
    const answer = server.answer(request, visitor.id, this.work);
    if (saving && this.loses === "answer") throw refused("unanswered");
    return answer;
  };
}

function refused(code: string): Refused {
  return new Refused(create(RefusalSchema, { code }));
}
