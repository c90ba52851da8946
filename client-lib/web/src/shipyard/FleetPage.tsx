import { useState } from "preact/hooks";
import { ShipBadge } from "../art/ShipArt";
import type { ShipCard } from "../gen/hexfleet/card_pb";
import { FileKind, type FileProblem, type FleetReport } from "../gen/hexfleet/shipyard_pb";
import { IconButton } from "../ui/IconButton";
import { phone } from "../ui/media";
import { Problem } from "../ui/Problem";
import { Segmented } from "../ui/Segmented";
import { useGuard } from "../ui/useGuard";
import { capital, count } from "../words/format";
import { openAsDraft } from "./addresses";
import { FileText } from "./FileText";
import { Gauge } from "./Gauge";
import { Launch } from "./Launch";
import { yardRequest } from "./requests";
import { briefOf, ShipsList } from "./ShipsList";
import { Stepper } from "./Stepper";
import { useReport } from "./useReport";
import { findingsOf } from "./Verdict";
import { Figure, History, Title, Workbench, type Workshop } from "./Workbench";
import "./fleet.css";

type View = "Fleet" | "Ships" | "File";

export function FleetPage({ subject }: { subject: string }) {
  return <Workbench kind={FileKind.FLEET} id={subject} Screen={FleetBuilder} />;
}

function FleetBuilder(workshop: Workshop) {
  const { bench, yard } = workshop;
  const file = bench.file.value;
  const [chosen, setView] = useState<View>("Fleet");
  const [shown, setShown] = useState<{ line: number }>();
  const request = yardRequest({ case: "checkFleet", value: file.bytes });
  const { report, stale, refusal } = useReport(file, request, "fleetReport");
  const views: View[] = phone.value ? ["Fleet", "Ships", "File"] : ["Fleet", "File"];
  if (!file.editable && chosen !== "File") setView("File");
  const view = views.includes(chosen) ? chosen : "Fleet";
  const { points = 0, limit = 0, entries = [] } = report ?? {};
  const ofSize = (size: number) => entries.filter(({ card }) => card?.size === size);
  const shares = yard.hulls.map(({ id }, size) => ({
    label: `${capital(id)}s`,
    amount: ofSize(size).reduce((sum, { card, count }) => sum + count * (card?.points ?? 0), 0),
  }));
  const sum = (of: (card: ShipCard) => number) =>
    entries.reduce((total, { card, count }) => total + (card ? count * of(card) : 0), 0);

  function show({ line }: FileProblem): void {
    setView("File");
    setShown({ line });
  }

  return (
    <main class="yard of-fleet" aria-busy={stale}>
      {!phone.value &&
        (file.editable ? <ShipsList {...workshop} /> : <section class="yard-parts" />)}
      <div class="yard-middle">
        <header>
          <Title bench={bench}>
            <Figure label="Points" value={points} of={limit} />
          </Title>
          <Gauge
            shares={shares}
            limit={limit}
            problem={report?.problems.find(({ path }) => path[0] === "limit")}
            note={limit ? `${count(limit - points, "point")} to spare` : "No limit"}
          />
          <div class="yard-views">
            <Segmented
              label="View"
              options={views
                .slice(file.editable ? 0 : -1)
                .map((value) => ({ value, label: value }))}
              value={view}
              change={(next) => {
                setView(next);
                setShown(undefined);
              }}
            />
            <History bench={bench} />
          </div>
        </header>
        {view === "File" && (
          <FileText bench={bench} problems={report?.problems ?? []} shown={shown} />
        )}
        {view === "Fleet" && <Roster {...workshop} report={report} />}
        {view === "Ships" && <ShipsList {...workshop} />}
      </div>
      <div class="yard-rail">
        {file.editable && (
          <section class="yard-inspector" aria-label="The fleet">
            <h2>The fleet</h2>
            <p class="dim">
              {count(
                sum(() => 1),
                "ship",
              )}{" "}
              with {sum(({ hp }) => hp)} HP. Save it to field it at a table with points. It holds
              its own copy of each of your designs.
            </p>
            <div class="yard-key">
              <span class="dim">Points limit</span>
              <Stepper
                label="Points limit"
                value={file.value("limit")}
                least={50}
                most={Number.POSITIVE_INFINITY}
                step={50}
                change={(value, typed) =>
                  bench.edit(
                    (editor) => (value ? editor.set(["limit"], value) : editor.remove(["limit"])),
                    typed ? "limit" : undefined,
                  )
                }
              />
            </div>
          </section>
        )}
        <Launch {...workshop} {...{ report, stale, refusal, show }} />
      </div>
    </main>
  );
}

function Roster({ bench, yard, report }: Workshop & { report?: FleetReport }) {
  const file = bench.file.value;
  const entries = [...file.values("ships").keys()];
  // The next row takes the place of one that is removed.
  const guard = useGuard(entries.length);
  const findings = report ? findingsOf(report) : [];
  if (!entries.length) return <p class="empty yard-roster">Add ships from the list.</p>;
  return (
    <ul class="yard-roster" aria-label="Ships in the fleet">
      {entries.map((entry) => {
        const path = ["ships", entry];
        const { card, count: number = 0 } = report?.entries[entry] ?? {};
        const name = card?.name || file.value(...path, "ship") || "Ship";
        const problems = findings.filter((each) => each.path.slice(0, 2).join() === path.join());
        const counted = card && !problems.some((each) => each.path[2] === "count");
        const set = (key: string, value: string, typed: boolean) =>
          bench.edit(
            (editor) => (value ? editor.set([...path, key], value) : editor.remove([...path, key])),
            typed ? `${entry} ${key}` : undefined,
          );
        return (
          <li key={entry} class={problems.length ? "panel wrong" : "panel"}>
            {card && <ShipBadge card={card} foe={false} />}
            <div class="words">
              <input
                aria-label={`Name of ${name}`}
                placeholder={name}
                autocomplete="off"
                value={file.value(...path, "name")}
                onInput={({ currentTarget }) => set("name", currentTarget.value, true)}
              />
              {card && (
                <small class="dim clip">
                  {name} · {briefOf(card)}
                </small>
              )}
            </div>
            {Boolean(file.at([...path, "design"])) && (
              <IconButton
                icon="eye"
                label={`Open a copy of ${name} in the designer`}
                press={() => openAsDraft(FileKind.SHIP, file.part([...path, "design"]))}
              />
            )}
            <Stepper
              label={`Number of ${name}`}
              value={file.at([...path, "count"]) ? file.value(...path, "count") : "1"}
              least={1}
              most={yard.mostShips}
              change={(value, typed) =>
                bench.edit(
                  (editor) => editor.set([...path, "count"], value),
                  typed ? `${entry} count` : undefined,
                )
              }
            />
            <b>{counted && card.points * number}</b>
            <span {...guard}>
              <IconButton
                icon="cross"
                label={`Remove ${name}`}
                press={() => bench.edit((editor) => editor.remove(path))}
              />
            </span>
            {problems.map(({ message, line }) => (
              <Problem key={message} text={`Line ${line}: ${message}`} />
            ))}
          </li>
        );
      })}
    </ul>
  );
}
