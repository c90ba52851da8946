import { useEffect, useState } from "preact/hooks";
import { pageHash } from "../app/route";
import type { ShipCard } from "../gen/hexfleet/card_pb";
import { FileKind, type SavedFile } from "../gen/hexfleet/shipyard_pb";
import type { ShipChoice } from "../gen/hexfleet/table_pb";
import type { Link } from "../net/link";
import { refusedHere } from "../net/refused";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";
import { count } from "../words/format";
import { withRepeats } from "./choices";
import { LIST, openFile, yardRequest } from "./requests";
import "./picker.css";

interface SavedPickerProps {
  link: Link;
  ownDesigns: boolean;
  /** How many ships the seat has. */
  bought: number;
  /** A fleet takes the place of the ships that the seat has, and a design joins them. */
  picked: (ships: ShipChoice[], cards: ShipCard[], isFleet: boolean) => void;
  close: () => void;
}

/** The player's saved designs and fleets, for a table with points. */
export function SavedPicker({ link, ownDesigns, bought, picked, close }: SavedPickerProps) {
  const [files, setFiles] = useState<SavedFile[]>();
  const [replacement, setReplacement] = useState<SavedFile>();
  const { busy, problem, run } = useAction();
  useEffect(() => {
    const list = () => run(async () => setFiles((await link.ask(LIST, "savedFiles")).files));
    list();
    // The shipyard may be open in another tab.
    addEventListener("focus", list);
    return () => removeEventListener("focus", list);
  }, []);

  async function pick(id: string): Promise<void> {
    const { kind, content } = await openFile(link, id);
    const { table, cards } = await check(link, kind, content);
    if (!table) throw refusedHere("It has things to fix in the shipyard first.");
    if (table.obstacles[0]) throw refusedHere(table.obstacles[0].message);
    const ships = withRepeats(table.ships);
    if (!ownDesigns && ships.some(({ design }) => design.length)) {
      throw refusedHere(
        "That fleet has ships of your own design, which this table does not allow.",
      );
    }
    const named = ships.flatMap(({ ship }, index) =>
      cards[index] ? { ...cards[index], id: ship } : [],
    );
    picked(ships, named, kind === FileKind.FLEET);
    close();
  }

  if (replacement) {
    return (
      <Dialog title="Replace your fleet?" close={close}>
        <p>
          {replacement.name || "Untitled"} takes the place of the {count(bought, "ship")} that you
          have at this table.
        </p>
        <Form
          action="Replace"
          tone="danger"
          submit={() => pick(replacement.id)}
          cancel={() => setReplacement(undefined)}
        />
      </Dialog>
    );
  }

  function choose(id: string): void {
    const file = files?.find((each) => each.id === id);
    if (bought && file?.kind === FileKind.FLEET) setReplacement(file);
    else if (!busy) run(() => pick(id));
  }

  const offered = files?.filter(({ kind }) => ownDesigns || kind === FileKind.FLEET);
  return (
    <Dialog title="From your shipyard" class="yard-picker" close={close}>
      <ul aria-busy={busy}>
        {offered?.map(({ id, kind, name, points, legal }) => (
          <li key={id}>
            <div>
              <strong class="clip">{name || "Untitled"}</strong>
              <small class="dim">
                {kind === FileKind.FLEET ? "Fleet" : "Ship"} ·{" "}
                {legal ? `${points} points` : "has things to fix"}
              </small>
            </div>
            <button type="button" class="button" disabled={!legal} onClick={() => choose(id)}>
              {kind === FileKind.FLEET ? "Field" : "Add"}
              <span class="spoken"> {name}</span>
            </button>
          </li>
        ))}
      </ul>
      {offered?.length === 0 && (
        <p class="dim">You have no saved {ownDesigns ? "designs or fleets" : "fleets"} yet.</p>
      )}
      <Problem text={problem} />
      <a class="more-link" href={pageHash("shipyard")} target="_blank" rel="noopener">
        Open the shipyard in a new tab
      </a>
    </Dialog>
  );
}

/** With the card of each ship. */
async function check(link: Link, kind: FileKind, content: Uint8Array) {
  if (kind === FileKind.SHIP) {
    const request = yardRequest({ case: "checkShip", value: { content } });
    const { table, card } = await link.ask(request, "shipReport");
    return { table, cards: [card] };
  }
  const request = yardRequest({ case: "checkFleet", value: content });
  const { table, entries } = await link.ask(request, "fleetReport");
  return {
    table,
    cards: entries.flatMap(({ card, count }) => Array.from({ length: count }, () => card)),
  };
}
