import { pageHash } from "../app/route";
import { FileKind } from "../gen/hexfleet/shipyard_pb";
import { toast } from "../ui/Toast";
import { drafts } from "./browserDrafts";
import { newDraftId } from "./drafts";
import type { YamlFile } from "./yamlFile";

export const NO_ROOM =
  "This browser has no room left for unsaved work. Save or export it before you leave.";

export function benchHash(kind: FileKind, id = ""): string {
  return pageHash(benchPage(kind), id);
}

export function benchPage(kind: FileKind): "design" | "fleet" {
  return kind === FileKind.FLEET ? "fleet" : "design";
}

/** Goes to a new draft of the file. */
export function openAsDraft(kind: FileKind, { bytes: content }: YamlFile): void {
  const id = newDraftId();
  if (drafts.put({ id, kind, content, base: 0, key: "", unanswered: [] })) {
    location.hash = benchHash(kind, id);
  } else toast(NO_ROOM);
}
