import { useState } from "preact/hooks";
import { FileKind, type FileProblem } from "../gen/hexfleet/shipyard_pb";
import { phone } from "../ui/media";
import { Segmented } from "../ui/Segmented";
import { DamageChart, type Target } from "./DamageChart";
import { Deck } from "./Deck";
import type { Design } from "./design";
import { FileText } from "./FileText";
import { Gauge } from "./Gauge";
import { Inspector } from "./Inspector";
import { Launch } from "./Launch";
import { PartsList } from "./PartsList";
import { PrintSheet } from "./PrintSheet";
import { yardRequest } from "./requests";
import { type Berth, causeOf, GROUPS, mountedOf } from "./ship";
import { useReport } from "./useReport";
import { Figure, History, Title, Workbench, type Workshop } from "./Workbench";
import "./designer.css";

type View = "Deck" | "Parts" | "Damage" | "File";

export function DesignPage({ subject }: { subject: string }) {
  return <Workbench kind={FileKind.SHIP} id={subject} Screen={Designer} />;
}

function Designer(workshop: Workshop) {
  const { bench, yard, catalogue } = workshop;
  const file = bench.file.value;
  const [chosen, setView] = useState<View>("Deck");
  const [picked, select] = useState<Berth>();
  const [shown, setShown] = useState<{ line: number }>();
  const [target, retarget] = useState<Target>({
    target: catalogue.ships[0]?.id ?? "",
    shieldsDown: false,
  });
  const request = yardRequest({ case: "checkShip", value: { content: file.bytes, ...target } });
  const { report, checked, stale, refusal } = useReport(
    file,
    request,
    "shipReport",
    JSON.stringify(target),
  );

  const card = report?.card;
  const hull = card && yard.hulls[card.size];
  // An undo may have taken the selected part away.
  const selected = typeof picked === "number" && !file.at(["systems", picked]) ? undefined : picked;
  const design: Design | undefined =
    report && card && hull && file.editable
      ? {
          ...workshop,
          report,
          card,
          hull,
          mounted: mountedOf(report),
          stale: checked !== file,
          selected,
          select,
        }
      : undefined;
  const waiting = !report && !refusal;
  const views: View[] = phone.value
    ? ["Deck", "Parts", "Damage", "File"]
    : ["Deck", "Damage", "File"];
  // Once a broken file has forced its text into view, that stays while it is being mended.
  if (!design && !waiting && chosen !== "File") setView("File");
  const view = views.includes(chosen) ? chosen : "Deck";

  function show(problem: FileProblem): void {
    const cause = design && view !== "File" ? causeOf(problem) : undefined;
    setView(cause === undefined ? "File" : "Deck");
    setShown({ line: problem.line });
    select(cause);
  }

  const items = [...(report?.parts ?? []), ...(report?.fittings ?? [])];
  const shares = GROUPS.map((label, group) => ({
    label,
    amount: items.reduce((sum, item) => sum + (item.group === group ? item.mass : 0), 0),
  }));
  const { mass = 0, capacity = 0 } = report ?? {};
  const isCard = Boolean(card) && !capacity;
  return (
    <>
      <main class="yard" aria-busy={stale}>
        {!phone.value && (design ? <PartsList design={design} /> : <section class="yard-parts" />)}
        <div class="yard-middle">
          <header>
            <Title bench={bench}>
              {card && <Figure label="Cost" value={card.points} />}
              {capacity > 0 && <Figure label="Mass" value={mass} of={capacity} />}
            </Title>
            <Gauge
              shares={shares}
              limit={capacity}
              problem={report?.problems.find(({ path }) => /^(hull|systems)$/.test(path.join()))}
              note={
                capacity
                  ? `${capacity - mass} mass to spare`
                  : isCard
                    ? "A card ship has no mass"
                    : ""
              }
            />
            <div class="yard-views">
              <Segmented
                label="View"
                options={(design || waiting ? views : views.slice(-1)).map((value) => ({
                  value,
                  label: value,
                }))}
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
          {design && view === "Deck" && <Deck design={design} />}
          {design && view === "Parts" && <PartsList design={design} />}
          {design && view === "Damage" && <DamageChart {...{ design, target, retarget }} />}
          {design && phone.value && view === "Deck" && <Inspector design={design} />}
        </div>
        <div class="yard-rail">
          {design && !phone.value && <Inspector design={design} />}
          <Launch {...workshop} {...{ report, stale, refusal, show }}>
            <button type="button" class="button" disabled={!design} onClick={() => print()}>
              Print
            </button>
          </Launch>
        </div>
      </main>
      {design && <PrintSheet design={design} />}
    </>
  );
}
