import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Marked, Renderer, type Token } from "marked";
import type { Plugin } from "vite";

const RULES = "rules";

/** Turns each page of docs/ into a module of HTML, in which sections and items can be linked to. */
export function rulebook(): Plugin {
  return {
    name: "rulebook",
    transform(markdown, path) {
      return /\/docs\/\w+\.md$/.test(path) ? { code: convert(markdown, path), map: null } : null;
    },
  };
}

/** The subject, as RulesPage takes it, of a link on a page. Files outside docs/ have none. */
function subjectOf(href: string, from: string): string | undefined {
  const link = /^(?:(\w+)\.md)?(?:#([\w-]+))?$/.exec(href);
  if (!link) return undefined;
  const [, page = from, heading] = link;
  if (page === RULES) return /^\d+/.exec(heading ?? "")?.[0] ?? "";
  return heading ? `${page}.${heading}` : page;
}

/** As GitHub names a heading's anchor. */
function slug(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}

function convert(markdown: string, path: string): string {
  const page = basename(path, ".md");
  const images: string[] = [];
  const sections: string[][] = [];
  const marked = new Marked({
    renderer: {
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        const subject = subjectOf(href, page);
        return subject === undefined ? text : `<a href="#/rules/${subject}">${text}</a>`;
      },
      image({ href, text }) {
        const file = join(dirname(path), href);
        const size = /width="\d+" height="\d+"/.exec(readFileSync(file, "utf8"))?.[0];
        const image = `<img src="IMAGE${images.push(file) - 1}" alt="${text}" ${size}>`;
        return `<span class="wide" tabindex="0">${image}</span>`;
      },
      code(token) {
        return `<div class="wide" tabindex="0">${Renderer.prototype.code.call(this, token)}</div>`;
      },
      table(token) {
        return `<div class="wide" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
      },
    },
  });
  const anchor = (rule: string) => `id="rule-${rule}" tabindex="-1"`;

  function block(token: Token): string {
    if (page !== RULES) {
      const html = marked.parser([token]);
      if (token.type !== "heading") return html;
      return html.replace(">", ` ${anchor(`${page}.${slug(token.text)}`)}>`);
    }
    if (token.type === "heading" && token.depth === 2) {
      const [number, title] = token.text.split(/\. (.*)/);
      sections.push([number, title]);
      return marked.parser([token]).replace("<h2", `<h2 ${anchor(number)}`);
    }
    if (token.type !== "list" || !token.ordered) return marked.parser([token]);
    const items = token.items.map(
      ({ tokens }: { tokens: Token[] }, index: number) =>
        `<li ${anchor(`${sections.at(-1)?.[0]}.${token.start + index}`)}>${marked.parser(tokens)}</li>`,
    );
    return `<ol start="${token.start}">${items.join("")}</ol>`;
  }

  const html = marked
    .lexer(markdown)
    .map(block)
    .join("")
    .replace(/§(\d+(?:\.\d+)?)(?![^<]*>)/g, '<a href="#/rules/$1">§$1</a>');
  return [
    ...images.map((file, index) => `import image${index} from ${JSON.stringify(file)};`),
    `export const html = ${JSON.stringify(html).replace(/IMAGE(\d+)/g, '" + image$1 + "')};`,
    `export const sections = ${JSON.stringify(sections)};`,
  ].join("\n");
}
