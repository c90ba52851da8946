import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import type { PartOffer } from "../gen/hexfleet/shipyard_pb";
import { IconButton } from "../ui/IconButton";
import { Segmented } from "../ui/Segmented";
import { toast } from "../ui/Toast";
import { capital } from "../words/format";
import type { Design } from "./design";
import { keyLabel } from "./KeyControl";
import { type Cell, GROUPS, iconOf, isPinned, move, placesOf, supply, unpin } from "./ship";
import { entryOf, word, YamlFile } from "./yamlFile";

/** What a part that is dragged from the list carries: its place among the offers. */
export const OFFER_DRAG = "application/x-hexfleet-offer";

interface Row {
  name: string;
  icon: string;
  group: number;
  mass: number;
  points: number;
  fitted: number;
  drag?: number;
  /** Absent at the limit. */
  add?: () => void;
}

/** Adds a part and selects it. A magazine comes filled for a railgun that has none. */
export function fit(design: Design, offer: PartOffer, cell?: Cell): void {
  const { bench, yard, report, mounted, stale, select } = design;
  const place = bench.file.value.values("systems").length;
  const gun =
    offer.type === "magazine" && !stale ? report.parts.findIndex(({ unfed }) => unfed) : -1;
  bench.edit((editor) => {
    if (gun < 0) editor.append(["systems"], entryOf(offer.entry));
    else supply(editor, yard, gun);
    if (cell) move(editor, mounted, place, cell);
  });
  select(place);
}

export function PartsList({ design }: { design: Design }) {
  const { bench, yard, hull } = design;
  const [search, setSearch] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    function pressed(event: KeyboardEvent): void {
      if (event.key !== "/" || (event.target as Element).matches("input, textarea")) return;
      event.preventDefault();
      field.current?.focus();
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);

  function changeHull(id: string): void {
    if (isPinned(bench.file.value)) toast("The deck is laid out afresh for the new hull.");
    bench.edit((editor) => {
      editor.set(["hull"], id);
      unpin(editor);
    });
  }

  const rows = rowsOf(design).filter(({ name }) => word(name).includes(word(search)));
  return (
    <section class="yard-parts" aria-label="Parts">
      <Segmented
        label="Hull"
        options={yard.hulls.map(({ id }) => ({ value: id, label: capital(id) }))}
        value={yard.hulls.find(({ id }) => id === word(bench.file.value.value("hull")))?.id}
        change={changeHull}
      />
      <label class="field search">
        <input
          ref={field}
          type="search"
          aria-label="Find a part"
          placeholder="Find a part"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        {!search && <kbd>/</kbd>}
      </label>
      <div class="offers">
        {GROUPS.map((title, group) => {
          const own = rows.filter((row) => row.group === group);
          return own.length ? (
            <div key={title}>
              <div class="capitals columns">
                <h2 class="capitals">{title}</h2>
                <span aria-hidden="true">Mass</span>
                <span aria-hidden="true">Cost</span>
              </div>
              <ul>
                {own.map((row) => (
                  <OfferRow key={row.name} {...row} />
                ))}
              </ul>
            </div>
          ) : null;
        })}
        {!rows.length && <p class="empty">No part is called that.</p>}
      </div>
      <p class="dim hint">
        A bare {hull.id} costs {hull.points}.<span> Add a part, or drag it in.</span>
      </p>
    </section>
  );
}

function OfferRow({ name, icon, mass, points, fitted, drag, add }: Row) {
  return (
    <li
      class={fitted ? "fitted" : ""}
      draggable={drag !== undefined}
      onDragStart={({ dataTransfer }) => dataTransfer?.setData(OFFER_DRAG, String(drag))}
    >
      <Icon name={icon} />
      <span class="name">
        {name} {fitted > 0 && <small>×{fitted}</small>}
      </span>
      <b>
        <span class="spoken">mass </span>
        {mass}
      </b>
      <span class="dim">
        <span class="spoken">cost </span>
        {points}
      </span>
      <IconButton icon="plus" label={`Add ${name}`} disabled={!add} press={() => add?.()} />
    </li>
  );
}

function rowsOf(design: Design): Row[] {
  const { bench, yard, hull } = design;
  const file = bench.file.value;
  const parts = yard.parts.map((offer, index) => {
    const entry = YamlFile.of(offer.entry);
    const alike = (place: number) =>
      ["class", "mount"].every(
        (key) => word(file.value("systems", place, key)) === entry.value(key),
      );
    return {
      ...offer,
      icon: offer.type,
      fitted: placesOf(file, offer.type).filter(alike).length,
      drag: offer.takesCell ? index : undefined,
      add: () => fit(design, offer),
    };
  });
  const levels = hull.levels.map((level) => {
    const { key, least, most } = level;
    const now = Number(file.value(key)) || least;
    const add = () => bench.edit((editor) => editor.set([key], now + 1));
    const name = `${keyLabel(key)} +1`;
    return {
      ...level,
      name,
      icon: iconOf(key),
      fitted: now - least,
      add: now < most ? add : undefined,
    };
  });
  return [...parts, ...levels];
}
