import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Marked, Renderer, type Token } from "marked";
import type { Plugin } from "vite";

/** Turns docs/rules.md into a module of HTML, in which each section and item can be linked to. */
export function rulebook(): Plugin {
  return {
    name: "rulebook",
    transform(markdown, path) {
      return path.endsWith("/rules.md")
        ? { code: convert(markdown, dirname(path)), map: null }
        : null;
    },
  };
}

function convert(markdown: string, folder: string): string {
  const images: string[] = [];
  const sections: string[][] = [];
  const marked = new Marked({
    renderer: {
      // The other pages of docs/ are not served.
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        const section = /^#(\d+)-/.exec(href)?.[1];
        return section ? `<a href="#/rules/${section}">${text}</a>` : text;
      },
      image({ href, text }) {
        const file = join(folder, href);
        const size = /width="\d+" height="\d+"/.exec(readFileSync(file, "utf8"))?.[0];
        const image = `<img src="IMAGE${images.push(file) - 1}" alt="${text}" ${size}>`;
        return `<span class="wide" tabindex="0">${image}</span>`;
      },
      table(token) {
        return `<div class="wide" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
      },
    },
  });
  const anchor = (rule: string) => `id="rule-${rule}" tabindex="-1"`;

  function block(token: Token): string {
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
