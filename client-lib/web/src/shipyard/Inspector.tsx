import { create } from "@bufbuild/protobuf";
import { Icon } from "../art/Icon";
import { ShipBadge } from "../art/ShipArt";
import { SYSTEMS } from "../explain/glossary";
import { RuleLink } from "../explain/RuleLink";
import { type FileKey, FileKeySchema, FileKey_Kind as Kind } from "../gen/hexfleet/shipyard_pb";
import { DEGREES_PER_STEP } from "../geometry/hex";
import { Check } from "../ui/Check";
import { IconButton } from "../ui/IconButton";
import { Segmented } from "../ui/Segmented";
import { useGuard } from "../ui/useGuard";
import { capital } from "../words/format";
import { type Aim, ArcDial } from "./ArcDial";
import type { Design } from "./design";
import { Fault } from "./Fault";
import { KeyControl, keyLabel } from "./KeyControl";
import {
  BOUGHT_WITH,
  feeds,
  placesOf,
  remount,
  removePart,
  setFeed,
  setSpan,
  spanOf,
  typeAt,
} from "./ship";
import { word } from "./yamlFile";

/** These are set on the deck plan, or by feeding a railgun. The name comes last. */
const ELSEWHERE = ["id", "cell", "name", "feeds"];

/** The selected part, or else the ship as a whole. */
export function Inspector({ design }: { design: Design }) {
  const { bench, yard, report, hull, mounted, selected, select } = design;
  const guard = useGuard(selected);
  if (selected === undefined) {
    const faction = yard.ship?.keys.find(({ key }) => key === "faction");
    return (
      <section class="yard-inspector" aria-label="The ship">
        <h2>The ship</h2>
        <p class="dim">
          Add parts from the list, and choose one on the deck plan to aim or change it.{" "}
          <RuleLink rule="14" />
        </p>
        {hull.levels.map(({ key }) => (
          <Level key={key} design={design} name={key} />
        ))}
        {faction && <KeyControl bench={bench} path={[]} field={faction} label="Look" />}
        <ShipBadge card={design.card} foe={false} />
      </section>
    );
  }

  const place = typeof selected === "number" ? selected : undefined;
  const onDeck = mounted.find(({ berth }) => berth === selected);
  const part = place === undefined ? onDeck?.part : report.parts[place];
  const type = place === undefined ? String(selected) : (part?.type ?? "");
  const level = place === undefined ? BOUGHT_WITH[type] : undefined;
  const gloss = SYSTEMS[type];
  return (
    <section class="yard-inspector of-part" aria-label="Selected part">
      <header>
        <span class="emblem">
          <Icon name={type} />
        </span>
        <div>
          <h2 class="clip">
            {onDeck?.system.name || part?.name || keyLabel(type) || "Unknown part"}
          </h2>
          <p class="dim">
            {part
              ? `Mass ${part.mass} · cost ${part.points}`
              : place === undefined && "Comes with the hull"}
          </p>
        </div>
        {place !== undefined && (
          <button
            type="button"
            class="button"
            {...guard}
            onClick={() => {
              select();
              bench.edit((editor) => removePart(editor, place));
            }}
          >
            Remove
          </button>
        )}
        <IconButton icon="cross" label="Back to the ship" press={() => select()} />
      </header>
      <Fault design={design} berth={selected} />
      {place !== undefined && <PartControls key={place} design={design} place={place} />}
      {level && <Level design={design} name={level} />}
      {gloss && (
        <p class="dim">
          {place !== undefined && onDeck && <strong>{capital(onDeck.system.summary)}. </strong>}
          {gloss[0]} <RuleLink rule={gloss[1]} />
        </p>
      )}
    </section>
  );
}

function Level({ design: { bench, yard, hull, report }, name }: { design: Design; name: string }) {
  const read = yard.ship?.keys.find(({ key }) => key === name);
  const { least, most } =
    (report.capacity ? hull.levels.find(({ key }) => key === name) : read) ?? {};
  const field = create(FileKeySchema, { key: name, least, most, fallback: read?.fallback });
  return <KeyControl bench={bench} path={[]} field={field} />;
}

function PartControls({ design, place }: { design: Design; place: number }) {
  const { bench, yard, card, report, mounted } = design;
  const file = bench.file.value;
  const type = typeAt(file, place);
  const keys = Object.hasOwn(yard.forms, type) ? (yard.forms[type]?.keys ?? []) : [];
  const path = ["systems", place];
  const spans = mounted.find(({ berth }) => berth === place)?.system.arc ?? [];
  const battery = type === "battery";
  const span = spanOf(file, place);
  const sizes = (grade: string) => yard.batteries.filter((size) => size.grade === Number(grade));
  const name = keys.find(({ key }) => key === "name");

  /** A class takes only some numbers of arcs, so the nearest comes with it. */
  function regrade(grade: string): void {
    const [nearest] = sizes(grade).toSorted(
      (a, b) => Math.abs(a.arcs - span.arcs) - Math.abs(b.arcs - span.arcs),
    );
    bench.edit((editor) => {
      editor.set([...path, "class"], grade);
      if (nearest) setSpan(editor, place, nearest.arcs, span.centre);
    });
  }

  const pickers: Partial<Record<string, (choice: string) => void>> = {
    class: regrade,
    mount: (mount) => bench.edit((editor) => remount(editor, yard, place, mount)),
  };

  return (
    <>
      {spans.length > 0 && (
        <ArcDial
          card={card}
          spans={spans}
          damage={report.parts[place]?.curve?.damage}
          numbered={battery}
          aim={aimOf(design, place, keys)}
        />
      )}
      {battery && (
        <div class="yard-key">
          <span class="dim">Arcs</span>
          <Segmented
            label="Arcs"
            options={sizes(file.value(...path, "class")).map(({ arcs, mass }) => ({
              value: arcs,
              label: `${arcs} (mass ${mass})`,
            }))}
            value={span.arcs}
            change={(arcs) => bench.edit((editor) => setSpan(editor, place, arcs, span.centre))}
          />
        </div>
      )}
      {keys
        .filter(({ key }) => !ELSEWHERE.includes(key))
        .map((field) => (
          <KeyControl
            key={field.key}
            {...{ bench, path, field }}
            label={battery && field.key === "count" ? "Guns in the bank" : undefined}
            pick={pickers[field.key]}
          />
        ))}
      {type === "magazine" &&
        placesOf(file, "railgun").map((gun) => (
          <Check
            key={gun}
            label={`Feeds ${mounted.find(({ berth }) => berth === gun)?.system.name ?? "railgun"}`}
            checked={feeds(file, place, gun)}
            change={(on) => bench.edit((editor) => setFeed(editor, place, gun, on))}
          />
        ))}
      {name && <KeyControl bench={bench} path={path} field={name} label="Called" />}
    </>
  );
}

/** By its arcs, its bearing or its facing, whichever it has. */
function aimOf({ bench }: Design, place: number, keys: FileKey[]): Aim | undefined {
  const file = bench.file.value;
  if (typeAt(file, place) === "battery") {
    const { arcs, centre } = spanOf(file, place);
    if (arcs >= 6) return undefined;
    return {
      centre,
      step: 60,
      text: file.values("systems", place, "arcs").join(", "),
      point: (bearing, gesture) =>
        bench.edit((editor) => setSpan(editor, place, arcs, bearing), gesture),
    };
  }
  const field = keys.find(({ key, kind }) => kind === Kind.ANGLE || key === "facing");
  if (!field) return undefined;
  const { key, choices, fallback } = field;
  const path = ["systems", place, key];
  const value = file.value(...path) || fallback;
  // Facings are listed clockwise from the bow.
  const step = choices.length ? 360 / choices.length : DEGREES_PER_STEP;
  const centre = choices.length ? Math.max(choices.indexOf(word(value)), 0) * step : Number(value);
  return {
    centre: ((centre || 0) + 360) % 360,
    step,
    text: choices.length ? capital(value) : `Bearing ${value}°`,
    point(bearing, gesture) {
      const steps = Math.round(bearing / step) % (360 / step);
      bench.edit((editor) => editor.set(path, choices[steps] ?? steps * step), gesture);
    },
  };
}
