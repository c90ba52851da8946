import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import { pageHash } from "../app/route";
import { FileKind } from "../gen/hexfleet/shipyard_pb";
import { toast } from "../ui/Toast";
import { YamlFile } from "./yamlFile";

const PREFIX = "hexfleet.unsaved.";

/** Work that the server does not have. Its id is that of the saved file which it changes, if any. */
export interface Draft {
  id: string;
  kind: FileKind;
  file: YamlFile;
  /** Of that saved file, or 0. */
  revision: number;
}

/** A saved file's id has no full stop. */
export function newDraftId(): string {
  return `draft.${bytesToHex(randomBytes(6))}`;
}

export function isDraftId(id: string): boolean {
  return id.startsWith("draft.");
}

export function benchHash(kind: FileKind, id = ""): string {
  return pageHash(benchPage(kind), id);
}

export function benchPage(kind: FileKind): "design" | "fleet" {
  return kind === FileKind.FLEET ? "fleet" : "design";
}

export function keepDraft({ id, kind, file, revision }: Draft): boolean {
  try {
    localStorage.setItem(PREFIX + id, [kind, revision, bytesToHex(file.bytes)].join());
    return true;
  } catch {
    toast("This browser has no room left for unsaved work. Save or export it before you leave.");
    return false;
  }
}

/** Goes to a new draft of the file. */
export function openAsDraft(kind: FileKind, file: YamlFile): void {
  const id = newDraftId();
  if (keepDraft({ id, kind, file, revision: 0 })) location.hash = benchHash(kind, id);
}

export function draftOf(id: string): Draft | undefined {
  const [kind, revision, hex] = localStorage.getItem(PREFIX + id)?.split(",") ?? [];
  if (hex === undefined) return undefined;
  return {
    id,
    kind: Number(kind),
    revision: Number(revision),
    file: new YamlFile(hexToBytes(hex)),
  };
}

export function dropDraft(id: string): void {
  localStorage.removeItem(PREFIX + id);
}

export function allDrafts(): Draft[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .flatMap((key) => draftOf(key.slice(PREFIX.length)) ?? []);
}
