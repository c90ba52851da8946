import { batch, computed, type Signal, signal } from "@preact/signals";
import { FileKind } from "../gen/hexfleet/shipyard_pb";
import type { Link } from "../net/link";
import { Refused } from "../net/refused";
import { benchHash, draftOf, dropDraft, isDraftId, keepDraft, newDraftId } from "./drafts";
import { openFile, yardRequest } from "./requests";
import { type Editor, YamlFile } from "./yamlFile";

export const STOCK = "stock.";
const MOST_UNDOS = 200;
const BLANKS = {
  [FileKind.SHIP]: "name: New ship\nhull: cruiser\nsystems: []\n",
  [FileKind.FLEET]: "name: New fleet\nlimit: 500\nships: []\n",
};

/** The player's own saved file. */
interface Saved {
  id: string;
  file: YamlFile;
  revision: number;
  /** The revision that the work on the bench started from, which a draft may have outlasted. */
  base: number;
}

/** One file being worked on. Every change is in the browser's storage until the server has it. */
export class Bench {
  readonly file: Signal<YamlFile>;
  readonly saved: Signal<Saved | undefined>;
  readonly past = signal<YamlFile[]>([]);
  readonly future = signal<YamlFile[]>([]);
  readonly isSaved = computed(() => this.saved.value?.file.equals(this.file.value) ?? false);
  /** What the last change was part of, so that a typed word or a drag is undone whole. */
  private gesture?: string;
  private closed = false;

  private constructor(
    readonly kind: FileKind,
    private id: string,
    file: YamlFile,
    saved?: Saved,
  ) {
    this.file = signal(file);
    this.saved = signal(saved);
  }

  /** The id is a saved file's, a draft's, a stock ship's after STOCK, or empty for a new file. */
  static async open(link: Link, kind: FileKind, id: string): Promise<Bench> {
    const draft = draftOf(id);
    if (!id || isDraftId(id)) return new Bench(kind, id, draft?.file ?? YamlFile.of(BLANKS[kind]));
    if (id.startsWith(STOCK)) {
      const request = yardRequest({ case: "openStock", value: id.slice(STOCK.length) });
      return new Bench(kind, id, new YamlFile((await link.ask(request, "savedFile")).content));
    }
    try {
      const { content, revision, yours } = await openFile(link, id);
      const file = new YamlFile(content);
      const saved = yours ? { id, file, revision, base: draft?.revision ?? revision } : undefined;
      return new Bench(kind, id, draft?.file ?? file, saved);
    } catch (error) {
      if (!draft || !(error instanceof Refused) || error.refusal.code !== "no-such-file")
        throw error;
      return new Bench(kind, id, draft.file);
    }
  }

  edit(change: (editor: Editor) => void, gesture?: string): void {
    this.replace(this.file.value.edited(change), gesture);
  }

  replace(file: YamlFile, gesture?: string): void {
    if (file.equals(this.file.value)) return;
    const continued = gesture !== undefined && gesture === this.gesture;
    const past = continued ? this.past.value : [...this.past.value, this.file.value];
    this.become(file, past.slice(-MOST_UNDOS), []);
    this.gesture = gesture;
  }

  undo(): void {
    const file = this.past.value.at(-1);
    if (!file) return;
    this.become(file, this.past.value.slice(0, -1), [this.file.value, ...this.future.value]);
  }

  redo(): void {
    const [file, ...future] = this.future.value;
    if (file) this.become(file, [...this.past.value, this.file.value], future);
  }

  revert(): void {
    const saved = this.saved.value;
    if (!saved) return;
    this.saved.value = { ...saved, base: saved.revision };
    this.replace(saved.file);
  }

  /** Gives the saved file's id. */
  async save(link: Link, asCopy = false): Promise<string> {
    const file = this.file.value;
    const old = asCopy ? undefined : this.saved.value;
    if (old && this.isSaved.value) return old.id;
    await link.identify();
    const value = { id: old?.id, revision: old?.base, kind: this.kind, content: file.bytes };
    const { id, revision } = await link.ask(yardRequest({ case: "save", value }), "savedFile");
    this.saved.value = { id, file, revision, base: revision };
    this.keep();
    return id;
  }

  /** A save that is answered after this must leave the next page's address alone. */
  close(): void {
    this.closed = true;
  }

  private become(file: YamlFile, past: YamlFile[], future: YamlFile[]): void {
    this.gesture = undefined;
    batch(() => {
      this.file.value = file;
      this.past.value = past;
      this.future.value = future;
    });
    this.keep();
  }

  /** Someone else's file moves to an address of its own, so that their link still shows theirs. */
  private keep(): void {
    const saved = this.saved.value;
    const id = saved?.id ?? (isDraftId(this.id) ? this.id : newDraftId());
    const draft = { id, kind: this.kind, file: this.file.value, revision: saved?.base ?? 0 };
    if (this.isSaved.value) dropDraft(id);
    else if (!keepDraft(draft)) return;
    if (id === this.id) return;
    dropDraft(this.id);
    this.id = id;
    if (!this.closed) history.replaceState(null, "", benchHash(this.kind, id));
  }
}
