import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "../app/route";
import { Icon } from "../art/Icon";
import type { FileProblem } from "../gen/hexfleet/shipyard_pb";
import { Refused } from "../net/refused";
import { useSite } from "../site/siteSession";
import { Dialog } from "../ui/Dialog";
import { LinkRow } from "../ui/LinkRow";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";
import { capital, count } from "../words/format";
import { choicesOf } from "./choices";
import { benchPage } from "./drafts";
import { startTrial } from "./trial";
import type { Workshop } from "./Workbench";
import { word, type YamlFile } from "./yamlFile";

interface LaunchProps extends Workshop {
  /** Absent until the server has first answered. */
  problems?: FileProblem[];
  stale: boolean;
  /** Why the file could not be checked. */
  refusal: string;
  show: (problem: FileProblem) => void;
  /** What a bot may spend against it. */
  points: number;
  /** Why a legal file cannot be tested. */
  untestable?: string;
  /** More buttons. */
  children?: ComponentChildren;
}

/** What is left to fix, and all that can be done with the file. */
export function Launch(props: LaunchProps) {
  const { bench, catalogue, problems, stale, refusal, show, points, untestable } = props;
  const { link } = useSite();
  const { busy, problem, run } = useAction();
  const [bot, setBot] = useState(catalogue.bots[0] ?? "");
  const [sharing, setSharing] = useState("");
  const [parted, setParted] = useState(false);
  const file = bench.file.value;
  const act = (task: () => Promise<unknown>) => () => busy || run(task);

  async function save(asCopy = false): Promise<string> {
    try {
      const id = await bench.save(link, asCopy);
      setParted(false);
      return id;
    } catch (error) {
      const code = error instanceof Refused && error.refusal.code;
      if (code === "changed-elsewhere" || code === "no-such-file") setParted(true);
      throw error;
    }
  }

  return (
    <section class="yard-launch" aria-label="Launch">
      <header>
        <h2 class="capitals" aria-live="polite">
          {!problems && "Checking…"}
          {problems?.length ? `${count(problems.length, "thing")} to fix before launch` : null}
          {problems?.length === 0 && !refusal && <span class="done">Ready to launch</span>}
        </h2>
        {bench.saved.value && !bench.isSaved.value && (
          <button type="button" class="more-link" onClick={() => bench.revert()}>
            Back to saved
          </button>
        )}
      </header>
      {problems && problems.length > 0 && (
        <ul>
          {problems.map((each, index) => (
            <li key={index}>
              <button type="button" onClick={() => show(each)}>
                <Icon name="warning" />
                <span>{capital(each.message)}</span>
                {each.line > 0 && <small>Line {each.line}</small>}
              </button>
            </li>
          ))}
        </ul>
      )}
      <Problem text={problem || refusal} />
      {parted && (
        <button type="button" class="button planned" onClick={act(() => save(true))}>
          Save as a copy
        </button>
      )}
      <div class="actions">
        <button type="button" class="button" aria-live="polite" onClick={act(save)}>
          {bench.isSaved.value && <Icon name="tick" />}
          {bench.isSaved.value ? "Saved" : "Save"}
        </button>
        <button type="button" class="button" onClick={act(async () => setSharing(await save()))}>
          Share
        </button>
        <button type="button" class="button" onClick={() => download(file)}>
          Export
        </button>
        {props.children}
      </div>
      <div class="trial field">
        <button
          type="button"
          class="button primary"
          disabled={problems?.length !== 0 || Boolean(untestable || refusal)}
          aria-disabled={stale}
          onClick={act(
            async () => stale || startTrial(catalogue, bot, choicesOf(bench.kind, file), points),
          )}
        >
          Test against a bot
        </button>
        <select
          aria-label="Bot"
          value={bot}
          onChange={({ currentTarget }) => setBot(currentTarget.value)}
        >
          {catalogue.bots.map((name) => (
            <option key={name} value={name}>
              {capital(name)}
            </option>
          ))}
        </select>
      </div>
      {untestable && <p class="dim">{untestable}</p>}
      {sharing && (
        <Dialog title="Share" close={() => setSharing("")}>
          <p class="dim">
            Anyone with this link sees it as you last saved it, and may save a copy of their own.
            Deleting it ends the link.
          </p>
          <LinkRow
            label="Link"
            link={linkTo({ page: benchPage(bench.kind), subject: sharing }, catalogue.publicUrl)}
          />
        </Dialog>
      )}
    </section>
  );
}

function download(file: YamlFile): void {
  const name = word(file.value("name")).replace(/[^\p{L}\p{N}-]/gu, "");
  const href = URL.createObjectURL(new Blob([file.bytes.slice()], { type: "application/yaml" }));
  const download = `${name || "untitled"}.yaml`;
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}
