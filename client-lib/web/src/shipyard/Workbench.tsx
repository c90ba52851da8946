import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pageHash } from "../app/route";
import type { Catalogue } from "../gen/hexfleet/session_pb";
import type { FileKind, Yard } from "../gen/hexfleet/shipyard_pb";
import type { Refused } from "../net/refused";
import { Awaited } from "../site/Section";
import { useSite } from "../site/siteSession";
import { IconButton } from "../ui/IconButton";
import { useTitle } from "../ui/useTitle";
import { Bench } from "./bench";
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
  useEffect(() => {
    if (loaded || !open) return;
    Promise.all([Bench.open(link, kind, id), link.ask(YARD, "yard")]).then(
      setLoaded,
      ({ message }: Refused) => setProblem(message),
    );
  }, [open]);
  useEffect(() => loaded && attend(loaded[0]), [loaded]);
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

function attend(bench: Bench): () => void {
  function pressed(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) bench.redo();
    else bench.undo();
  }
  addEventListener("keydown", pressed);
  return () => {
    removeEventListener("keydown", pressed);
    bench.close();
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
  const { past, future } = bench;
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
