import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import type { FileProblem, FleetReport, ShipReport } from "../gen/hexfleet/shipyard_pb";
import { capital, count } from "../words/format";

export type Report = ShipReport | FleetReport;

interface VerdictProps {
  /** Absent until the server has answered, and when it could not check the file. */
  report?: Report;
  refused: boolean;
  show: (problem: FileProblem) => void;
  /** Beside the heading. */
  children: ComponentChildren;
}

/** The file's errors, then why a table would refuse it, then its warnings. */
export function findingsOf({ problems, table }: Report): FileProblem[] {
  return [...problems, ...(table?.obstacles ?? []), ...(table?.warnings ?? [])];
}

/** Whether the file is ready, and what stands in the way. */
export function Verdict({ report, refused, show, children }: VerdictProps) {
  const findings = report ? findingsOf(report) : [];
  return (
    <>
      <header>
        <h2 class="capitals" aria-live="polite">
          {report && headingOf(report)}
          {!report && (refused ? "Not checked" : "Checking…")}
        </h2>
        {children}
      </header>
      {findings.length > 0 && (
        <ul>
          {findings.map((each, index) => (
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
    </>
  );
}

function headingOf({ problems, table }: Report): ComponentChildren {
  if (!table) return `${count(problems.length, "thing")} to fix before launch`;
  if (table.obstacles.length) return "Legal, but not at a table with points";
  if (table.warnings.length) return `Legal, with ${count(table.warnings.length, "warning")}`;
  return <span class="done">Ready to launch</span>;
}
