import type { ComponentChildren } from "preact";
import { Problem } from "../ui/Problem";

interface SectionProps {
  title: string;
  note?: string;
  /** A link or button at the far end of the heading. */
  action?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Section({ title, note, action, class: classes = "", children }: SectionProps) {
  return (
    <section class={`section ${classes}`} aria-label={title}>
      <div class="heading">
        <h2>{title}</h2>
        <span class="dim clip">{note}</span>
        {action}
      </div>
      {children}
    </section>
  );
}

/** Stands in for an answer that has not come. */
export function Awaited({ problem = "" }: { problem?: string }) {
  return <div class="panel empty">{problem ? <Problem text={problem} /> : "Loading…"}</div>;
}
