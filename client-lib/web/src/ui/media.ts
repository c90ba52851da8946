import { type ReadonlySignal, signal } from "@preact/signals";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const reducedMotion = media("(prefers-reduced-motion: reduce)");
/** The style sheets switch to the phone's layout at the same width. */
export const phone = media("(max-width: 999px)");
