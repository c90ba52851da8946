import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import type { ShipCard } from "../gen/hexfleet/card_pb";
import { DEGREES_PER_STEP } from "../geometry/hex";
import type { Design } from "./design";
import { Fault } from "./Fault";
import { fit, OFFER_DRAG } from "./PartsList";
import { type Berth, type Cell, causeOf, isOnDeck, isPinned, move, sameCell, unpin } from "./ship";

const CELL_DRAG = "application/x-hexfleet-cell";
const ARROWS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function figuresOf(card: ShipCard): [string, string | number][] {
  return [
    ["HP", card.hp],
    ["Shields", card.shieldLevels],
    ["Screens", card.screens],
    ["Armour", new Set(card.armour).size > 1 ? card.armour.join("/") : (card.armour[0] ?? 0)],
    ["Power", card.power],
    ["Speed", card.topSpeed],
    ["Turn", `${card.turnSteps * DEGREES_PER_STEP}°`],
  ];
}

/** The deck plan, with the ship's figures and the parts that have no cell round it. */
export function Deck({ design }: { design: Design }) {
  const { bench, card, report, mounted, selected, select } = design;
  const [moving, setMoving] = useState(false);
  const chosen = mounted.find(({ berth }) => berth === selected);
  const faulty = report.problems.flatMap((problem) => causeOf(problem) ?? []);
  const loose = [...report.parts.entries()].filter(([, { system }]) => system === undefined);
  const flagged = selected === undefined ? faulty[0] : undefined;
  return (
    <div class="yard-deck" style={{ "--width": card.deckWidth, "--length": card.deckLength }}>
      <div class="sidelines">
        <section class="panel figures" aria-label="Ship card">
          <h2 class="capitals">Ship card</h2>
          <dl>
            {figuresOf(card).map(([name, value]) => (
              <div key={name}>
                <dt class="dim">{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </section>
        {loose.length > 0 && (
          <section class="loose" aria-label="Parts with no cell">
            <h2 class="capitals">No cell</h2>
            {loose.map(([place, { name, takesCell }]) => (
              <button
                key={place}
                type="button"
                class={`button ${takesCell || faulty.includes(place) ? "danger" : ""}`}
                aria-pressed={selected === place}
                onClick={() => select(place)}
              >
                {faulty.includes(place) && <Icon name="warning" />}
                {name || "Unknown part"}
                {takesCell && ": no room"}
              </button>
            ))}
          </section>
        )}
      </div>
      <div class="plan-box">
        <Outline card={card} />
        <Cells
          design={design}
          faulty={faulty}
          moving={moving && Boolean(chosen)}
          moved={() => setMoving(false)}
        />
        {["prow", "port", "starboard"].map((side) => (
          <span key={side} class={`capitals side ${side}`} aria-hidden="true">
            {side}
          </span>
        ))}
      </div>
      <div class="tools">
        <span class="dim" role="status">
          {moving && chosen
            ? `Choose a cell for ${chosen.system.name}`
            : `${mounted.length} of ${card.deckWidth * card.deckLength} cells`}
        </span>
        <button
          type="button"
          class="button"
          title="Or drag it, or press Shift and an arrow key"
          disabled={!chosen}
          aria-pressed={moving && Boolean(chosen)}
          onClick={() => setMoving(!moving)}
        >
          Move
        </button>
        {isPinned(bench.file.value) && (
          <button type="button" class="button" onClick={() => bench.edit(unpin)}>
            Lay out for me
          </button>
        )}
      </div>
      {flagged !== undefined && <Fault design={design} berth={flagged} />}
    </div>
  );
}

interface CellsProps {
  design: Design;
  faulty: Berth[];
  /** Whether the next cell that is pressed gets the selected part, even if it holds another. */
  moving: boolean;
  moved: () => void;
}

function Cells({ design, faulty, moving, moved }: CellsProps) {
  const { bench, yard, card, selected, select, stale } = design;
  const grid = useRef<HTMLTableElement>(null);
  const [wanted, setFocus] = useState<Cell>([0, 0]);
  const focus: Cell = isOnDeck(card, wanted) ? wanted : [0, 0];
  // Moves show at once, and build on each other, while the server has yet to confirm them.
  const [ahead, setAhead] = useState<Pick<Design, "mounted"> & { file: unknown }>();
  const isAhead = stale && ahead?.file === bench.file.value;
  const mounted = (isAhead && ahead?.mounted) || design.mounted;
  const at = (cell: Cell) => mounted.find((each) => sameCell(each.cell, cell));

  useLayoutEffect(() => {
    if (!grid.current?.contains(document.activeElement)) return;
    grid.current.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, [wanted]);

  function shift(from: Cell, to: Cell): void {
    const berth = at(from)?.berth;
    if (berth === undefined || (stale && !isAhead)) return;
    bench.edit((editor) => move(editor, mounted, berth, to));
    const swapped = mounted.map((each) => {
      if (each.berth === berth) return { ...each, cell: to };
      return sameCell(each.cell, to) ? { ...each, cell: from } : each;
    });
    setAhead({ mounted: swapped, file: bench.file.value });
    select(berth);
    moved();
  }

  function press(cell: Cell): void {
    const from = mounted.find(({ berth }) => berth === selected)?.cell;
    setFocus(cell);
    if (from && moving) shift(from, cell);
    else select(at(cell)?.berth);
  }

  function key(event: KeyboardEvent, cell: Cell): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const to: Cell = [cell[0] + step[0], cell[1] + step[1]];
    if (!isOnDeck(card, to)) return;
    if (event.shiftKey) shift(cell, to);
    setFocus(to);
  }

  function drop(event: DragEvent, cell: Cell): void {
    event.preventDefault();
    const [column, row] = event.dataTransfer?.getData(CELL_DRAG).split(",") ?? [];
    const offer = yard.parts[Number(event.dataTransfer?.getData(OFFER_DRAG) || Number.NaN)];
    if (row) shift([Number(column), Number(row)], cell);
    else if (offer) fit(design, offer, stale ? undefined : cell);
  }

  const range = (length: number) => [...Array(length).keys()];
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table that takes arrow keys
    <table ref={grid} role="grid" aria-label="Deck plan" class={moving ? "moving" : ""}>
      <caption class="spoken">Bow first. Shift and an arrow key moves a part.</caption>
      <tbody>
        {range(card.deckLength).map((row) => (
          <tr key={row}>
            {range(card.deckWidth).map((column) => {
              const cell: Cell = [column, row];
              const { berth, system, part } = at(cell) ?? {};
              const wrong = berth !== undefined && faulty.includes(berth);
              const what = `${system?.name ?? "Bare hull"}${wrong ? ", at fault" : ""}`;
              return (
                <td key={column}>
                  <button
                    type="button"
                    class={`${system ? "filled" : ""} ${wrong ? "wrong" : ""}`}
                    tabIndex={sameCell(cell, focus) ? 0 : -1}
                    aria-label={`${what}, column ${column + 1}, row ${row + 1}`}
                    aria-pressed={system && berth === selected}
                    title={system?.name}
                    draggable={Boolean(system)}
                    onClick={() => press(cell)}
                    onKeyDown={(event) => key(event, cell)}
                    onDragStart={({ dataTransfer }) =>
                      dataTransfer?.setData(CELL_DRAG, cell.join())
                    }
                    onDragOver={(event) => event.preventDefault()}
                    onDrop={(event) => drop(event, cell)}
                  >
                    {wrong && <Icon name="warning" />}
                    {part?.mass ? <small>{part.mass}</small> : null}
                    {system && <Icon name={system.type} />}
                    {system && <span>{system.name}</span>}
                  </button>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** In cells, about the middle of the first row's forward edge. */
function Outline({ card: { deckWidth, deckLength: length } }: { card: ShipCard }) {
  const half = deckWidth / 2;
  const waist =
    length > 3
      ? [
          [half + 0.22, 0.8],
          [half + 0.12, 0.95],
          [half + 0.12, 1.85],
          [half + 0.42, 2],
          [half + 0.42, 2.7],
          [half + 0.16, 2.8],
          [half + 0.16, 3.2],
          [half + 0.42, 3.3],
          [half + 0.42, 4],
          [half + 0.12, 4.15],
        ]
      : [];
  const side = [
    [0, -1.5],
    [0.18, -1.25],
    [0.45, -1.1],
    [half - 0.25, -0.35],
    [half + 0.22, 0],
    ...waist,
    [half + 0.12, length - 2.1],
    [half + 0.52, length - 1.5],
    [half + 0.52, length + 0.1],
    [half + 0.15, length + 0.25],
    [half - 0.02, length + 0.25],
    [half - 0.08, length + 0.48],
    [half - 0.92, length + 0.48],
    [half - 0.98, length + 0.25],
    [0, length + 0.25],
  ];
  const plating = `M${side.join("L")}`;
  const detail = `M0-1.4V-.2M.3-.85.45-.25M.4-.95 ${half - 0.6}-.25H0`;
  const vents = [1.1, 0.85, 0.6, 0.35].map((back) => `M${half + 0.12} ${length - back}h.26`);
  const flame = `M${half - 0.82} ${length + 0.5}l.32 .5.32-.5Z`;
  return (
    <svg viewBox={`${-half - 0.6} -1.55 ${deckWidth + 1.2} ${length + 2.55}`} aria-hidden="true">
      {[1, -1].map((mirror) => (
        <g key={mirror} transform={`scale(${mirror} 1)`}>
          <path class="exhaust" d={flame} />
          <path class="plating" d={plating} />
          <path class="detail" d={detail + vents.join("")} />
        </g>
      ))}
    </svg>
  );
}
