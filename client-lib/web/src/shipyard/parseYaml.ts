import { type Document, isMap, type Node, parseDocument, visit, type YAMLError } from "yaml";

/** Every value stays text, so that one which is not edited is written back as it was typed. */
export const PARSING = { schema: "failsafe", uniqueKeys: false, logLevel: "error" } as const;

/** The server's parser reads YAML 1.1, whose line ends and forbidden characters these are. */
const LINE_END = /\r\n?|[\u0085\u2028\u2029]/g;
const FORBIDDEN = /[^\P{Cc}\t\n]|[\uFFFE\uFFFF]/u;
/** After a list's dash, or at the end of a line. The server takes these as spaces too. */
const SPACING_TAB = /(?<=^ *-)\t|\t$/gm;
const DEEP_INDENT = " ".repeat(64);
const MOST_REPAIRS = 100;

/**
 * Reads what the server reads, or gives nothing. Aliases are written out, so that a change to one
 * part is not a change to its twins.
 */
export function parse(source: string): Document | undefined {
  const text = source.replaceAll("\u00A0", " ").replace(LINE_END, "\n").replace(SPACING_TAB, " ");
  const document = FORBIDDEN.test(text) ? undefined : parseLeniently(text);
  if (!document || !isMap(document.contents)) return undefined;
  try {
    // This throws on an alias that names nothing, multiplies without end or contains itself.
    JSON.stringify(document.toJS({ maxAliasCount: 2000 }));
  } catch {
    return undefined;
  }
  visit(document, {
    Alias: (_, alias) =>
      Object.assign(alias.resolve(document)?.clone() as Node, {
        anchor: undefined,
        comment: alias.comment,
        commentBefore: alias.commentBefore,
      }),
  });
  return document;
}

function parseLeniently(source: string): Document | undefined {
  let text: string | undefined = source;
  for (let repairs = 0; text !== undefined && repairs <= MOST_REPAIRS; repairs++) {
    const document: Document = parseDocument(text, PARSING);
    const [error] = document.errors.toSorted((a, b) => a.pos[0] - b.pos[0]);
    if (!error) return document;
    text = repaired(text, error);
  }
  return undefined;
}

/**
 * The server allows a comment with no space before it, and any indentation inside brackets or
 * quotes. This adds the spaces that the error asks for, if it is one of those.
 */
function repaired(text: string, { message, pos: [at] }: YAMLError): string | undefined {
  const insert = (spaces: string, place: number) =>
    text.slice(0, place) + spaces + text.slice(place);
  if (message.startsWith("Comments must be separated")) return insert(" ", at);
  if (!/sufficiently indented|Missing closing .quote/.test(message)) return undefined;
  const gap = text.slice(at).search(/\S/);
  const line = text.lastIndexOf("\n", at + gap) + 1;
  return gap < 0 || text.startsWith(DEEP_INDENT, line) ? undefined : insert(DEEP_INDENT, line);
}
