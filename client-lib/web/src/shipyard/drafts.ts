import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import type { FileKind } from "../gen/hexfleet/shipyard_pb";

export const DRAFT_PREFIX = "hexfleet.unsaved.";

/** Who is at this browser. The id is empty for nobody. */
export interface Visitor {
  id: string;
  registered: boolean;
}

export const NOBODY: Visitor = { id: "", registered: false };

/** Work that the server does not have. */
export interface Draft {
  id: string;
  kind: FileKind;
  content: Uint8Array;
  /** The revision of the saved file that the work started from, or 0. */
  base: number;
  /** In hex, for SaveFile.key. Empty until it is first saved as a new file. */
  key: string;
  /** The hashes of the saves that have had no answer, any of which the server may have. */
  unanswered: string[];
}

/** It ends with the id of the saved file that it changes, if any. Those have no full stop. */
export function newDraftId(savedId = ""): string {
  return ["draft", bytesToHex(randomBytes(6)), savedId].filter(Boolean).join(".");
}

export function isDraftId(id: string): boolean {
  return id.startsWith("draft.");
}

/** Version 0.1 stored a draft under its saved file's own id. */
export function savedIdOf(id: string): string {
  return isDraftId(id) ? (id.split(".")[2] ?? "") : id;
}

/**
 * The drafts in a browser's storage, each shown only to the account that owns it. A guest's have no
 * owner until the guest signs out, so they outlast the guest and pass to the account that signs in.
 */
export class Drafts {
  private visitor = NOBODY;

  constructor(private readonly storage: Storage) {}

  follow(visitor: Visitor): void {
    this.visitor = visitor;
    if (visitor.registered) this.assignTo(visitor.id);
    else if (visitor.id) this.reassign(visitor.id, "");
  }

  /** Gives an account the drafts that have no owner. */
  assignTo(account: string): void {
    this.reassign("", account);
  }

  get(id: string): Draft | undefined {
    const draft = this.read(id);
    return draft && ["", this.visitor.id].includes(draft.owner) ? draft : undefined;
  }

  all(): Draft[] {
    return this.ids().flatMap((id) => this.get(id) ?? []);
  }

  /** False once another tab has changed or dropped it. */
  holds(id: string, content: Uint8Array): boolean {
    const stored = this.read(id)?.content;
    return stored !== undefined && bytesToHex(stored) === bytesToHex(content);
  }

  /** False if the storage is full. */
  put(draft: Draft): boolean {
    const { id, registered } = this.visitor;
    return this.write(draft, this.read(draft.id)?.owner || (registered ? id : ""));
  }

  drop(id: string): void {
    this.storage.removeItem(DRAFT_PREFIX + id);
  }

  dropAllOf(account: string): void {
    for (const id of this.ids()) if (this.read(id)?.owner === account) this.drop(id);
  }

  private reassign(from: string, to: string): void {
    for (const id of this.ids()) {
      const draft = this.read(id);
      if (draft?.owner === from) this.write(draft, to);
    }
  }

  private ids(): string[] {
    return Array.from({ length: this.storage.length }, (_, index) => this.storage.key(index) ?? "")
      .filter((key) => key.startsWith(DRAFT_PREFIX))
      .map((key) => key.slice(DRAFT_PREFIX.length))
      .sort();
  }

  /** Version 0.1 stored only the first three fields. */
  private read(id: string): (Draft & { owner: string }) | undefined {
    const fields = this.storage.getItem(DRAFT_PREFIX + id)?.split(",") ?? [];
    const [kind, base, hex, owner = "", key = "", ...unanswered] = fields;
    if (hex === undefined) return undefined;
    const content = hexToBytes(hex);
    return { id, kind: Number(kind), base: Number(base), content, owner, key, unanswered };
  }

  private write({ id, kind, base, content, key, unanswered }: Draft, owner: string): boolean {
    try {
      const fields = [kind, base, bytesToHex(content), owner, key, ...unanswered];
      this.storage.setItem(DRAFT_PREFIX + id, fields.join());
      return true;
    } catch {
      return false;
    }
  }
}
