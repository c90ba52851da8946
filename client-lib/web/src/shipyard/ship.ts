import type { ShipCard, SystemCard } from "../gen/hexfleet/card_pb";
import type { FileProblem, PartReport, ShipReport, Yard } from "../gen/hexfleet/shipyard_pb";
import { type Editor, entryOf, type Path, type Tree, word } from "./yamlFile";

/** A place in the file's `systems`, or the type of a fitting that comes with the hull. */
export type Berth = number | string;
/** Column and row, from 0. */
export type Cell = [column: number, row: number];

export interface Mounted {
  berth: Berth;
  system: SystemCard;
  cell: Cell;
  /** Absent for a fitting that weighs nothing. */
  part?: PartReport;
}

/** The ship file's key that buys a fitting. */
export const BOUGHT_WITH: Record<string, string | undefined> = {
  "shield-generator": "shields",
  screens: "screens",
};

export const GROUPS = ["Weapons", "Defence", "Systems"];
const ARCS = 6;
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ORDINAL_ENDINGS: Partial<Record<string, string>> = { one: "st", two: "nd", few: "rd" };

export function iconOf(typeOrKey: string): string {
  return { shields: "shield-generator" }[typeOrKey] ?? typeOrKey;
}

export function mountedOf({ card, parts, fittings }: ShipReport): Mounted[] {
  return (card?.systems ?? []).map((system, index) => {
    const place = parts.findIndex((part) => part.system === index);
    const part = parts[place] ?? fittings.find(({ type }) => type === BOUGHT_WITH[system.type]);
    const berth = place < 0 ? system.type : place;
    return { berth, system, part, cell: [system.column, system.row] };
  });
}

/** What a problem is about, if that is a part. */
export function causeOf({ path: [key, next] }: FileProblem): Berth | undefined {
  if (next === undefined) return undefined;
  if (key === "systems") return Number(next);
  return key === "deck" ? next : undefined;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function isOnDeck({ deckWidth, deckLength }: ShipCard, [column, row]: Cell): boolean {
  return column >= 0 && row >= 0 && column < deckWidth && row < deckLength;
}

function cellPath(berth: Berth): Path {
  return typeof berth === "number" ? ["systems", berth, "cell"] : ["deck", berth];
}

/**
 * Swaps it with whatever is there. Every other part is pinned where it stands, or the server would
 * lay them out afresh.
 */
export function move(editor: Editor, mounted: Mounted[], berth: Berth, to: Cell): void {
  const from = mounted.find((each) => each.berth === berth)?.cell;
  const pin = (which: Berth, [column, row]: Cell) =>
    editor.set(cellPath(which), [column + 1, row + 1]);
  for (const each of mounted.filter((other) => other.berth !== berth)) {
    const cell = sameCell(each.cell, to) ? from : each.cell;
    if (cell) pin(each.berth, cell);
    else editor.remove(cellPath(each.berth));
  }
  pin(berth, to);
  for (const fitting of Object.keys(BOUGHT_WITH)) {
    if (!mounted.some((each) => each.berth === fitting)) editor.remove(cellPath(fitting));
  }
}

/** Leaves the layout to the server again. */
export function unpin(editor: Editor): void {
  for (const place of editor.values("systems").keys()) editor.remove(cellPath(place));
  editor.remove(["deck"]);
}

export function isPinned(file: Tree): boolean {
  const places = [...file.values("systems").keys()];
  return Boolean(file.at(["deck"])) || places.some((place) => file.at(cellPath(place)));
}

export function typeAt(file: Tree, place: number): string {
  return word(file.value("systems", place, "type"));
}

export function placesOf(file: Tree, type: string): number[] {
  return [...file.values("systems").keys()].filter((place) => typeAt(file, place) === type);
}

function idAt(file: Tree, place: number): string {
  return word(file.value("systems", place, "id"));
}

export function feeds(file: Tree, magazine: number, gun: number): boolean {
  return file.values("systems", magazine, "feeds").map(word).includes(idAt(file, gun));
}

/** A gun's name is made from its id, so these read "Light railgun" and "2nd light railgun". */
function giveId(editor: Editor, gun: number): void {
  const taken = editor.values("systems").map((_, place) => place !== gun && idAt(editor, place));
  const mount = word(editor.value("systems", gun, "mount")) || "gun";
  let id = mount;
  for (let number = 2; taken.includes(word(id)); number++) {
    id = `${number}${ORDINAL_ENDINGS[ORDINALS.select(number)] ?? "th"} ${mount}`;
  }
  editor.set(["systems", gun, "id"], id);
}

export function setFeed(editor: Editor, magazine: number, gun: number, on: boolean): void {
  if (!idAt(editor, gun)) giveId(editor, gun);
  const path = ["systems", magazine, "feeds"];
  const others = editor.values(...path).filter((id) => word(id) !== idAt(editor, gun));
  editor.set(path, on ? [...others, editor.value("systems", gun, "id")] : others);
}

/** An id that was made from the old mount changes with it, and so does the gun's name. */
export function remount(editor: Editor, yard: Yard, gun: number, mount: string): void {
  editor.set(["systems", gun, "mount"], mount);
  const stem = idAt(editor, gun).replace(/^\d+(st|nd|rd|th)-|-\d+$/, "");
  if (!Object.hasOwn(yard.roundsASu, stem)) return;
  const magazines = placesOf(editor, "magazine").filter((place) => feeds(editor, place, gun));
  for (const magazine of magazines) setFeed(editor, magazine, gun, false);
  giveId(editor, gun);
  for (const magazine of magazines) setFeed(editor, magazine, gun, true);
}

/** Adds one SU of the gun's rounds, to a new magazine if none is given. */
export function supply(editor: Editor, yard: Yard, gun: number, magazine?: number): void {
  const place = magazine ?? editor.append(["systems"], entryOf("{type: magazine}"));
  const mount = word(editor.value("systems", gun, "mount"));
  const add = (more: number, ...keys: string[]) => {
    const path = ["systems", place, ...keys];
    editor.set(path, (Number(editor.value(...path)) || 0) + more);
  };
  add(1, "su");
  add(yard.roundsASu[mount] ?? 0, "rounds", mount);
  setFeed(editor, place, gun, true);
}

export function removePart(editor: Editor, place: number): void {
  for (const magazine of placesOf(editor, "magazine")) {
    if (feeds(editor, magazine, place)) setFeed(editor, magazine, place, false);
  }
  editor.remove(["systems", place]);
}

/** A battery's arcs as a number of them and the bearing of their middle. */
export function spanOf(file: Tree, place: number): { arcs: number; centre: number } {
  const listed = file.values("systems", place, "arcs").map(Number);
  const first = listed.find((arc) => !listed.includes(((arc + ARCS - 2) % ARCS) + 1)) || 1;
  const arcs = listed.length || ARCS;
  return { arcs, centre: arcs < ARCS ? ((first - 1 + (arcs - 1) / 2) * (360 / ARCS)) % 360 : 0 };
}

export function setSpan(editor: Editor, place: number, arcs: number, centre: number): void {
  // Ties go to port and to starboard in turn, so that widening and narrowing does not drift.
  const middle = centre / (360 / ARCS) - (arcs - 1) / 2 + (arcs % 2 ? -0.01 : 0.01);
  const first = arcs < ARCS ? Math.round(middle) + 2 * ARCS : 0;
  const list = Array.from({ length: arcs }, (_, step) => ((first + step) % ARCS) + 1);
  editor.set(["systems", place, "arcs"], list);
}
