import { Icon } from "../art/Icon";
import { capital } from "../words/format";
import type { Design } from "./design";
import { type Berth, causeOf, placesOf, supply } from "./ship";
import { findingsOf } from "./Verdict";
import { word } from "./yamlFile";

/** What is wrong with one part, and the ways to put it right that need no thought. */
export function Fault({ design, berth }: { design: Design; berth: Berth }) {
  const { bench, yard, report, stale } = design;
  const file = bench.file.value;
  const problems = findingsOf(report).filter((problem) => causeOf(problem) === berth);
  const gun = typeof berth === "number" && report.parts[berth]?.unfed ? berth : undefined;
  const unfed = gun !== undefined && word(file.value("systems", gun, "mount")) in yard.roundsASu;
  if (!problems.length && !unfed) return null;
  const magazine = placesOf(file, "magazine")[0];
  const fix = (label: string, from?: number) => (
    <button
      type="button"
      class="button"
      onClick={() => stale || bench.edit((editor) => supply(editor, yard, gun ?? 0, from))}
    >
      {label}
    </button>
  );
  return (
    <div class="yard-fault">
      {problems.map(({ message }) => (
        <p key={message}>
          <Icon name="warning" />
          {capital(message)}
        </p>
      ))}
      {unfed && (
        <div class="actions">
          {fix("Add a magazine")}
          {magazine !== undefined && fix("Share a magazine", magazine)}
        </div>
      )}
    </div>
  );
}
