import type { ReadonlySignal } from "@preact/signals";
import { preference } from "./preference";
import { play } from "./synth";

/** A player who has waited less than this is still looking, and needs no chime. */
const ATTENTION_MS = 4000;

/** Phones allow notifications only from a service worker. */
export const canNotify =
  "Notification" in window && isSecureContext && matchMedia("(pointer: fine)").matches;
export const notifying = preference("notifying");

/** Calls the player back whenever `due` names a new moment. Returns the function that stops this. */
export function summonWhenDue(due: ReadonlySignal<string>, battle: () => string): () => void {
  let since = performance.now();
  let notice: Notification | undefined;
  return due.subscribe((body) => {
    const waited = performance.now() - since;
    const away = !document.hasFocus();
    since += waited;
    notice?.close();
    if (!body) return;
    if (away || waited > ATTENTION_MS) play("summons");
    if (!away || !canNotify || !notifying.value) return;
    notice = new Notification(`Your orders: ${battle()}`, { body, icon: "./icon.svg" });
    notice.onclick = () => window.focus();
  });
}
