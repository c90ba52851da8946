import { signal } from "@preact/signals";
import "./toast.css";

const SHOWN_MS = 5000;
const words = signal("");
let timer: number | undefined;

/** Says for a few seconds that something was done. It outlasts a change of page. */
export function toast(text: string): void {
  words.value = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    words.value = "";
  }, SHOWN_MS);
}

export function Toast() {
  return (
    <div class="toast" aria-live="polite">
      {words.value && <p class="panel">{words.value}</p>}
    </div>
  );
}
