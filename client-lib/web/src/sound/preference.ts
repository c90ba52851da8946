import { type Signal, signal } from "@preact/signals";

/** A switch that this browser remembers. It is off until it is turned on. */
export function preference(name: string): Signal<boolean> {
  const key = `hexfleet.${name}`;
  const on = signal(localStorage.getItem(key) === "true");
  on.subscribe((value) => localStorage.setItem(key, String(value)));
  return on;
}
