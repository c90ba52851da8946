import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { html as rules, sections } from "../../../../docs/rules.md";
import { pageHash } from "../app/route";
import { useTitle } from "../ui/useTitle";
import "./rulebook.css";

const OTHER_PAGES = import.meta.glob<string>(["../../../../docs/*.md", "!**/rules.md"], {
  import: "html",
});
const NOT_LOADED = '<p role="alert">This page could not be loaded. Reload to try again.</p>';

/**
 * The subject is a section, or a section and an item: "7" or "7.1". It may instead be another page
 * of the manual, or a page and a heading: "files" or "files.ships".
 */
export function RulesPage({ subject }: { subject: string }) {
  const [section] = subject.split(".");
  const load = OTHER_PAGES[`../../../../docs/${section}.md`];
  const [html, setHtml] = useState(load ? "" : rules);
  const title = sections.find(([number]) => number === section)?.[1];
  useTitle(title ? `§${subject} ${title} · Rules` : load ? `${section}.md` : "Rules");
  useEffect(() => {
    load?.().then(setHtml, () => setHtml(NOT_LOADED));
  }, []);
  useLayoutEffect(() => {
    const cited =
      document.getElementById(`rule-${subject}`) ?? document.getElementById(`rule-${section}`);
    cited?.classList.add("cited");
    cited?.focus({ preventScroll: true });
    cited?.scrollIntoView();
    // The text above it wraps afresh when its fonts come.
    document.fonts.ready.then(() => cited?.scrollIntoView());
  }, [html]);
  return (
    <main class="rulebook">
      <nav aria-label="Sections">
        {sections.map(([number, name]) => (
          <a
            key={number}
            href={pageHash("rules", number)}
            aria-current={number === section ? "location" : undefined}
          >
            <span>{number}</span> {name}
          </a>
        ))}
      </nav>
      <article dangerouslySetInnerHTML={{ __html: html }} />
    </main>
  );
}
