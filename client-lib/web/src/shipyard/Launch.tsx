import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import type { FileProblem } from "../gen/hexfleet/shipyard_pb";
import { downloadYaml } from "../ui/download";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";
import { useGuard } from "../ui/useGuard";
import { capital } from "../words/format";
import { benchHash, NO_ROOM } from "./addresses";
import type { Bench } from "./bench";
import { drafts } from "./browserDrafts";
import { savedIdOf } from "./drafts";
import { Share } from "./Share";
import { startTrial } from "./trial";
import { findingsOf, type Report, Verdict } from "./Verdict";
import type { Workshop } from "./Workbench";
import { word, type YamlFile } from "./yamlFile";

interface LaunchProps extends Workshop {
  /** Absent until the server has first answered. */
  report?: Report;
  stale: boolean;
  /** Why the file could not be checked. */
  refusal: string;
  show: (problem: FileProblem) => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** What is left to fix, and all that can be done with the file. */
export function Launch(props: LaunchProps) {
  const { bench, yard, catalogue, stale, refusal, show } = props;
  const file = bench.file.value;
  const { busy, problem, run } = useAction(file);
  const [bot, setBot] = useState(catalogue.bots[0] ?? "");
  const [sharing, setSharing] = useState(false);
  const act = (task: () => Promise<unknown>) => () => busy || run(task);
  const report = refusal ? undefined : props.report;
  const table = report?.table?.ships.length ? report.table : undefined;
  const findings = report && findingsOf(report).length;
  const notice = problem || refusal || noticeOf(bench);

  async function share(): Promise<void> {
    await bench.refresh();
    setSharing(true);
  }

  return (
    <section class="yard-launch" aria-label="Launch">
      <Verdict report={report} refused={Boolean(refusal)} show={show}>
        {bench.saved.value && !bench.isSaved.value && (
          <Revert place={[findings, notice].join()} press={act(() => bench.revert())} />
        )}
        <OtherDraft bench={bench} />
      </Verdict>
      <Problem text={notice} />
      {bench.inConflict.value && (
        <button type="button" class="button planned" onClick={act(() => bench.save(true))}>
          Save as a copy
        </button>
      )}
      <div class="actions">
        <button
          type="button"
          class="button"
          aria-live="polite"
          aria-disabled={bench.inConflict.value}
          onClick={act(() => bench.save())}
        >
          {bench.isSaved.value && <Icon name="tick" />}
          {bench.isSaved.value ? "Saved" : "Save"}
        </button>
        <button type="button" class="button" onClick={act(share)}>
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
          disabled={!table}
          aria-disabled={stale}
          onClick={act(async () => !stale && table && startTrial(table, bot, file.value("name")))}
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
      {sharing && <Share {...{ bench, yard, catalogue }} close={() => setSharing(false)} />}
    </section>
  );
}

/** `place` changes with whatever moves the button. */
function Revert({ place, press }: { place: string; press: () => void }) {
  return (
    <button type="button" class="more-link" {...useGuard(place)} onClick={press}>
      Back to saved
    </button>
  );
}

function noticeOf({ inConflict, deleted, storageFull }: Bench): string {
  if (inConflict.value) {
    return "It has been saved from somewhere else since you opened it. Save yours as a copy, or go back to the saved one.";
  }
  if (deleted.value) return "It has been deleted somewhere else. Save keeps it as a new file.";
  return storageFull.value ? NO_ROOM : "";
}

/** A saved file opens as it was saved, so this points out unsaved work on it from another tab. */
function OtherDraft({ bench }: { bench: Bench }) {
  const saved = bench.isSaved.value ? bench.saved.value : undefined;
  const draft = saved && drafts.all().find(({ id }) => savedIdOf(id) === saved.id);
  return draft ? (
    <a class="more-link" href={benchHash(draft.kind, draft.id)}>
      Open unsaved changes
    </a>
  ) : null;
}

function download(file: YamlFile): void {
  const name = word(file.value("name")).replace(/[^\p{L}\p{N}-]/gu, "");
  downloadYaml(name || "untitled", file.bytes.slice());
}
