import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  Pair,
  parseDocument,
  Scalar,
  YAMLMap,
  YAMLSeq,
} from "yaml";
import { PARSING, parse } from "./parseYaml";

/** Keys as files spell them, and places in lists. */
export type Path = (string | number)[];
type Word = string | number | boolean;
export type Value = Word | Word[] | Node;

const WRITING = { flowCollectionPadding: false, lineWidth: 0 };
const BYTE_ORDER_MARKS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** A key or a choice, however it is spelt: "Torpedo bay" is `torpedo-bay`. */
export function word(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase().replace(/\s+|_/g, "-");
}

/** Reads values out of a parsed file. */
export class Tree {
  constructor(protected readonly root: unknown) {}

  at(path: Path): unknown {
    return path.reduce(
      (node, step) => (typeof step === "number" ? itemsOf(node)[step] : pairOf(node, step)?.value),
      this.root,
    );
  }

  /** Empty if there is no single value there. */
  value(...path: Path): string {
    return textOf(this.at(path));
  }

  values(...path: Path): string[] {
    return itemsOf(this.at(path)).map(textOf);
  }
}

/** Changes a parsed file in place, leaving its comments and all other keys alone. */
export class Editor extends Tree {
  set(path: Path, value: Value): void {
    const map = this.mapAt(path.slice(0, -1));
    const key = String(path.at(-1));
    const node = nodeOf(value);
    const pair = pairOf(map, key);
    if (pair) {
      if (isNode(pair.value)) node.comment = pair.value.comment;
      pair.value = node;
      return;
    }
    // Short keys read best above the long list.
    const list = map.items.findIndex(({ value }) => isSeq(value) && !value.flow);
    map.items.splice(list < 0 ? map.items.length : list, 0, new Pair(new Scalar(key), node));
  }

  remove(path: Path): void {
    const parent = path.slice(0, -1);
    const last = path.at(-1);
    if (typeof last === "number") {
      this.listAt(parent).items.splice(last, 1);
      return;
    }
    const map = this.at(parent);
    const pair = pairOf(map, String(last));
    if (isMap(map)) map.items = map.items.filter((each) => each !== pair);
  }

  /** Gives its place. */
  append(path: Path, node: Node): number {
    const list = this.listAt(path);
    if (!list.items.length) list.flow = false;
    return list.items.push(node) - 1;
  }

  private listAt(path: Path): YAMLSeq {
    const found = this.at(path);
    if (isSeq(found)) return found;
    const list = new YAMLSeq();
    list.items = itemsOf(found);
    this.set(path, list);
    return list;
  }

  private mapAt(path: Path): YAMLMap {
    const found = this.at(path);
    if (isMap(found)) return found;
    const map = new YAMLMap();
    map.flow = true;
    this.set(path, map);
    return map;
  }
}

/** A ship or fleet file. Its bytes are the truth, and stay as they came until it is edited. */
export class YamlFile extends Tree {
  /** Absent if the bytes are neither UTF-8 nor UTF-16. */
  readonly text?: string;
  private readonly document?: Document;

  constructor(readonly bytes: Uint8Array) {
    const text = decode(bytes);
    const document = text === undefined ? undefined : parse(text);
    super(document?.contents);
    this.text = text;
    this.document = document;
  }

  static of(text: string): YamlFile {
    return new YamlFile(new TextEncoder().encode(text));
  }

  /** Otherwise it can be changed only as text. */
  get editable(): boolean {
    return this.document !== undefined;
  }

  edited(change: (editor: Editor) => void): YamlFile {
    if (!this.document) return this;
    const copy = this.document.clone();
    change(new Editor(copy.contents));
    return this.retyped(copy.toString(WRITING));
  }

  /** With new text, and the line ends that it had. */
  retyped(text: string): YamlFile {
    return YamlFile.of(this.text?.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text);
  }

  /** One section, as a file of its own. */
  part(path: Path): YamlFile {
    const document = parseDocument("", PARSING) as Document;
    document.contents = this.copyOf(path);
    return YamlFile.of(document.toString(WRITING));
  }

  copyOf(path: Path): Node {
    const node = this.at(path);
    return isNode(node) ? (node.clone() as Node) : new Scalar("");
  }

  equals({ bytes }: YamlFile): boolean {
    return bytes.length === this.bytes.length && bytes.every((byte, at) => byte === this.bytes[at]);
  }
}

/** An entry to add to a list. */
export function entryOf(yaml: string): Node {
  return YamlFile.of(yaml).copyOf([]);
}

function decode(bytes: Uint8Array): string | undefined {
  const encoding = BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function pairOf(node: unknown, key: string): Pair | undefined {
  return isMap(node) ? node.items.find((pair) => word(textOf(pair.key)) === key) : undefined;
}

/** A lone value counts as a list of one. */
function itemsOf(node: unknown): unknown[] {
  if (isSeq(node)) return node.items;
  return isMap(node) || textOf(node) ? [node] : [];
}

function textOf(node: unknown): string {
  return isScalar(node) && !(node.value === "~" && node.type === "PLAIN")
    ? String(node.value ?? "")
    : "";
}

function nodeOf(value: Value): Node {
  if (isNode(value)) return value;
  if (!Array.isArray(value)) return scalarOf(String(value));
  const list = new YAMLSeq();
  list.flow = true;
  list.items = value.map(nodeOf);
  return list;
}

/** The server's parser reads YAML 1.1, in which these mean something else without quotes. */
function scalarOf(text: string): Scalar {
  const scalar = new Scalar(text.replace(/[\p{Cc}\p{Zl}\p{Zp}\uFFFE\uFFFF]/gu, " "));
  if (/^[~:]|\?/.test(text)) scalar.type = "QUOTE_DOUBLE";
  return scalar;
}
