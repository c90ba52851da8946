import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { FileKind, type SavedFile } from "../gen/hexfleet/shipyard_pb";
import type { Link } from "../net/link";
import { Refused, refusedHere, UNANSWERED } from "../net/refused";
import { type Draft, type Drafts, isDraftId, newDraftId, savedIdOf, type Visitor } from "./drafts";
import { EditHistory } from "./editHistory";
import { ignoring, openFile, yardRequest } from "./requests";
import { type Editor, YamlFile } from "./yamlFile";

export const STOCK = "stock.";
const BLANKS = {
  [FileKind.SHIP]: "name: New ship\nhull: cruiser\nsystems: []\n",
  [FileKind.FLEET]: "name: New fleet\nlimit: 500\nships: []\n",
};
const KEY_BYTES = 16;
/** A save is sent again only when the file changed between reading it and saving over it. */
const SAVE_TRIES = 3;

/** What a bench needs of its tab. */
export interface Tab {
  link: Pick<Link, "ask" | "identify">;
  drafts: Drafts;
  visitor: Visitor;
}

/** The saved file that the work started from, as the server last had it. */
interface Origin {
  id: string;
  revision: number;
  file: YamlFile;
  yours: boolean;
}

/**
 * One file being worked on. Every change is in a draft until the server has it. A save replaces only
 * the revision that the work started from, and a tab changes only the draft that it last wrote.
 */
export class Bench {
  readonly history: EditHistory;
  readonly file: ReadonlySignal<YamlFile>;
  /** The id that opens this work again. */
  readonly address = signal("");
  readonly origin = signal<Origin>();
  /** The visitor's saved file was deleted somewhere else. */
  readonly deleted = signal(false);
  readonly storageFull = signal(false);
  /** The work's owner has left this browser, so it must not be shown or stored any more. */
  readonly signedOut = signal(false);
  private readonly base = signal(0);
  private readonly unanswered = signal<string[]>([]);
  private key = "";
  /** What this tab last wrote to its draft. */
  private kept?: YamlFile;
  private requests: Promise<unknown> = Promise.resolve();

  /** The visitor's own saved file. */
  readonly saved = computed(() => (this.origin.value?.yours ? this.origin.value : undefined));
  readonly isUnchanged = computed(
    () => !this.unanswered.value.length && Boolean(this.origin.value?.file.equals(this.file.value)),
  );
  readonly isSaved = computed(() => Boolean(this.saved.value) && this.isUnchanged.value);
  /** Someone saved the file after this work started from it. */
  readonly inConflict = computed(() => {
    const saved = this.saved.value;
    return saved !== undefined && saved.revision !== this.base.value && !this.isUnchanged.value;
  });

  private constructor(
    private readonly tab: Tab,
    readonly kind: FileKind,
    address: string,
    file: YamlFile,
  ) {
    this.history = new EditHistory(file);
    this.file = this.history.file;
    this.address.value = address;
  }

  /** The id is a saved file's, a draft's, a stock ship's after STOCK, or empty for a new file. */
  static async open(tab: Tab, kind: FileKind, id: string): Promise<Bench> {
    if (!id) return new Bench(tab, kind, id, YamlFile.of(BLANKS[kind]));
    if (id.startsWith(STOCK)) {
      const request = yardRequest({ case: "openStock", value: id.slice(STOCK.length) });
      const { content } = await tab.link.ask(request, "savedFile");
      return new Bench(tab, kind, id, new YamlFile(content));
    }
    const draft = tab.drafts.get(id);
    if (draft) return Bench.resume(tab, draft);
    if (!savedIdOf(id)) {
      throw refusedHere("This unsaved work has been saved or deleted, or is someone else’s.");
    }
    const stored = await openFile(tab.link, savedIdOf(id));
    const bench = new Bench(tab, kind, stored.id, new YamlFile(stored.content));
    bench.learn(stored);
    return bench;
  }

  private static async resume(tab: Tab, draft: Draft): Promise<Bench> {
    const bench = new Bench(tab, draft.kind, draft.id, new YamlFile(draft.content));
    bench.kept = bench.file.value;
    bench.key = draft.key;
    bench.base.value = draft.base;
    bench.unanswered.value = draft.unanswered;
    await bench.fetch(savedIdOf(draft.id));
    return bench;
  }

  edit(change: (editor: Editor) => void, gesture?: string): void {
    this.replace(this.file.value.edited(change), gesture);
  }

  replace(file: YamlFile, gesture?: string): void {
    this.change(() => this.history.push(file, gesture));
  }

  undo(): void {
    this.change(() => this.history.undo());
  }

  redo(): void {
    this.change(() => this.history.redo());
  }

  /** Catches up with what other tabs and devices have done to the saved file. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.fetch());
  }

  /** Goes back to the file as the server has it now. */
  revert(): Promise<void> {
    return this.inTurn(async () => {
      await this.fetch();
      const saved = this.saved.value;
      if (!saved) return;
      batch(() => {
        this.history.push(saved.file);
        this.rebase(saved.revision);
      });
      this.keep();
    });
  }

  /** Saves nothing if it finds a conflict. */
  save(asCopy = false): Promise<void> {
    return this.inTurn(async () => {
      await this.tab.link.identify();
      if (asCopy) this.detach();
      for (let tries = 0; tries < SAVE_TRIES; tries++) {
        await this.fetch();
        if (this.isSaved.value || this.inConflict.value || (await this.send())) return;
      }
      throw new Refused(UNANSWERED);
    });
  }

  /** The work of nobody, or of a guest who signs in, comes along. */
  follow(next: Visitor): void {
    const { id, registered } = this.tab.visitor;
    if (id && id !== next.id && (registered || !next.id)) this.signedOut.value = true;
    this.tab.visitor = next;
  }

  /** If another tab has written over this tab's draft, the work moves to a new one. */
  draftWritten(id: string): void {
    if (id === this.address.value && this.kept && !this.holdsDraft()) this.keep();
  }

  private change(step: () => void): void {
    const before = this.file.value;
    step();
    if (this.file.value !== before) this.keep();
  }

  /** One at a time, so that an old answer never follows a newer one. */
  private inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.requests.then(() => (this.signedOut.value ? undefined : task()));
    this.requests = Promise.allSettled([done]);
    return done;
  }

  private async fetch(id = this.origin.value?.id): Promise<void> {
    if (!id) return;
    const stored = await openFile(this.tab.link, id).catch(ignoring("no-such-file"));
    if (stored) this.learn(stored);
    else {
      this.deleted.value = Boolean(this.saved.value);
      this.detach();
    }
    if (this.holdsDraft()) this.keep();
  }

  /** Whether the server took it. It is noted as unanswered first, in case the answer is lost. */
  private async send(): Promise<boolean> {
    if (!this.saved.value && this.origin.value) this.detach();
    const old = this.saved.value;
    const file = this.file.value;
    if (!old) this.key ||= bytesToHex(randomBytes(KEY_BYTES));
    this.unanswered.value = [...new Set([...this.unanswered.value, hashOf(file)])];
    this.keep();
    const target = old ? { id: old.id, revision: old.revision } : { key: hexToBytes(this.key) };
    const value = { ...target, kind: this.kind, content: file.bytes };
    const stored = await this.tab.link
      .ask(yardRequest({ case: "save", value }), "savedFile")
      .catch(ignoring("changed-elsewhere", "no-such-file"));
    this.key = "";
    if (!stored) return false;
    this.learn(old ? { ...stored, content: file.bytes } : stored);
    this.keep();
    return this.origin.value?.file.equals(file) ?? false;
  }

  private learn({ id, revision, content, yours }: SavedFile): void {
    const file = new YamlFile(content);
    batch(() => {
      if (this.isUnchanged.value) this.history.push(file);
      const ours = revision !== this.base.value && this.unanswered.value.includes(hashOf(file));
      if (ours || file.equals(this.file.value)) this.rebase(revision);
      this.origin.value = { id, revision, file, yours };
      this.deleted.value = false;
    });
  }

  private rebase(revision: number): void {
    this.base.value = revision;
    this.unanswered.value = [];
  }

  /** Makes the work a new file. One that is new already keeps its key, so that it is saved once. */
  private detach(): void {
    if (!this.origin.value && !this.base.value) return;
    batch(() => {
      this.origin.value = undefined;
      this.rebase(0);
    });
  }

  private holdsDraft(): boolean {
    return this.kept !== undefined && this.tab.drafts.holds(this.address.value, this.kept.bytes);
  }

  /** Brings the draft and the address into line with the work. */
  private keep(): void {
    if (this.signedOut.value) return;
    const { drafts } = this.tab;
    const old = this.holdsDraft() ? this.address.value : "";
    const savedId = this.origin.value?.id ?? "";
    const file = this.isUnchanged.value ? undefined : this.file.value;
    const draftId = isDraftId(old) && savedIdOf(old) === savedId ? old : newDraftId(savedId);
    const id = file ? draftId : savedId;
    const state = { base: this.base.value, key: this.key, unanswered: this.unanswered.value };
    this.storageFull.value =
      file !== undefined && !drafts.put({ id, kind: this.kind, content: file.bytes, ...state });
    if (this.storageFull.value) return;
    if (old && (old !== id || !file)) drafts.drop(old);
    this.kept = file;
    this.address.value = id;
  }
}

function hashOf(file: YamlFile): string {
  return bytesToHex(sha256(file.bytes).subarray(0, 8));
}
