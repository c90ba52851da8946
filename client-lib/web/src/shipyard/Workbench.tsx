import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { pageHash } from "../app/route";
import type { Catalogue } from "../gen/hexfleet/session_pb";
import type { FileKind, Yard } from "../gen/hexfleet/shipyard_pb";
import type { Refused } from "../net/refused";
import { Awaited } from "../site/Section";
import { useSite } from "../site/siteSession";
import { IconButton } from "../ui/IconButton";
import { useTitle } from "../ui/useTitle";
import { benchHash } from "./addresses";
import { Bench } from "./bench";
import { drafts, visitor } from "./browserDrafts";
import { DRAFT_PREFIX } from "./drafts";
import { YARD } from "./requests";
import "./workbench.css";

export interface Workshop {
  bench: Bench;
  yard: Yard;
  catalogue: Catalogue;
}

interface WorkbenchProps {
  kind: FileKind;
  id: string;
  Screen: FunctionComponent<Workshop>;
}

/** Fetches a file and what it is built from, and then shows the screen that edits it. */
export function Workbench({ kind, id, Screen }: WorkbenchProps) {
  const { link, catalogue } = useSite();
  const [loaded, setLoaded] = useState<[Bench, Yard]>();
  const [problem, setProblem] = useState("");
  const open = link.status.value === "open";
  const who = visitor.value;
  const bench = loaded?.[0];
  useEffect(() => {
    if (!open || !who) return;
    if (bench) return refreshQuietly(bench);
    const wanted = new AbortController();
    const opening = Bench.open({ link, drafts, visitor: who }, kind, id);
    Promise.all([opening, link.ask(YARD, "yard")]).then(
      (both) => wanted.signal.aborted || setLoaded(both),
      ({ message }: Refused) => wanted.signal.aborted || setProblem(message),
    );
    return () => wanted.abort();
  }, [open, who?.id]);
  useLayoutEffect(() => bench && attend(bench), [bench]);
  if (bench?.signedOut.value) return null;
  if (loaded && catalogue.value) {
    return <Screen bench={loaded[0]} yard={loaded[1]} catalogue={catalogue.value} />;
  }
  return (
    <main class="page narrow">
      <Awaited problem={problem} />
      <a class="more-link" href={pageHash("shipyard")}>
        Back to the shipyard
      </a>
    </main>
  );
}

/** If it fails, the next save or reconnection asks again. */
function refreshQuietly(bench: Bench): void {
  bench.refresh().catch(() => {});
}

/** Joins a bench to its tab's keys, address, storage and visitor, and gives what parts them. */
function attend(bench: Bench): () => void {
  function pressed(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    // A search is no part of the file, and has the browser's own undo.
    if (document.querySelector("dialog[open], input[type=search]:focus")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) bench.redo();
    else bench.undo();
  }
  function stored({ key, newValue }: StorageEvent): void {
    if (newValue && key?.startsWith(DRAFT_PREFIX))
      bench.draftWritten(key.slice(DRAFT_PREFIX.length));
  }
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", pressed, { signal });
  addEventListener("storage", stored, { signal });
  addEventListener("focus", () => refreshQuietly(bench), { signal });
  const subscriptions = [
    bench.address.subscribe((id) => history.replaceState(null, "", benchHash(bench.kind, id))),
    bench.signedOut.subscribe((out) => out && location.replace(pageHash("shipyard"))),
    visitor.subscribe((next) => next && bench.follow(next)),
  ];
  return () => {
    listening.abort();
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}

/** The file's name, to type over, and its main figures. */
export function Title({ bench, children }: { bench: Bench; children: ComponentChildren }) {
  const file = bench.file.value;
  const name = file.value("name");
  useTitle(`${name || "Untitled"} · Shipyard`);
  return (
    <div class="yard-title">
      <h1 class="spoken">{name || "Untitled"}</h1>
      <input
        aria-label="Name"
        placeholder="Untitled"
        autocomplete="off"
        value={name}
        disabled={!file.editable}
        onInput={({ currentTarget: { value } }) =>
          bench.edit((editor) => editor.set(["name"], value), "name")
        }
      />
      <dl>{children}</dl>
    </div>
  );
}

export function Figure({ label, value, of }: { label: string; value: number; of?: number }) {
  return (
    <div>
      <dt class="dim">{label}</dt>
      <dd>
        <b class={of && value > of ? "fault" : ""}>{value}</b>
        {of ? <span class="dim">/{of}</span> : null}
      </dd>
    </div>
  );
}

export function History({ bench }: { bench: Bench }) {
  const { past, future } = bench.history;
  return (
    <>
      <IconButton
        icon="undo"
        label="Undo"
        disabled={!past.value.length}
        press={() => bench.undo()}
      />
      <IconButton
        icon="redo"
        label="Redo"
        disabled={!future.value.length}
        press={() => bench.redo()}
      />
    </>
  );
}
