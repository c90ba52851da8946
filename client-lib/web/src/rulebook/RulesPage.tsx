import { useLayoutEffect } from "preact/hooks";
import { html, sections } from "../../../../docs/rules.md";
import { pageHash } from "../app/route";
import { useTitle } from "../ui/useTitle";
import "./rulebook.css";

/** The subject is a section, or a section and an item: "7" or "7.1". */
export function RulesPage({ subject }: { subject: string }) {
  const [section] = subject.split(".");
  const title = sections.find(([number]) => number === section)?.[1];
  useTitle(title ? `§${subject} ${title} · Rules` : "Rules");
  useLayoutEffect(() => {
    const cited =
      document.getElementById(`rule-${subject}`) ?? document.getElementById(`rule-${section}`);
    cited?.classList.add("cited");
    cited?.focus({ preventScroll: true });
    cited?.scrollIntoView();
    // The text above it wraps afresh when its fonts come.
    document.fonts.ready.then(() => cited?.scrollIntoView());
  }, []);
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
